// The library. Every export is a promise for good, so there are few.
import type { Question as AnyQuestion } from './coach/question.ts';
import type { ColourMatchEvent } from './colour-match/events.ts';
import type { ColourMatchView } from './colour-match/view.ts';
import { LEVELS, type Level } from './engine/bot.ts';
import { HueboxError } from './engine/errors.ts';
import { readChoice, readInteger, readOnlyFields, readText } from './engine/fields.ts';
import { LIMITS } from './engine/limits.ts';
import type { Position } from './engine/position.ts';
import { formatRecord, type GameRecord, RECORD_FORMAT } from './engine/record.ts';
import { brainOf } from './games/brains.ts';
import { checkRecord, parseRecord, positionOf } from './games/catalog.ts';
import type { LastCardEvent } from './last-card/events.ts';
import type { LastCardView } from './last-card/view.ts';
import { freshSeed } from './system/random.ts';

export { HueboxError, type Level };

interface Games {
  'last-card': { view: LastCardView; event: LastCardEvent };
  'colour-match': { view: ColourMatchView; event: ColourMatchEvent };
}

export type GameName = keyof Games;
export type View<Name extends GameName = GameName> = Games[Name]['view'];
export type GameEvent<Name extends GameName = GameName> = Games[Name]['event'];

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

/** What `huebox sim` asks a bot that is a module or a program. */
export type Question<Name extends GameName = GameName> = AnyQuestion<View<Name>, GameEvent<Name>>;

/** A record's `seed`, `options` and `start`. Without a seed, a fresh one deals. */
export interface Setting {
  readonly seed?: string;
  readonly options?: Readonly<Record<string, string | number | boolean>>;
  readonly start?: object;
}

const insides = new WeakMap<Game, { record: GameRecord; position: Position }>();

function insideOf(game: Game): { record: GameRecord; position: Position } {
  const inside = insides.get(game);
  if (!inside) throw new HueboxError('That is not a game. Get one from startGame or readRecord.');
  return inside;
}

function readSeat(position: Position, seat: unknown): number {
  return readInteger('The seat', seat, 0, position.seatCount - 1);
}

function open<Name extends GameName>(record: GameRecord): Game<Name> {
  const position = positionOf(record);
  const onlooker = (seat: number | null): number | null => (seat === null ? null : readSeat(position, seat));
  // What is handed out is a copy, so that changing it cannot change the game.
  const copy = <Shape>(value: object): Shape => structuredClone(value) as Shape;
  const game: Game<Name> = {
    name: record.game as Name,
    get turn() {
      return position.turn;
    },
    legalMoves: (seat) => position.legalTexts(seat === undefined ? seat : readSeat(position, seat)),
    play: (move) => void position.play(readText('A move', move, LIMITS.moveLength)),
    moves: () => position.moveTexts(),
    view: (seat) => copy(position.view(onlooker(seat))),
    events: (seat) => copy(position.seenBy(onlooker(seat))),
    outcome: () => copy(position.outcome()),
  };
  insides.set(game, { record, position });
  return game;
}

export function startGame<Name extends GameName>(name: Name, setting: Setting = {}): Game<Name> {
  const { seed = freshSeed(), ...rest } = readOnlyFields('The setting', setting, ['seed', 'options', 'start']);
  return open(checkRecord({ format: RECORD_FORMAT, game: name, seed, ...rest }));
}

/** The game at the end of a record, from the record's text. */
export function readRecord(text: string): Game<'last-card'> | Game<'colour-match'> {
  return open<'last-card'>(parseRecord(readText('A record', text, LIMITS.fileBytes)));
}

/** The text of a game's record. It holds the seed, and so every secret. */
export function writeRecord(game: Game): string {
  const { record, position } = insideOf(game);
  return formatRecord({ ...record, moves: position.moveTexts() });
}

/** The move that a bot would make for a seat, by default the one on turn. Null where it has none, or lets it go. */
export function askBot(game: Game, level: Level, seat?: number): string | null {
  const { position } = insideOf(game);
  const bot = brainOf(position.game).bots[readChoice('The bot', level, LEVELS)];
  const sight = position.sight(readSeat(position, seat ?? position.turn ?? 0));
  const move = sight.legal.length > 0 ? bot.choose(sight, position.botChance(sight.seat)) : null;
  return move && position.game.formatMove(move);
}
