import type { Clock } from '../../src/session/table.ts';

/** A clock that moves only when a test moves it. */
export class FakeClock implements Clock {
  time = Date.UTC(2030, 0, 15, 12);
  readonly #timers = new Set<{ due: number; action: () => void }>();

  now() {
    return this.time;
  }

  after(delay: number, action: () => void) {
    const timer = { due: this.time + delay, action };
    this.#timers.add(timer);
    return () => void this.#timers.delete(timer);
  }

  /** How long until the next timer, or null where nothing is waiting. */
  get nextDelay() {
    return this.#timers.size === 0 ? null : Math.min(...[...this.#timers].map(({ due }) => due)) - this.time;
  }

  /** Advances by `delay`, by default to the next timer, and awaits each timer that fires. */
  async advance(delay = this.nextDelay ?? 0) {
    const end = this.time + delay;
    do {
      this.time = Math.min(end, this.time + (this.nextDelay ?? delay));
      for (const timer of [...this.#timers]) {
        if (timer.due <= this.time && this.#timers.delete(timer)) await timer.action();
      }
    } while (this.time < end);
  }
}
