import { briefFor } from '../coach/brief.ts';
import type { Hint, Thinker } from '../coach/thinker.ts';
import { Emitter } from '../engine/emitter.ts';
import { HueboxError } from '../engine/errors.ts';
import type { Game, GameTypes } from '../engine/game.ts';
import { at } from '../engine/lists.ts';
import type { Position } from '../engine/position.ts';
import { type GameRecord, seatsOf } from '../engine/record.ts';
import { peopleAt, type Seat } from '../engine/seats.ts';
import type { Cancel, Clock } from './clock.ts';
import { askComputers, computerMayMove, type Levels, pauseBeforeComputers } from './computers.ts';
import type { Snapshot, Table, Wait } from './table.ts';
import { Timeline } from './timeline.ts';

/** The time a person gets to call, catch or jump in, at any pace. */
export const MOMENT = 1800;

export interface TableSetting {
  readonly clock: Clock;
  readonly think: Thinker;
  readonly pace: number;
  /** Ask about each race and wait for the answer, in place of allowing a moment. */
  readonly asksAboutRaces?: boolean;
  /** Called with the record before anybody hears of a change. */
  save(record: GameRecord, position: Position): void;
  onPace?(pace: number): void;
}

/** Runs a game on this device, for its people and its computers. */
export class LocalTable<T extends GameTypes = GameTypes> extends Emitter<readonly T['event'][]> implements Table<T> {
  readonly game: Game<T>;
  snapshot: Snapshot<T>;
  readonly #setting: TableSetting;
  readonly #timeline: Timeline<T>;
  readonly #seats: readonly Seat[];
  readonly #levels: Levels;
  readonly #people: readonly number[];
  #record: GameRecord;
  #pace: number;
  /** Whose hand the device shows. */
  #holder: number | null;
  /** At this position: people have said to go on; the computers were asked and let it be. */
  #proceeded = false;
  #declined = false;
  #paused = false;
  #closed = false;
  #cancel: Cancel | undefined;

  constructor(game: Game<T>, record: GameRecord, setting: TableSetting) {
    super();
    this.game = game;
    this.#setting = setting;
    this.#timeline = new Timeline(game, record);
    this.#seats = seatsOf(game, record);
    this.#record = { ...record, seats: this.#seats };
    this.#levels = this.#seats.map((seat) => seat.bot);
    this.#people = peopleAt(this.#seats);
    this.#holder = this.#isShared ? null : (this.#people[0] ?? this.#seats.length - 1);
    this.#pace = setting.pace;
    this.#save();
    this.snapshot = this.#takeSnapshot();
    this.#schedule();
  }

  async move(text: string): Promise<void> {
    const { name, bot } = this.#seats[this.game.seatOf(this.game.parseMove(text))] ?? {};
    if (bot) throw new HueboxError(`That is ${name}'s seat.`);
    this.#play(text);
  }

  proceed(): void {
    const { wait } = this.snapshot;
    if (wait?.for === 'handover') this.#holder = wait.seat;
    else if (wait) this.#proceeded = true;
    this.#publish([]);
  }

  setPaused(paused: boolean): void {
    if (paused === this.#paused) return;
    this.#paused = paused;
    this.#schedule();
  }

  setPace(pace: number): void {
    this.#pace = pace;
    this.#setting.onPace?.(pace);
    this.#publish([]);
  }

  undo(): void {
    if (!this.snapshot.canUndo) return;
    this.#record = { ...this.#record, assisted: true };
    this.#timeline.seek(this.#lastDecision());
    this.#changed([]);
  }

  redo(): void {
    if (!this.snapshot.canRedo) return;
    const { all } = this.#timeline;
    const next = all.findIndex((move, index) => index > this.#position.length && this.#isDecision(move));
    this.#timeline.seek(next < 0 ? all.length : next);
    this.#changed([]);
  }

  async hint(): Promise<Hint | null> {
    const { seat, canHint } = this.snapshot;
    if (!canHint || seat === null) return null;
    const position = this.#position;
    const { length } = position;
    this.#record = { ...this.#record, assisted: true };
    this.#save();
    this.#publish([]);
    const { names } = this.snapshot.voice;
    const hint = await this.#setting.think('hint', { brief: briefFor(position, seat), level: 'hard', names });
    return position === this.#position && length === position.length ? hint : null;
  }

  close(): void {
    this.#closed = true;
    this.#cancel?.();
  }

  get #position(): Position<T> {
    return this.#timeline.position;
  }

  get #isShared(): boolean {
    return this.#people.length > 1;
  }

  #play(text: string): void {
    const wasAtRest = this.#position.isAtRest;
    const events = this.#timeline.play(text);
    // Anybody may be holding the device after the score sheet.
    if (wasAtRest && this.#isShared) this.#holder = null;
    this.#changed(this.#position.seenBy(this.snapshot.seat, events));
  }

  #changed(news: readonly T['event'][]): void {
    this.#proceeded = false;
    this.#declined = false;
    this.#save();
    this.#publish(news);
  }

  #save(): void {
    this.#record = { ...this.#record, moves: this.#timeline.made };
    this.#setting.save(this.#record, this.#position);
  }

  #publish(news: readonly T['event'][]): void {
    this.snapshot = this.#takeSnapshot();
    this.#schedule();
    this.emit(news);
  }

  #takeSnapshot(): Snapshot<T> {
    const position = this.#position;
    const wait = this.#wait();
    const seat = wait?.for === 'handover' ? null : this.#holder;
    const isAlone = this.#people.length === 1;
    const isPlaying = seat !== null && this.#people.includes(seat) && !position.isAtRest;
    return {
      seats: this.#seats,
      seat,
      ownSeats: this.#people,
      voice: { names: this.#seats.map(({ name }) => name), you: isAlone ? seat : null },
      view: position.view(seat),
      legal: this.#legalFor(seat),
      turn: position.turn,
      position: position.length,
      log: this.#timeline.logFor(seat),
      record: position.isOver ? this.#record : null,
      wait,
      busy: !wait && !this.#declined && computerMayMove(position, this.#levels),
      pace: this.#levels.some(Boolean) ? this.#pace : undefined,
      assisted: this.#record.assisted === true,
      canUndo: isAlone && this.#lastDecision() >= 0,
      canRedo: this.#timeline.all.length > position.length,
      canHint: isPlaying && position.legalMoves(seat).length > 0,
    };
  }

  /** The holder's moves, and those of the other people that show nothing of their hands. */
  #legalFor(holder: number | null): string[] {
    const { game } = this;
    const position = this.#position;
    return this.#people
      .flatMap((seat) =>
        position.legalMoves(seat).filter((move) => seat === holder || position.isAtRest || game.isAside(move)),
      )
      .map((move) => game.formatMove(move));
  }

  #wait(): Wait | undefined {
    const { turn, isAtRest } = this.#position;
    if (turn === null || this.#people.length === 0) return undefined;
    const isPersonsTurn = this.#people.includes(turn);
    if (isAtRest) return this.#proceeded && !isPersonsTurn ? undefined : { for: 'next-round' };
    if (isPersonsTurn && turn !== this.#holder) return { for: 'handover', seat: turn };
    const mustAsk = this.#setting.asksAboutRaces && !this.#proceeded && this.#peopleAreInRace();
    if (!mustAsk) return undefined;
    // A person on turn is asked anyway; only a call or a catch makes that a race.
    const hasAside = this.#position.legalMoves(turn).some((move) => this.game.isAside(move));
    return isPersonsTurn && !hasAside ? undefined : { for: 'race' };
  }

  /** A person alone knows their own cards, so only among several must this go by what all can see. */
  #peopleAreInRace(): boolean {
    const position = this.#position;
    return position.raceIsOpen && (this.#isShared || this.#people.some((seat) => position.legalMoves(seat).length > 0));
  }

  #schedule(): void {
    this.#cancel?.();
    if (this.#closed || this.#paused || !this.snapshot.busy) return;
    const position = this.#position;
    const { clock, think, asksAboutRaces } = this.#setting;
    const moment = !asksAboutRaces && this.#peopleAreInRace() ? MOMENT : 0;
    const answer = askComputers(position, this.#levels, think);
    let cancelled = false;
    const stopTimer = clock.after(pauseBeforeComputers(position, this.#levels, this.#pace, moment), async () => {
      const move = await answer;
      if (cancelled) return;
      if (move !== null) return this.#play(move);
      this.#declined = true;
      this.#publish([]);
    });
    this.#cancel = () => {
      cancelled = true;
      stopTimer();
    };
  }

  /** Whether a move is one that undo goes back to: the person's own, and more than a call or a catch. */
  #isDecision(text: string): boolean {
    const move = this.game.parseMove(text);
    return !at(this.#seats, this.game.seatOf(move)).bot && !this.game.isAside(move);
  }

  #lastDecision(): number {
    return this.#record.moves.findLastIndex((move) => this.#isDecision(move));
  }
}
