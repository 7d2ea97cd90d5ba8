import type { Cancel, Clock } from '../../../session/table.ts';

/** Keys that make a move. Holding one down must make only one move. */
const MOVE_KEYS = new Set(['enter', ' ', 'p', 'd']);
/** Milliseconds: longer than a keyboard's repeat interval, shorter than the gap between two deliberate presses. */
const REPEAT_GAP = 110;
/** The longest delay before a keyboard's first repeat, in milliseconds. */
const REPEAT_DELAY = 750;

/**
 * Drops the auto-repeats of move keys. Terminals report no key release, so repeats are detected by timing. The first
 * repeat is indistinguishable from a second press until the next arrives, so a quick second press is delayed by one gap.
 */
export function suppressKeyRepeat(clock: Clock, press: (key: string) => void): (key: string) => void {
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
