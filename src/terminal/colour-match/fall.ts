import type { Cell } from '../../colour-match/board.ts';
import type { ColourMatchEvent } from '../../colour-match/events.ts';
import type { Cancel, Clock } from '../../table/clock.ts';

/** How much of its way each cube has still to go, frame by frame. The first frames show the gap. */
const FRAMES = [1, 1, 0.85, 0.6, 0.3];
const FRAME_TIME = 50;

/** Cubes falling into the gaps of the last move. The game has moved already, and any change ends the fall. */
export class Fall {
  readonly #clock: Clock;
  readonly #redraw: () => void;
  #gaps: readonly Cell[] = [];
  #frame = FRAMES.length;
  #cancel: Cancel | undefined;

  constructor(clock: Clock, redraw: () => void) {
    this.#clock = clock;
    this.#redraw = redraw;
  }

  get isMoving(): boolean {
    return this.#frame < FRAMES.length;
  }

  follow(news: readonly ColourMatchEvent[]): void {
    this.#cancel?.();
    this.#gaps = news.flatMap((event) => (event.kind === 'cleared' ? event.cells : []));
    const isLastMove = news.some(({ kind }) => kind === 'ended');
    this.#show(this.#gaps.length > 0 && !isLastMove ? 0 : FRAMES.length);
  }

  /** How many cubes above its place the cube of this cell is just now. */
  heightOf({ column, row }: Cell): number {
    if (!this.isMoving) return 0;
    const gapRows = this.#gaps.filter((gap) => gap.column === column).map((gap) => gap.row);
    let origin = row;
    for (const gapRow of gapRows.sort((first, second) => first - second)) if (gapRow <= origin) origin++;
    return (origin - row) * (FRAMES[this.#frame] ?? 0);
  }

  #show(frame: number): void {
    this.#frame = frame;
    if (this.isMoving) this.#cancel = this.#clock.after(FRAME_TIME, () => this.#show(frame + 1));
    this.#redraw();
  }
}
