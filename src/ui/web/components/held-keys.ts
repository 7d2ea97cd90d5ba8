import { keyNames } from './key-names.ts';

export const ACTIVATION_KEYS = [' ', 'enter'];

export function targetMatches({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** A held Enter or Space would otherwise press each button that comes into focus. */
export function ignoreHeldKeys(): void {
  const ignore = (event: KeyboardEvent): void => {
    const isHeld = event.repeat && keyNames(event).some((key) => ACTIVATION_KEYS.includes(key));
    if (isHeld && !targetMatches(event, 'input, textarea')) event.preventDefault();
  };
  addEventListener('keydown', ignore, { capture: true });
}
