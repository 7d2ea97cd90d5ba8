import { at, range } from './arrays.ts';
import type { Bot, Observation } from './bot.ts';
import { HueboxError } from './errors.ts';
import type { Game, GameTypes } from './game.ts';
import { LIMITS } from './limits.ts';
import { msg } from './message.ts';
import type { GameRecord } from './record.ts';
import { createRngs, type Rng } from './rng.ts';
import { printable } from './text.ts';

export type GameSetup = Pick<GameRecord, 'seed' | 'options' | 'start'>;

/** A game that is under way, for a position that does not begin with a deal. */
interface Midgame<T extends GameTypes> {
  readonly seatCount: number;
  readonly state: T['state'];
  readonly botRng: Rng;
  readonly events: T['event'][] | undefined;
}

/** How much of a round's events a seat has been given. */
export interface EventMark {
  readonly round: readonly object[];
  readonly logged: number;
  readonly seen: number;
}

/** A game in progress. It alone holds the state; everybody else gets views, legal moves and events. */
export class Position<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly seatCount: number;
  readonly #state: T['state'];
  readonly #botRng: Rng;
  #moves: T['move'][] = [];
  #length = 0;
  /** The last move that was found legal, so that making it need not check it again. */
  #checked: { text: string; length: number; move: T['move'] } | undefined;
  /** The events of this round, secrets included; undefined where none are logged. */
  #events: T['event'][] | undefined;

  constructor(game: Game<T>, setup: GameSetup | Midgame<T>, logsEvents = true) {
    this.game = game;
    if (!('seed' in setup)) {
      this.seatCount = setup.seatCount;
      this.#events = setup.events;
      this.#botRng = setup.botRng;
      this.#state = setup.state;
      return;
    }
    const { seed, options, start } = setup;
    const rngs = createRngs(seed);
    this.seatCount = game.seatCount(options);
    this.#events = logsEvents ? [] : undefined;
    this.#botRng = rngs.bots;
    this.#state = game.setUp(options, rngs.game, start, this.#events);
  }

  /** The position after a record's first `length` moves. */
  static of<T extends GameTypes>(game: Game<T>, record: GameRecord, length = record.moves.length): Position<T> {
    const position = new Position(game, record);
    for (let index = 0; index < length; index++) position.replay(at(record.moves, index));
    return position;
  }

  /** An independent position, in which the same moves have the same results. */
  copy(): Position<T> {
    const copy = new Position(this.game, {
      seatCount: this.seatCount,
      state: this.game.clone(this.#state),
      botRng: this.#botRng.clone(),
      events: this.#events?.slice(),
    });
    copy.#moves = this.#moves.slice();
    copy.#length = this.#length;
    return copy;
  }

  /** How many moves have been made. */
  get length(): number {
    return this.#length;
  }

  get turn(): number | null {
    return this.game.turn(this.#state);
  }

  get isOver(): boolean {
    return this.turn === null;
  }

  get raceIsOpen(): boolean {
    return this.game.raceIsOpen(this.#state);
  }

  get isBetweenRounds(): boolean {
    return this.game.isBetweenRounds(this.#state);
  }

  isOut(seat: number): boolean {
    return this.game.isOut?.(this.#state, seat) ?? false;
  }

  moveAt(index: number): T['move'] {
    return at(this.#moves, index);
  }

  moveTexts(): string[] {
    return this.#moves.map((move) => this.game.formatMove(move));
  }

  legalMoves(seat: number): T['move'][] {
    return this.game.legalMoves(this.#state, seat);
  }

  /** The legal moves of one seat, or of all, in notation. */
  legalTexts(seat?: number): string[] {
    const seats = seat === undefined ? range(this.seatCount) : [seat];
    return seats.flatMap((one) => this.legalMoves(one).map((move) => this.game.formatMove(move)));
  }

  view(seat: number | null): T['view'] {
    return this.game.view(this.#state, seat);
  }

  /** What a seat has seen of `events`, by default those of this round. */
  seenBy(seat: number | null, events: readonly T['event'][] = this.#events ?? []): T['event'][] {
    const seen: T['event'][] = [];
    for (const event of events) {
      const visible = this.game.eventFor(event, seat);
      if (visible) seen.push(visible);
    }
    return seen;
  }

  /** What a seat has seen since `mark`, and how much before it. A mark of another round or position counts as none. */
  seenSince(seat: number, mark?: EventMark): { events: T['event'][]; skipped: number; mark: EventMark } {
    const round = this.#events ?? [];
    const { logged, seen } = mark?.round === round ? mark : { logged: 0, seen: 0 };
    const events = this.seenBy(seat, round.slice(logged));
    return { events, skipped: seen, mark: { round, logged: round.length, seen: seen + events.length } };
  }

  /** What a bot in this seat is given. Its view and events are made when read, so read them before the next move. */
  observe(seat: number, legal = this.legalMoves(seat)): Observation<T> {
    return new LazyObservation(this, seat, legal);
  }

  /** Derived from the seat and the move number, so that bots are deterministic after a resume. */
  botRng(seat: number): Rng {
    return this.#botRng.fork(seat, this.#length);
  }

  outcome(): ReturnType<Game['outcome']> {
    return this.game.outcome(this.#state);
  }

  report(): object {
    return { ...this.game.report(this.#state), legal: this.legalTexts() };
  }

  /** The legal move that `text` names. Throws the reason where there is none. */
  check(text: string): T['move'] {
    if (this.#checked?.text === text && this.#checked.length === this.#length) return this.#checked.move;
    const move = this.game.parseMove(text);
    this.checkMove(move);
    return move;
  }

  /** Returns a legal move's notation, and throws the reason for any other. */
  checkMove(move: T['move']): string {
    const { game } = this;
    const text = game.formatMove(move);
    const seat = game.seatOf(move);
    if (this.isOver) throw new HueboxError(msg('move.gameOver'));
    if (seat >= this.seatCount) throw new HueboxError(msg('move.noSuchSeat', { seat, last: this.seatCount - 1 }));
    if (this.length >= LIMITS.moves) throw new HueboxError(msg('move.tooMany', { limit: LIMITS.moves }));
    const isLegal = this.legalMoves(seat).some((legal) => game.formatMove(legal) === text);
    if (!isLegal) throw new HueboxError(game.refusal(this.#state, move));
    this.#checked = { text, length: this.#length, move };
    return text;
  }

  /** Makes a move from outside, and returns its events with their secrets. An illegal move throws and changes nothing. */
  play(text: string): T['event'][] {
    const move = this.check(text);
    const before = this.#events?.length ?? 0;
    const all = this.#events;
    this.advance(move);
    return all?.slice(before) ?? [];
  }

  /** As `play`, for a move of a record: a refusal gives its number and text too. */
  replay(text: string): T['event'][] {
    try {
      return this.play(text);
    } catch (error) {
      if (!(error instanceof HueboxError)) throw error;
      throw new HueboxError(
        msg('record.moveRefused', { number: this.length + 1, move: printable(text), cause: error.detail }),
      );
    }
  }

  /** Makes a move that came from `legalMoves`, unchecked. */
  advance(move: T['move']): void {
    this.#apply(move);
    this.#moves.push(move);
  }

  /**
   * Lets a bot for each seat play until the game is over or has `limit` moves. It is for simulations, which are never
   * resumed: the bots share one generator, and the moves are only counted, unless `keepsMoves` is set.
   */
  playOut(bots: readonly Bot<T>[], limit: number, keepsMoves = false): void {
    const { game } = this;
    const state = this.#state;
    const rng = this.#botRng;
    const hasRacers = bots.some((bot) => !bot.pick);
    if (game.playOut && !hasRacers && !this.#events && !keepsMoves) {
      this.#length += game.playOut(state, bots as readonly Required<Bot<T>>[], rng, limit - this.#length);
    }
    for (let turn = game.turn(state); turn !== null && this.#length < limit; turn = game.turn(state)) {
      const bot = bots[turn] as Bot<T>;
      const raceMove = hasRacers && game.raceIsOpen(state) ? this.#moveOutOfTurn(bots, turn) : null;
      const move = raceMove ?? (bot.pick && game.choices ? bot.pick(game.choices(state), rng) : this.#ask(bot, turn));
      if (keepsMoves) this.advance(move);
      else this.#apply(move);
    }
  }

  #moveOutOfTurn(bots: readonly Bot<T>[], turn: number): T['move'] | null {
    for (const seat of seatsToAsk(this)) {
      const bot = bots[seat] as Bot<T>;
      const move = seat === turn || bot.pick ? null : bot.choose(this.observe(seat), this.#botRng);
      if (move) return move;
    }
    return null;
  }

  #ask(bot: Bot<T>, turn: number): T['move'] {
    const legal = this.legalMoves(turn);
    return (legal.length === 1 ? legal[0] : bot.choose(this.observe(turn, legal), this.#botRng)) as T['move'];
  }

  #apply(move: T['move']): void {
    const events = this.#events;
    const before = events?.length ?? 0;
    this.game.apply(this.#state, move, events);
    this.#length++;
    if (events && events.length > before && this.game.startsRound(at(events, before))) {
      this.#events = events.slice(before);
    }
  }
}

class LazyObservation<T extends GameTypes> implements Observation<T> {
  readonly seat: number;
  readonly onTurn: boolean;
  readonly legal: readonly T['move'][];
  readonly #position: Position<T>;
  #view: T['view'] | undefined;
  #events: T['event'][] | undefined;

  constructor(position: Position<T>, seat: number, legal: readonly T['move'][]) {
    this.seat = seat;
    this.onTurn = position.turn === seat;
    this.legal = legal;
    this.#position = position;
  }

  get view(): T['view'] {
    this.#view ??= this.#position.view(this.seat);
    return this.#view;
  }

  get events(): readonly T['event'][] {
    this.#events ??= this.#position.seenBy(this.seat);
    return this.#events;
  }
}

/** The seats that may move, in the order that bots are asked: those who might move out of turn, then the one on turn. */
export function seatsToAsk(position: Position): number[] {
  const { turn, seatCount } = position;
  if (turn === null) return [];
  if (!position.raceIsOpen) return [turn];
  return range(seatCount)
    .map((step) => (turn + step + 1) % seatCount)
    .filter((seat) => position.legalMoves(seat).length > 0);
}
