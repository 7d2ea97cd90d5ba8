import type { Board } from '../../colour-match/board.ts';
import type { ColourMatchEvent } from '../../colour-match/events.ts';
import { fallsOf } from '../../controls/colour-match/falls.ts';
import type { Cancel, Clock } from '../../table/clock.ts';

/** How much of its way each cube has still to go, frame by frame. The first frames show the gap. */
const FRAMES = [1, 1, 0.85, 0.6, 0.3];
const FRAME_TIME = 50;

/** Cubes falling into the gaps of the last move. The game has moved already, and any change ends the fall. */
export class Fall {
  readonly #clock: Clock;
  readonly #redraw: () => void;
  #falls: readonly number[] = [];
  #frame = FRAMES.length;
  #cancel: Cancel | undefined;

  constructor(clock: Clock, redraw: () => void) {
    this.#clock = clock;
    this.#redraw = redraw;
  }

  get isMoving(): boolean {
    return this.#frame < FRAMES.length;
  }

  follow(board: Board, news: readonly ColourMatchEvent[]): void {
    this.#cancel?.();
    const gaps = news.flatMap((event) => (event.kind === 'cleared' ? event.cells : []));
    const isLastMove = news.some(({ kind }) => kind === 'ended');
    this.#falls = fallsOf(board, gaps);
    this.#show(gaps.length > 0 && !isLastMove ? 0 : FRAMES.length);
  }

  /** How many rows above its place a cube of the board is just now. */
  heightOf(index: number): number {
    return (this.#falls[index] ?? 0) * (FRAMES[this.#frame] ?? 0);
  }

  #show(frame: number): void {
    this.#frame = frame;
    if (this.isMoving) this.#cancel = this.#clock.after(FRAME_TIME, () => this.#show(frame + 1));
    this.#redraw();
  }
}
