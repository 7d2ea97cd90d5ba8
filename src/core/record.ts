import { at } from './arrays.ts';
import { HueboxError, refusalOf } from './errors.ts';
import type { Game } from './game.ts';
import { LIMITS } from './limits.ts';
import { msg } from './message.ts';
import { type Options, readOptionNames, readOptionValues, resolveOptions } from './options.ts';
import { choice, type Fields, fields, integer, isObject, list, parse, text } from './schema.ts';
import { defaultSeats, readSeats, type Seat } from './seats.ts';

export const RECORD_FORMAT = 1;

/** A game: a start and a list of moves. Fields that this release does not know are kept. */
export interface GameRecord {
  readonly format: number;
  readonly game: string;
  readonly seed: string;
  readonly options: Options;
  readonly start?: object;
  readonly id?: string;
  readonly seats?: readonly Seat[];
  readonly moves: readonly string[];
  readonly [field: string]: unknown;
}

/** Thrown for data from a newer release, which must not be treated as corrupt. */
export class NewerFormatError extends HueboxError {}

const RECORD_FIELDS = fields(['format', 'game', 'seed', 'options', 'start', 'id', 'seats', 'moves']);
const FORMAT = integer(1, 1_000_000);
const SHORT_TEXT = text(LIMITS.seedLength);
const ANY_FIELDS = fields();
const MOVES = list(text(LIMITS.moveLength), LIMITS.moves);

export function checkFormat(input: unknown, known: number): void {
  const format = parse(FORMAT, input, '"format"');
  if (format > known) {
    throw new NewerFormatError(msg('record.newerFormat', { format, known }));
  }
}

export function readSeed(input: unknown): string {
  const seed = parse(SHORT_TEXT, Number.isSafeInteger(input) ? String(input) : input, msg('place.seed'));
  if (seed === '') throw new HueboxError(msg('record.emptySeed'));
  return seed;
}

export function gameNamed(games: readonly Game[], input: unknown): Game {
  const names = games.map((game) => game.name);
  const exact = games.find((game) => game.name === input);
  return exact ?? at(games, names.indexOf(parse(choice(names), input, msg('place.game'))));
}

/** A stored record lists every option, so an unknown game or option means a newer release and not corruption. */
export function rejectNewerRecord(games: readonly Game[], input: unknown): void {
  if (!isObject(input) || typeof input.game !== 'string' || !isObject(input.options)) return;
  const unknown = refusalOf(() => readOptionValues(gameNamed(games, input.game).options, input.options));
  if (unknown) throw new NewerFormatError(msg('record.maybeNewer', { cause: unknown }));
}

export function seatsOf(game: Game, { seats, options }: GameRecord): readonly Seat[] {
  return seats ?? defaultSeats(game.seatCount(options));
}

/** Checks everything about a record but whether its moves are legal, which only playing them shows. */
export function readRecord(games: readonly Game[], input: unknown): GameRecord {
  const {
    format,
    game: name,
    seed,
    options,
    start,
    id,
    seats,
    moves,
    ...unknown
  } = parse(RECORD_FIELDS, input, msg('place.record'));
  checkFormat(format, RECORD_FORMAT);
  const game = gameNamed(games, name);
  const setup = readSetup(game, parse(ANY_FIELDS, options ?? {}, '"options"'), start);
  return {
    format: RECORD_FORMAT,
    game: game.name,
    ...(id == null ? {} : { id: parse(SHORT_TEXT, id, '"id"') }),
    seed: readSeed(seed),
    ...setup,
    ...(seats == null ? {} : { seats: readSeats(seats, game.seatCount(setup.options)) }),
    ...unknown,
    moves: parse(MOVES, moves ?? [], ([index]) =>
      typeof index === 'number' ? msg('place.move', { number: index + 1 }) : '"moves"',
    ),
  };
}

function readSetup(game: Game, given: Fields, start: unknown): Pick<GameRecord, 'options' | 'start'> {
  const resolve = (implied: Options): Options =>
    resolveOptions(game.options, { ...implied, ...readOptionNames(game.options, given) });
  return start == null ? { options: resolve({}) } : game.readStart(start, resolve);
}

/** One field a line, so that a record is easy to read and to paste into a bug report. */
export function formatRecord({ moves, ...rest }: GameRecord): string {
  const lines = Object.entries({ ...rest, moves })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `  ${JSON.stringify(name)}: ${JSON.stringify(value)}`);
  // JSON leaves the C1 control characters as they are, and a terminal obeys them.
  const escaped = (character: string): string => `\\u00${character.charCodeAt(0).toString(16)}`;
  return `{\n${lines.join(',\n').replace(/[\u007f-\u009f]/g, escaped)}\n}\n`;
}
