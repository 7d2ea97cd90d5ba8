import { at, clamp, wrap } from '../core/arrays.ts';
import { Emitter } from '../core/emitter.ts';
import { HueboxError } from '../core/errors.ts';
import type { Game, GameTypes } from '../core/game.ts';
import { msg } from '../core/message.ts';
import { Position } from '../core/position.ts';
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
  /** Null if every hand has to stay hidden. */
  #seat: number | null;
  #stop: Cancel | null = null;

  constructor(game: Game<T>, record: GameRecord, clock: Clock, index = 0) {
    super();
    this.game = game;
    this.length = record.moves.length;
    this.#clock = clock;
    this.#timeline = new Timeline(game, record, clamp(index, 0, this.length));
    this.#seats = seatsOf(game, record);
    const people = humanSeats(this.#seats);
    // Several people may still finish this game, and must not see each other's hands here.
    const hidesHands = people.length > 1 && game.hasPrivateViews && !Position.of(game, record).isOver;
    this.#seat = hidesHands
      ? null
      : (people.find((seat) => seat === record.ownSeat) ?? people[0] ?? this.#seats.length - 1);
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

  get canChangeSeat(): boolean {
    return this.#seat !== null && this.#seats.length > 1;
  }

  /** Switches to a seat's view. */
  showSeat(seat: number): void {
    if (!this.canChangeSeat) return;
    this.#seat = wrap(seat, this.#seats.length);
    this.#go(this.snapshot.position);
  }

  nextSeat(): void {
    this.showSeat((this.#seat ?? 0) + 1);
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
