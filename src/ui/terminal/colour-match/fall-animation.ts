import type { Board } from '../../../games/colour-match/rules/board.ts';
import type { ColourMatchEvent } from '../../../games/colour-match/rules/state.ts';
import type { Cancel, Clock } from '../../../session/table.ts';
import { fallsOf } from '../../shared/colour-match/controls.ts';

/** The fraction of its fall that each cube has left, per frame. The first frames show the gap. */
const FRAMES = [1, 1, 0.85, 0.6, 0.3];
const FRAME_TIME = 50;

/** Animates the cubes that fall after a move. The state has already changed, and any update ends the animation. */
export class FallAnimation {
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

  start(board: Board, events: readonly ColourMatchEvent[]): void {
    this.#cancel?.();
    const gaps = events.flatMap((event) => (event.kind === 'cleared' ? event.cells : []));
    const isLastMove = events.some(({ kind }) => kind === 'ended');
    this.#falls = fallsOf(board, gaps);
    this.#show(gaps.length > 0 && !isLastMove ? 0 : FRAMES.length);
  }

  /** How many rows above its final position a cube is in the current frame. */
  offsetOf(index: number): number {
    return (this.#falls[index] ?? 0) * (FRAMES[this.#frame] ?? 0);
  }

  #show(frame: number): void {
    this.#frame = frame;
    if (this.isMoving) this.#cancel = this.#clock.after(FRAME_TIME, () => this.#show(frame + 1));
    this.#redraw();
  }
}
