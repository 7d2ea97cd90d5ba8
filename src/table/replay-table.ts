import { Emitter } from '../engine/emitter.ts';
import { HueboxError } from '../engine/errors.ts';
import type { Game, GameTypes } from '../engine/game.ts';
import { at, clamp } from '../engine/lists.ts';
import { type GameRecord, seatsOf } from '../engine/record.ts';
import { peopleAt, type Seat } from '../engine/seats.ts';
import type { Cancel, Clock } from './clock.ts';
import type { Snapshot, Table } from './table.ts';
import { Timeline } from './timeline.ts';

/** The moves in a long step. */
export const LEAP = 10;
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

  constructor(game: Game<T>, record: GameRecord, clock: Clock, place = 0) {
    super();
    this.game = game;
    this.length = record.moves.length;
    this.#clock = clock;
    this.#timeline = new Timeline(game, record, clamp(place, 0, this.length));
    this.#seats = seatsOf(game, record);
    this.#seat = peopleAt(this.#seats)[0] ?? this.#seats.length - 1;
    this.snapshot = this.#takeSnapshot();
  }

  get isPlaying(): boolean {
    return this.#stop !== null;
  }

  async move(): Promise<void> {
    throw new HueboxError('This is a replay.');
  }

  /** Goes to the position after `place` moves, and pauses there. */
  seek(place: number): void {
    this.close();
    this.#go(clamp(place, 0, this.length));
  }

  step(by: number): void {
    this.seek(this.snapshot.position + by);
  }

  togglePlaying(): void {
    if (this.isPlaying) this.step(0);
    else this.#playFrom(this.snapshot.position === this.length ? 0 : this.snapshot.position + 1);
  }

  /** Looks over the next seat's shoulder. */
  nextSeat(): void {
    this.#seat = (this.#seat + 1) % this.#seats.length;
    this.#go(this.snapshot.position);
  }

  close(): void {
    this.#stop?.();
    this.#stop = null;
  }

  #playFrom(place: number): void {
    this.#stop = place < this.length ? this.#clock.after(STEP_DELAY, () => this.#playFrom(place + 1)) : null;
    this.#go(place);
  }

  #go(place: number): void {
    const timeline = this.#timeline;
    const isNext = place === timeline.position.length + 1;
    const events = isNext ? timeline.play(at(timeline.all, place - 1)) : [];
    timeline.seek(place);
    this.snapshot = this.#takeSnapshot();
    this.emit(timeline.position.seenBy(this.#seat, events));
  }

  #takeSnapshot(): Snapshot<T> {
    const { position } = this.#timeline;
    return {
      seats: this.#seats,
      seat: this.#seat,
      ownSeats: [],
      voice: { names: this.#seats.map(({ name }) => name), you: null },
      view: position.view(this.#seat),
      legal: [],
      turn: position.turn,
      position: position.length,
      log: this.#timeline.logFor(this.#seat),
      record: null,
    };
  }
}
