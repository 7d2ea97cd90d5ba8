import type { Cancel, Clock } from '../../table/clock.ts';

/** Keys that make a move. Held down, they must make only one. */
const MOVE_KEYS = new Set(['enter', ' ', 'p', 'P', 'd', 'D']);
/** Keyboards repeat faster than this, and fingers do not. */
const REPEAT_GAP = 110;
/** The longest that a keyboard waits before its first repeat. */
const REPEAT_DELAY = 750;

/**
 * A terminal does not say when a key is let go, so a held key is known by its rhythm. Its first repeat
 * looks like a second press until the next one comes, so a quick second press waits for one gap.
 */
export function withoutHeldKeys(clock: Clock, press: (key: string) => void): (key: string) => void {
  let last = { key: '', time: 0 };
  let waiting: Cancel | null = null;
  return (key) => {
    const previous = last;
    last = { key, time: clock.now() };
    const wasWaiting = waiting !== null;
    waiting?.();
    waiting = null;
    const gap = key === previous.key && MOVE_KEYS.has(key) ? last.time - previous.time : Number.POSITIVE_INFINITY;
    if (gap < REPEAT_GAP) return;
    if (wasWaiting) press(previous.key);
    if (gap > REPEAT_DELAY) return press(key);
    waiting = clock.after(REPEAT_GAP, () => {
      waiting = null;
      press(key);
    });
  };
}
