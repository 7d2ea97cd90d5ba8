import type { Cancel, Clock } from '../../../session/table.ts';
import type { Fall } from '../../shared/colour-match/falls.ts';

/** The fraction of its fall that each cube has left, per frame. The first frames show the gap. */
const FRAMES = [1, 1, 0.85, 0.6, 0.3];
const FRAME_TIME = 50;

/** Animates the cubes that fall after a move. The state has already changed, and any update ends the animation. */
export class FallAnimation {
  readonly #clock: Clock;
  readonly #redraw: () => void;
  #falls: readonly Fall[] = [];
  #frame = FRAMES.length;
  #cancel: Cancel | undefined;

  constructor(clock: Clock, redraw: () => void) {
    this.#clock = clock;
    this.#redraw = redraw;
  }

  get isMoving(): boolean {
    return this.#frame < FRAMES.length;
  }

  start(falls: readonly Fall[]): void {
    this.#cancel?.();
    this.#falls = falls;
    this.#show(falls.length > 0 ? 0 : FRAMES.length);
  }

  /** How far from its cell a cube is in the current frame. */
  offsetOf(index: number): Fall {
    const { rows = 0, columns = 0 } = this.#falls[index] ?? {};
    const left = FRAMES[this.#frame] ?? 0;
    return { rows: rows * left, columns: columns * left };
  }

  #show(frame: number): void {
    this.#frame = frame;
    if (this.isMoving) this.#cancel = this.#clock.after(FRAME_TIME, () => this.#show(frame + 1));
    this.#redraw();
  }
}
