// The library. Every export is a promise for good, so there are few.

import type { GameAi } from './core/bot.ts';
import { BOT_LEVELS, type BotLevel } from './core/bot.ts';
import { HueboxError as InternalError } from './core/errors.ts';
import { LIMITS } from './core/limits.ts';
import { msg } from './core/message.ts';
import { Position } from './core/position.ts';
import { checkSameView, type Sampler } from './core/question.ts';
import { formatRecord, type GameRecord, RECORD_FORMAT, readSeed } from './core/record.ts';
import { createRngs } from './core/rng.ts';
import { choice, fields, integer, parse, text } from './core/schema.ts';
import { sampleColourMatch } from './games/colour-match/sampling.ts';
import { sampleLastCard } from './games/last-card/sampling/sample.ts';
import type { GameName, TypesByGame } from './games/list.ts';
import { checkRecord, findGame, positionOf } from './games/list.ts';
import { parseRecord } from './games/parse-record.ts';
import englishMessages from './messages/generated/library.en-GB.ts';
import { ENGLISH } from './messages/tags.ts';
import { Translator } from './messages/translator.ts';
import { freshSeed } from './platform/system.ts';
import type { Question as AnyQuestion, Result as AnyResult } from './session/bot-request.ts';

export type { BotLevel as Level };

/** An expected failure, such as an illegal move or a broken record. */
export class HueboxError extends Error {
  override readonly name: string = 'HueboxError';
  /** What went wrong, as a code. `message` says the same in English. */
  readonly reason: string;
  readonly params: Readonly<Record<string, unknown>>;

  constructor(message?: string, options?: ErrorOptions & Partial<Pick<HueboxError, 'reason' | 'params'>>) {
    super(message, options);
    this.reason = options?.reason ?? 'unknown';
    this.params = options?.params ?? {};
  }
}

const english = new Translator(ENGLISH, englishMessages);

/** `askBot` is synchronous, so the library holds every game's AI from the start. */
const AI_MODULES = import.meta.glob<{ ai: GameAi }>('./games/*/bots/ai.ts', { eager: true });

const SAMPLERS: Readonly<Record<GameName, Sampler>> = {
  'last-card': sampleLastCard,
  'colour-match': sampleColourMatch,
};

/** Runs `work`, and rethrows its failure as the public error. */
function withPublicErrors<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InternalError)) throw error;
    const { key: reason, params } = error.detail;
    throw new HueboxError(english.format(error.detail), { reason, params });
  }
}

export type { GameName };
export type View<Name extends GameName = GameName> = TypesByGame[Name]['view'];
export type GameEvent<Name extends GameName = GameName> = TypesByGame[Name]['event'];

/** A game in progress. Moves are text, as in a record; seats count from 0, and a null seat is a spectator. */
export interface Game<Name extends GameName = GameName> {
  readonly name: Name;
  /** The seat that the game waits for, or null once it is over. */
  readonly turn: number | null;
  /** The legal moves of one seat, or of all. */
  legalMoves(seat?: number): string[];
  /** Makes a move. An illegal one throws a `HueboxError` with the reason, and changes nothing. */
  play(move: string): void;
  /** The moves made so far. */
  moves(): string[];
  /** All that a seat may know of the position. */
  view(seat: number | null): View<Name>;
  /** What a seat has seen happen in this round, oldest first. */
  events(seat: number | null): GameEvent<Name>[];
  /** The score of each seat, and the winners once a game with opponents is over. */
  outcome(): { winners: number[]; scores: number[] };
}

/** What a bot that is a module or a program is asked. Testing `game` narrows its view and events. */
export type Question<Name extends GameName = GameName> = {
  [One in Name]: AnyQuestion<View<One>, GameEvent<One>, One>;
}[Name];

/** What a bot that asked for outcomes is sent after each game. */
export type Result<Name extends GameName = GameName> = {
  [One in Name]: AnyResult<View<One>, GameEvent<One>, One>;
}[Name];

/** A record's `seed`, `options` and `start`. Without a seed, a fresh one deals. */
export interface Setting {
  readonly seed?: string;
  readonly options?: Readonly<Record<string, string | number | boolean>>;
  readonly start?: object;
}

interface Internals {
  /** Null for a sample, which no seed deals. */
  readonly record: GameRecord | null;
  readonly position: Position;
}

const internals = new WeakMap<Game, Internals>();

function internalsOf(game: Game): Internals {
  const found = internals.get(game);
  if (!found) throw new InternalError(msg('library.notAGame'));
  return found;
}

function readSeat(position: Position, seat: unknown): number {
  return withPublicErrors(() => parse(integer(0, position.seatCount - 1), seat, msg('library.place.seat')));
}

function open<Name extends GameName>(record: GameRecord): Game<Name> {
  return gameOf({ record, position: positionOf(record) });
}

function gameOf<Name extends GameName>({ record, position }: Internals): Game<Name> {
  const seatOrSpectator = (seat: number | null): number | null => (seat === null ? null : readSeat(position, seat));
  // Callers get copies, so that they cannot change the game's state.
  const copy = <Shape>(value: object): Shape => structuredClone(value) as Shape;
  const game: Game<Name> = {
    name: position.game.name as Name,
    get turn() {
      return position.turn;
    },
    legalMoves: (seat) => position.legalTexts(seat === undefined ? seat : readSeat(position, seat)),
    play: (move) =>
      withPublicErrors(() => void position.play(parse(text(LIMITS.moveLength), move, msg('library.place.move')))),
    moves: () => position.moveTexts(),
    view: (seat) => copy(position.view(seatOrSpectator(seat))),
    events: (seat) => copy(position.seenBy(seatOrSpectator(seat))),
    outcome: () => copy(position.outcome()),
  };
  internals.set(game, { record, position });
  return game;
}

export function startGame<Name extends GameName>(name: Name, setting: Setting = {}): Game<Name> {
  return withPublicErrors(() => {
    const schema = fields(['seed', 'options', 'start'], 'input.unknownField');
    const { seed = freshSeed(), ...rest } = parse(schema, setting, msg('library.place.setting'));
    return open(checkRecord({ format: RECORD_FORMAT, game: name, seed, ...rest }));
  });
}

/** The game at the end of a record, from the record's text. */
export function readRecord(json: string): { [Name in GameName]: Game<Name> }[GameName] {
  return withPublicErrors(() => open<never>(parseRecord(parse(text(LIMITS.fileBytes), json, msg('place.record')))));
}

/** The text of a game's record. It holds the seed, and so every secret. */
export function writeRecord(game: Game): string {
  return withPublicErrors(() => {
    const { record, position } = internalsOf(game);
    if (!record) throw new InternalError(msg('library.sampleHasNoRecord'));
    return formatRecord({ ...record, moves: position.moveTexts() });
  });
}

/** An independent game in the same position, with the same hidden cards or cubes to come. */
export function copyGame<Name extends GameName>(game: Game<Name>): Game<Name> {
  const { record, position } = withPublicErrors(() => internalsOf(game));
  return gameOf({ record, position: position.copy() });
}

/**
 * A game in which the question's seat has its view, events and legal moves. What that seat cannot know is drawn from
 * `seed`, by default a fresh one. It has no record, and its `moves()` begin here.
 */
export function sampleGame<Name extends GameName>(
  question: Pick<AnyQuestion<View<Name>, GameEvent<Name>, Name>, 'game' | 'seat' | 'view' | 'events'>,
  seed: string | number = freshSeed(),
): Game<Name> {
  return withPublicErrors(() => {
    const asked = parse(fields(), question, msg('library.place.question'));
    const game = findGame(asked.game);
    const rngs = createRngs(readSeed(Number.isFinite(seed) ? String(seed) : seed));
    const sample = SAMPLERS[game.name as GameName];
    const { seat, state, view, events } = sample(
      { seat: asked.seat, view: asked.view, events: asked.events },
      rngs.game,
    );
    const position = new Position(game, { seatCount: game.seatCount(view.options), state, botRng: rngs.bots, events });
    checkSameView(view, position.view(seat));
    return gameOf({ record: null, position });
  });
}

/** The move that a bot would make for a seat, by default the one on turn. Null where it has none, or declines. */
export function askBot(game: Game, level: BotLevel, seat?: number): string | null {
  return withPublicErrors(() => {
    const { position } = internalsOf(game);
    const { ai } = AI_MODULES[`./games/${game.name}/bots/ai.ts`] as { ai: GameAi };
    const bot = ai.bots[parse(choice(BOT_LEVELS), level, msg('library.place.bot'))];
    const observation = position.observe(readSeat(position, seat ?? position.turn ?? 0));
    const move = observation.legal.length > 0 ? bot.choose(observation, position.botRng(observation.seat)) : null;
    return move && position.game.formatMove(move);
  });
}
