import { at } from '../core/arrays.ts';
import { Emitter } from '../core/emitter.ts';
import { HueboxError, refusalOf } from '../core/errors.ts';
import type { Game, GameTypes } from '../core/game.ts';
import { msg } from '../core/message.ts';
import { displayName } from '../core/perspective.ts';
import { Position } from '../core/position.ts';
import { type GameRecord, seatsOf } from '../core/record.ts';
import { humanSeats, type Seat } from '../core/seats.ts';
import { botRequest } from './bot-request.ts';
import { ComputerScheduler, type Levels, pauseBeforeComputers, REACTION_TIME } from './computers.ts';
import { SharedDevice } from './shared-device.ts';
import type { Clock, Goal, Snapshot, Table, Wait } from './table.ts';
import type { Hint, TaskRunner } from './task-runner.ts';
import { Timeline } from './timeline.ts';

interface TableConfig {
  readonly clock: Clock;
  readonly runTask: TaskRunner;
  readonly pace: number;
  /** Prompt at each race and wait for the answer, instead of pausing for REACTION_TIME. */
  readonly asksAboutRaces?: boolean;
  goal?(): Goal;
  /** Replaces the hard bot's advice. */
  findHint?(moves: readonly string[]): Promise<Hint>;
  /** Called with the record before listeners are notified of a change. */
  save(record: GameRecord, position: Position): void;
  onPace?(pace: number): void;
}

/** The moves that a record's `redo` field holds. They are dropped if any is illegal, since the game does not need them. */
function redoMoves(game: Game, record: GameRecord): string[] {
  const { redo } = record;
  if (!Array.isArray(redo) || !redo.every((move) => typeof move === 'string')) return [];
  return refusalOf(() => Position.of(game, { ...record, moves: [...record.moves, ...redo] })) ? [] : redo;
}

/** Runs a game on this device, for its people and its computers. */
export class LocalTable<T extends GameTypes = GameTypes> extends Emitter<readonly T['event'][]> implements Table<T> {
  readonly game: Game<T>;
  snapshot: Snapshot<T>;
  readonly #config: TableConfig;
  readonly #computers: ComputerScheduler;
  readonly #timeline: Timeline<T>;
  readonly #seats: readonly Seat[];
  readonly #levels: Levels;
  readonly #people: readonly number[];
  /** Null unless several people play. */
  readonly #device: SharedDevice | null;
  #record: GameRecord;
  #pace: number;
  /** Whether `proceed` has been called at this position. */
  #proceeded = false;
  #isSkipping = false;
  #paused = false;
  #closed = false;

  constructor(game: Game<T>, record: GameRecord, config: TableConfig) {
    super();
    this.game = game;
    this.#config = config;
    this.#computers = new ComputerScheduler(config.clock, config.runTask);
    this.#timeline = new Timeline(
      game,
      { ...record, moves: [...record.moves, ...redoMoves(game, record)] },
      record.moves.length,
    );
    this.#seats = seatsOf(game, record);
    this.#record = { ...record, seats: this.#seats };
    this.#levels = this.#seats.map((seat) => seat.bot);
    this.#people = humanSeats(this.#seats);
    this.#device = this.#people.length > 1 ? new SharedDevice(this.#people) : null;
    this.#pace = config.pace;
    this.#save();
    this.snapshot = this.#takeSnapshot();
    this.#schedule();
  }

  async move(text: string): Promise<void> {
    const seat = this.#seats[this.game.seatOf(this.game.parseMove(text))];
    if (seat?.bot) throw new HueboxError(msg('refusal.seatTaken', { name: displayName(seat.name) }));
    this.#play(text);
  }

  proceed(): void {
    const { wait } = this.snapshot;
    if (wait?.for === 'handover' || wait?.for === 'pass-device') this.#device?.proceed(this.#position);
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
    this.#config.onPace?.(pace);
    this.#publish([]);
  }

  /** Call when the goal has changed. */
  refresh(): void {
    this.#publish([]);
  }

  undo(): void {
    if (!this.snapshot.canUndo) return;
    // In a level undo is free.
    if (!this.snapshot.goal?.level) this.#record = { ...this.#record, assisted: true };
    this.#timeline.seek(this.#lastDecision());
    this.#changed([]);
  }

  redo(): void {
    if (!this.snapshot.canRedo) return;
    const { all } = this.#timeline;
    const next = all.findIndex((_, index) => index > this.#position.length && this.#isDecision(all, index));
    this.#timeline.seek(next < 0 ? all.length : next);
    this.#changed([]);
  }

  skip(): void {
    if (!this.snapshot.canSkip) return;
    this.#isSkipping = true;
    this.#publish([]);
  }

  async hint(): Promise<Hint | null> {
    const { seat, canHint } = this.snapshot;
    if (!canHint || seat === null) return null;
    const position = this.#position;
    const { length } = position;
    this.#record = { ...this.#record, assisted: true };
    this.#save();
    this.#publish([]);
    const { names } = this.snapshot.perspective;
    const { findHint, runTask } = this.#config;
    const hint = await (findHint?.(this.#record.moves) ??
      runTask('hint', { request: botRequest(position, seat), level: 'hard', names }));
    return position === this.#position && length === position.length ? hint : null;
  }

  close(): void {
    this.#closed = true;
    this.#computers.cancel();
  }

  get #position(): Position<T> {
    return this.#timeline.position;
  }

  /** Whose view is on screen. With no people, it is the last computer's. */
  get #seat(): number | null {
    return this.#device ? this.#device.seat(this.#position) : (this.#people[0] ?? this.#seats.length - 1);
  }

  get #peopleAreOut(): boolean {
    return this.#people.length > 0 && this.#people.every((seat) => this.#position.isOut(seat));
  }

  #play(text: string): void {
    const events = this.#timeline.play(text);
    const position = this.#position;
    this.#device?.afterMove(position, position.moveAt(position.length - 1), events);
    this.#changed(position.seenBy(this.#seat, events));
  }

  #changed(events: readonly T['event'][]): void {
    this.#proceeded = false;
    this.#isSkipping &&= this.#peopleAreOut;
    this.#save();
    this.#publish(events);
  }

  #save(): void {
    const { made, undone } = this.#timeline;
    this.#record = { ...this.#record, moves: made, redo: undone.length > 0 ? undone : undefined };
    this.#config.save(this.#record, this.#position);
  }

  #publish(events: readonly T['event'][]): void {
    this.snapshot = this.#takeSnapshot();
    this.#schedule();
    this.emit(events);
  }

  #takeSnapshot(): Snapshot<T> {
    const position = this.#position;
    const wait = this.#wait();
    const seat = this.#seat;
    const isAlone = this.#people.length === 1;
    const isPlaying = seat !== null && this.#people.includes(seat) && !position.isBetweenRounds;
    return {
      seats: this.#seats,
      seat,
      ownSeats: this.#people,
      perspective: { names: this.#seats.map(({ name }) => name), you: isAlone ? seat : null },
      view: position.view(seat),
      legal: this.#legalFor(seat),
      turn: position.turn,
      position: position.length,
      log: this.#timeline.logFor(seat),
      record: position.isOver ? this.#record : null,
      wait,
      busy: !wait && this.#computers.mayMove(position, this.#levels),
      pace: this.#levels.some(Boolean) ? this.#pace : undefined,
      goal: this.#config.goal?.(),
      assisted: this.#record.assisted === true,
      isRanked: isAlone && !position.isOver && !this.#record.assisted && !this.#record.seedKnown,
      canUndo: isAlone && this.#lastDecision() >= 0,
      canSkip: this.#peopleAreOut && !this.#isSkipping,
      canRedo: this.#timeline.all.length > position.length,
      canHint: isPlaying && wait?.for !== 'pass-device' && position.legalMoves(seat).length > 0,
    };
  }

  /** The shown seat's moves, and those moves of other people that reveal no card. */
  #legalFor(shown: number | null): string[] {
    const { game } = this;
    const position = this.#position;
    return this.#people
      .flatMap((seat) =>
        position
          .legalMoves(seat)
          .filter((move) => seat === shown || position.isBetweenRounds || game.isFreeAction(move)),
      )
      .map((move) => game.formatMove(move));
  }

  #wait(): Wait | undefined {
    const { turn, isBetweenRounds } = this.#position;
    if (turn === null || this.#people.length === 0) return undefined;
    const isPersonsTurn = this.#people.includes(turn);
    if (isBetweenRounds) return this.#proceeded && !isPersonsTurn ? undefined : { for: 'next-round' };
    const forDevice = this.#device?.wait(this.#position);
    if (forDevice) return forDevice;
    const mustAsk = this.#config.asksAboutRaces && !this.#proceeded && this.#peopleAreInRace();
    if (!mustAsk) return undefined;
    // The player on turn is prompted anyway, so wait for a race only if they can call or catch.
    const hasFreeAction = this.#position.legalMoves(turn).some((move) => this.game.isFreeAction(move));
    return isPersonsTurn && !hasFreeAction ? undefined : { for: 'race' };
  }

  /** On a shared device this uses only public information, or the pause would reveal a card. */
  #peopleAreInRace(): boolean {
    if (this.#peopleAreOut) return false;
    const position = this.#position;
    return (
      position.raceIsOpen &&
      (this.#device !== null || this.#people.some((seat) => position.legalMoves(seat).length > 0))
    );
  }

  #schedule(): void {
    this.#computers.cancel();
    if (this.#closed || this.#paused || !this.snapshot.busy) return;
    const position = this.#position;
    const reactionTime = !this.#config.asksAboutRaces && this.#peopleAreInRace() ? REACTION_TIME : 0;
    const pause = this.#isSkipping ? 0 : pauseBeforeComputers(position, this.#levels, this.#pace, reactionTime);
    this.#computers.schedule(position, this.#levels, pause, (move) =>
      move === null ? this.#publish([]) : this.#play(move),
    );
  }

  /** Whether undo stops at a move: it is a person's, not a free action, and not the rest of the move before. */
  #isDecision(moves: readonly string[], index: number): boolean {
    const { game } = this;
    const move = game.parseMove(at(moves, index));
    if (at(this.#seats, game.seatOf(move)).bot || game.isFreeAction(move)) return false;
    return index === 0 || !game.isPartial?.(game.parseMove(at(moves, index - 1)));
  }

  #lastDecision(): number {
    const { moves } = this.#record;
    return moves.findLastIndex((_, index) => this.#isDecision(moves, index));
  }
}
