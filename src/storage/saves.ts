import * as v from 'valibot';
import type { Outcome } from '../core/game.ts';
import { formatRecord, type GameRecord, readRecord, rejectNewerRecord, seatsOf } from '../core/record.ts';
import { humanSeats } from '../core/seats.ts';
import { checkRecord, findGame, GAMES, positionOf } from '../games/list.ts';
import { DAILY_PRESET, dailyDate } from './daily.ts';
import type { SafeStore } from './safe-store.ts';
import { CountSchema, checkNumbers, DateSchema, PointsSchema } from './schemas.ts';
import { readSummary } from './score-summary.ts';
import { hasScore } from './scores.ts';

const FOLDER = 'games';
/** Unfinished games and those in a high-score table are kept as well. */
export const PAST_GAMES_KEPT = 200;

/** A record as it is stored. */
export interface Save extends GameRecord {
  readonly id: string;
  /** When it was last played. */
  readonly date?: string;
  readonly assisted?: boolean;
  /** Whether the player could have known the cards or cubes to come. */
  readonly seedKnown?: boolean;
  /** Set on a copy of a finished game whose end was undone. It gets no score of its own. */
  readonly scored?: boolean;
  /** Set on an unfinished game that came from a file. It is kept even with no move. */
  readonly imported?: boolean;
  /** Set on the first try at a daily puzzle, if it was begun on the puzzle's date. */
  readonly firstTry?: boolean;
  /** For a game that was played in a room: the seat that this device had. Its id begins with `room-`. */
  readonly ownSeat?: number;
  /** Present once it is over, so that a list of games need not replay them. */
  readonly outcome?: Outcome;
}

const MetadataSchema = v.object({
  date: v.fallback(v.optional(DateSchema), undefined),
  outcome: v.fallback(
    v.optional(v.object({ winners: v.array(CountSchema), scores: v.array(PointsSchema) })),
    undefined,
  ),
});

/** An id becomes a file's name and part of an address. The hyphen rules out the names that Windows reserves. */
export function isSafeId(id: string | undefined): id is string {
  return id !== undefined && /^[a-z0-9]{1,20}-[a-z0-9-]{1,40}$/.test(id);
}

export function isFreeId(store: SafeStore, id: string): boolean {
  return saveText(store, id) === null && !hasScore(store, id);
}

export function saveText(store: SafeStore, id: string): string | null {
  return store.text(`${FOLDER}/${id}`);
}

export function saveEntry(save: Save): [key: string, text: string] {
  return [`${FOLDER}/${save.id}`, formatRecord(save)];
}

/** Returns the text that was written. */
export function writeSave(store: SafeStore, save: Save): string {
  const [key, text] = saveEntry(save);
  store.write(key, text);
  return text;
}

export function removeSave(store: SafeStore, id: string): void {
  store.remove(`${FOLDER}/${id}`);
}

function read(store: SafeStore, id: string, check: (input: unknown) => GameRecord): Save | null {
  const parse = (text: string): GameRecord => {
    const input = store.parseJson(text);
    rejectNewerRecord(GAMES, input);
    // Earlier releases stored whatever finite numbers an imported record had in fields of its own.
    checkNumbers(input, Number.MAX_VALUE);
    const record = check(input);
    if (record.outcome) checkNumbers({ outcome: record.outcome });
    return record;
  };
  const record = isSafeId(id) ? store.read(`${FOLDER}/${id}`, parse) : null;
  return record && { ...record, ...v.parse(MetadataSchema, record), id };
}

/** One save, with every move checked. */
export function readSave(store: SafeStore, id: string): Save | null {
  return read(store, id, checkRecord);
}

/** The saves with these ids, or every save: latest first, without replaying any. */
export function listSaves(store: SafeStore, ids: readonly string[] = store.names(FOLDER)): Save[] {
  const time = ({ date }: Save): number => (date ? Date.parse(date) : 0);
  return ids
    .flatMap((id) => read(store, id, (input) => readRecord(GAMES, input)) ?? [])
    .sort((first, second) => time(second) - time(first));
}

export function dropOldSaves(store: SafeStore): void {
  const ids = store.names(FOLDER);
  if (ids.length <= PAST_GAMES_KEPT) return;
  // Unfinished games have no limit, so they are ruled out without parsing them.
  const mayBeFinished = ids.filter((id) => saveText(store, id)?.includes('"outcome"'));
  if (mayBeFinished.length <= PAST_GAMES_KEPT) return;
  const highScorers = new Set(readSummary(store).best.map(({ id }) => id));
  const droppable = listSaves(store, mayBeFinished).filter(({ outcome, id }) => outcome && !highScorers.has(id));
  for (const { id } of droppable.slice(PAST_GAMES_KEPT)) removeSave(store, id);
}

/** Drops a game that no person has moved in, unless it is a daily puzzle or was imported. */
export function dropIfUnplayed(store: SafeStore, id: string): void {
  const save = readSave(store, id);
  // Only an imported game has a `start`, and earlier releases did not mark imports.
  if (!save || save.outcome || save.imported || save.start || save.redo || dailyDate(save)) return;
  const game = findGame(save.game);
  const people = humanSeats(seatsOf(game, save));
  if (!save.moves.some((move) => people.includes(game.seatOf(game.parseMove(move))))) removeSave(store, id);
}

export function startsWith(moves: readonly string[], start: readonly string[]): boolean {
  return start.every((move, index) => moves[index] === move);
}

/** For a daily puzzle. The first release did not mark first tries, but only they have an unknown seed. */
export function isFirstTry({ firstTry, seedKnown }: Save): boolean {
  return firstTry === true || !seedKnown;
}

/** Whether an unfinished game is resumed as a date's puzzle, and not by Continue. */
export function isResumedByDate(save: Save, today: string): boolean {
  const date = dailyDate(save);
  return date !== null && date <= today && (isFirstTry(save) || save.options.preset === DAILY_PRESET);
}

/** The unfinished first tries at daily puzzles that were begun in a month, YYYY-MM, or on a date. */
export function unfinishedDailies(store: SafeStore, period: string): Save[] {
  // An id begins with the day on which its game began.
  const ids = store.names(FOLDER).filter((id) => id.startsWith(period.replaceAll('-', '')));
  return listSaves(store, ids).filter((save) => !save.outcome && dailyDate(save) !== null && isFirstTry(save));
}

/** Whether it is unfinished, and would enter the high scores if it ended now. */
export function canBeRanked(save: Save): boolean {
  if (save.outcome || save.seedKnown || save.assisted) return false;
  return humanSeats(seatsOf(findGame(save.game), save)).length === 1;
}

/** The game without its ranking. A first try at a daily puzzle still counts for the streak. */
export function withSeedKnown(save: Save): Save {
  return { ...save, firstTry: dailyDate(save) && isFirstTry(save) ? true : undefined, seedKnown: true };
}

/** Call before a game's seed is shown. Returns the game as it is now stored, which is unranked unless it is over. */
export function revealSeed(store: SafeStore, shown: Save): Save {
  const save = readSave(store, shown.id) ?? shown;
  if (!canBeRanked(save)) return save;
  const unranked = withSeedKnown(save);
  writeSave(store, unranked);
  return unranked;
}

/** A checked record from outside as a save. Its outcome is worked out again, and it is unranked unless it is over. */
export function importedSave(record: GameRecord): Save {
  const position = positionOf(record);
  return {
    ...record,
    id: record.id ?? '',
    seats: seatsOf(position.game, record),
    date: v.parse(MetadataSchema, record).date,
    ...(position.isOver
      ? { outcome: position.outcome() }
      : { outcome: undefined, par: undefined, seedKnown: true, imported: true }),
  };
}
