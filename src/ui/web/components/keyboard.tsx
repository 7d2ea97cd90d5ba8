import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ACTIVATION_KEYS, targetMatches } from './held-keys.ts';
import { keyNames } from './key-names.ts';

/** Handlers by the names that `keyNames` gives. `false` disables a key. */
type Keys = Readonly<Record<string, (() => void) | false | undefined>>;

const SLIDER_KEYS = /^(arrow|page|home|end)/;
const REPEATING_KEYS = /^(arrow|page|[-+=_]$)/;

/** Whether the browser, a dialog or the focused control handles this key itself. */
function isHandledElsewhere(event: KeyboardEvent, key: string): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  if (document.querySelector('dialog[open]') || targetMatches(event, 'input:not([type=range]), select, textarea'))
    return true;
  if (targetMatches(event, 'input')) return SLIDER_KEYS.test(key);
  return ACTIVATION_KEYS.includes(key) && targetMatches(event, 'button, a');
}

/** The shortcuts of the mounted components. The earliest has priority. */
const mounted = new Set<{ readonly current: Keys | false }>();

function runShortcut(event: KeyboardEvent): void {
  for (const key of keyNames(event)) {
    const run = [...mounted].map(({ current }) => current !== false && current[key]).find(Boolean);
    if (!run || isHandledElsewhere(event, key)) continue;
    event.preventDefault();
    if (!event.repeat || REPEATING_KEYS.test(key)) run();
    return;
  }
}

/** Global keyboard shortcuts, active while the component is mounted. */
export function useKeys(keys: Keys | false): void {
  const latest = useRef(keys);
  latest.current = keys;
  useLayoutEffect(() => {
    mounted.add(latest);
    // Adding the same listener again has no effect.
    addEventListener('keydown', runShortcut);
    return () => void mounted.delete(latest);
  }, []);
}

/** For `onKeyDown`: the arrow keys cycle the focus through an element's buttons and links. */
export function arrowsMoveFocus(event: KeyboardEvent & { currentTarget: Element }): void {
  const right = document.dir === 'rtl' ? -1 : 1;
  const by = { arrowleft: -right, arrowup: -1, arrowright: right, arrowdown: 1 }[keyNames(event)[0]];
  if (!by || !targetMatches(event, 'button, a')) return;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>('button, a')];
  buttons.at((buttons.indexOf(document.activeElement as HTMLElement) + by) % buttons.length)?.focus();
}

/** A button's shortcut. Hidden from screen readers, which get it from `aria-keyshortcuts`. */
export function KeyCap({ name }: { name: string }): JSX.Element {
  return (
    <span class="key-cap" translate={false} aria-hidden="true">
      {name}
    </span>
  );
}
