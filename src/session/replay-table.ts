import { at, clamp } from '../core/arrays.ts';
import { Emitter } from '../core/emitter.ts';
import { HueboxError } from '../core/errors.ts';
import type { Game, GameTypes } from '../core/game.ts';
import { msg } from '../core/message.ts';
import { type GameRecord, seatsOf } from '../core/record.ts';
import { humanSeats, type Seat } from '../core/seats.ts';
import type { Cancel, Clock, Snapshot, Table } from './table.ts';
import { Timeline } from './timeline.ts';

/** The moves in a long step. */
export const LONG_STEP = 10;
const STEP_DELAY = 900;

/** Shows a record on the screens that a game is played on. */
export class ReplayTable<T extends GameTypes = GameTypes> extends Emitter<readonly T['event'][]> implements Table<T> {
  readonly game: Game<T>;
  readonly length: number;
  snapshot: Snapshot<T>;
  readonly #timeline: Timeline<T>;
  readonly #clock: Clock;
  readonly #seats: readonly Seat[];
  #seat: number;
  #stop: Cancel | null = null;

  constructor(game: Game<T>, record: GameRecord, clock: Clock, index = 0) {
    super();
    this.game = game;
    this.length = record.moves.length;
    this.#clock = clock;
    this.#timeline = new Timeline(game, record, clamp(index, 0, this.length));
    this.#seats = seatsOf(game, record);
    this.#seat = humanSeats(this.#seats)[0] ?? this.#seats.length - 1;
    this.snapshot = this.#takeSnapshot();
  }

  get isPlaying(): boolean {
    return this.#stop !== null;
  }

  async move(): Promise<void> {
    throw new HueboxError(msg('move.inReplay'));
  }

  /** Goes to the position after `index` moves, and pauses there. */
  seek(index: number): void {
    this.close();
    this.#go(clamp(index, 0, this.length));
  }

  step(by: number): void {
    this.seek(this.snapshot.position + by);
  }

  togglePlaying(): void {
    if (this.isPlaying) this.step(0);
    else this.#playFrom(this.snapshot.position === this.length ? 0 : this.snapshot.position + 1);
  }

  /** Switches to the next seat's view. */
  nextSeat(): void {
    this.#seat = (this.#seat + 1) % this.#seats.length;
    this.#go(this.snapshot.position);
  }

  close(): void {
    this.#stop?.();
    this.#stop = null;
  }

  #playFrom(index: number): void {
    this.#stop = index < this.length ? this.#clock.after(STEP_DELAY, () => this.#playFrom(index + 1)) : null;
    this.#go(index);
  }

  #go(index: number): void {
    const timeline = this.#timeline;
    const isNext = index === timeline.position.length + 1;
    const events = isNext ? timeline.play(at(timeline.all, index - 1)) : [];
    timeline.seek(index);
    this.snapshot = this.#takeSnapshot();
    this.emit(timeline.position.seenBy(this.#seat, events));
  }

  #takeSnapshot(): Snapshot<T> {
    const { position } = this.#timeline;
    return {
      seats: this.#seats,
      seat: this.#seat,
      ownSeats: [],
      perspective: { names: this.#seats.map(({ name }) => name), you: null },
      view: position.view(this.#seat),
      legal: [],
      turn: position.turn,
      position: position.length,
      log: this.#timeline.logFor(this.#seat),
      record: null,
    };
  }
}
