import { useLayoutEffect, useRef } from 'preact/hooks';

/** By `KeyboardEvent.key` in lower case. A key that is false does nothing just now. */
type Keys = Readonly<Record<string, (() => void) | false | undefined>>;

const PRESSING_KEYS = [' ', 'enter'];
const SLIDING_KEYS = /^(arrow|page|home|end)/;
const REPEATING_KEYS = /^(arrow|page|[-+=_]$)/;

function isWithin({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** Whether the browser, a dialog or the focused control has its own use for this key. */
function isTaken(event: KeyboardEvent, key: string): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  if (document.querySelector('dialog[open]') || isWithin(event, 'input:not([type=range]), select, textarea'))
    return true;
  if (isWithin(event, 'input')) return SLIDING_KEYS.test(key);
  return PRESSING_KEYS.includes(key) && isWithin(event, 'button, a');
}

/** Keys that work wherever the focus is, for as long as the component is shown. */
export function useKeys(keys: Keys | false): void {
  const latest = useRef(keys);
  latest.current = keys;
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      const run = latest.current === false ? undefined : latest.current[key];
      if (!run || isTaken(event, key)) return;
      event.preventDefault();
      if (!event.repeat || REPEATING_KEYS.test(key)) run();
    };
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, []);
}

/** A held Enter or Space would otherwise press each button that comes into focus. */
export function ignoreHeldKeys(): void {
  const ignore = (event: KeyboardEvent): void => {
    const isHeld = event.repeat && PRESSING_KEYS.includes(event.key.toLowerCase());
    if (isHeld && !isWithin(event, 'input, textarea')) event.preventDefault();
  };
  addEventListener('keydown', ignore, { capture: true });
}

/** For `onMouseDown`: a clicked button leaves the focus on the game, so that Space still plays. */
export function keepFocus(event: Event): void {
  event.preventDefault();
}

/** For `onKeyDown`: the arrow keys go round the buttons within an element. */
export function arrowsMoveFocus(event: KeyboardEvent & { currentTarget: Element }): void {
  const by = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  if (!by) return;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>('button, a')];
  buttons.at((buttons.indexOf(document.activeElement as HTMLElement) + by) % buttons.length)?.focus();
}
