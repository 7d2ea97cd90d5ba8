import * as v from 'valibot';
import type { Outcome } from '../engine/game.ts';
import { parseJson } from '../engine/json.ts';
import { formatRecord, type GameRecord, readRecord, refuseLaterAdditions } from '../engine/record.ts';
import { checkRecord, GAMES } from '../games/catalog.ts';
import { hasScore, highScores, readScores } from './scores.ts';
import type { Shelf } from './shelf.ts';

const FOLDER = 'games';
/** Unfinished games and those in a high-score table are kept besides. */
export const PAST_GAMES_KEPT = 200;

/** A record among the saves. */
export interface Save extends GameRecord {
  readonly id: string;
  /** When it was last played. */
  readonly date?: string;
  readonly assisted?: boolean;
  /** Whether the player could have known the cards or cubes to come. */
  readonly seedKnown?: boolean;
  /** Set where it goes on from a finished game whose end was undone. That game's score stands for both. */
  readonly scored?: boolean;
  /** Present once it is over, so that a list of games need not replay them. */
  readonly outcome?: Outcome;
}

const NotesSchema = v.object({
  date: v.fallback(v.optional(v.pipe(v.string(), v.isoTimestamp())), undefined),
  outcome: v.fallback(v.optional(v.object({ winners: v.array(v.number()), scores: v.array(v.number()) })), undefined),
});

/** An id becomes a file's name and part of an address. The hyphen keeps clear of the names that Windows reserves. */
export function isSafeId(id: string | undefined): id is string {
  return id !== undefined && /^[a-z0-9]{1,20}-[a-z0-9-]{1,40}$/.test(id);
}

export function isFreeId(shelf: Shelf, id: string): boolean {
  return saveText(shelf, id) === null && !hasScore(shelf, id);
}

export function saveText(shelf: Shelf, id: string): string | null {
  return shelf.text(`${FOLDER}/${id}`);
}

/** Returns the text that was written. */
export function writeSave(shelf: Shelf, save: Save): string {
  const text = formatRecord(save);
  shelf.write(`${FOLDER}/${save.id}`, text);
  return text;
}

export function removeSave(shelf: Shelf, id: string): void {
  shelf.remove(`${FOLDER}/${id}`);
}

function read(shelf: Shelf, id: string, check: (input: unknown) => GameRecord): Save | null {
  const parse = (text: string): GameRecord => {
    const input = parseJson(text);
    refuseLaterAdditions(GAMES, input);
    return check(input);
  };
  const record = isSafeId(id) ? shelf.read(`${FOLDER}/${id}`, parse) : null;
  return record && { ...record, ...v.parse(NotesSchema, record), id };
}

/** One save, with every move checked. */
export function readSave(shelf: Shelf, id: string): Save | null {
  return read(shelf, id, checkRecord);
}

/** Every save, latest first, without replaying any. */
export function listSaves(shelf: Shelf): Save[] {
  const time = ({ date }: Save): number => (date ? Date.parse(date) : 0);
  return shelf
    .names(FOLDER)
    .flatMap((id) => read(shelf, id, (input) => readRecord(GAMES, input)) ?? [])
    .sort((first, second) => time(second) - time(first));
}

export function dropOldSaves(shelf: Shelf): void {
  if (shelf.names(FOLDER).length <= PAST_GAMES_KEPT) return;
  const scores = readScores(shelf);
  const tables = GAMES.flatMap((game) => highScores(game, scores));
  const highScorers = new Set(tables.flatMap(({ best }) => best.map(({ id }) => id)));
  const droppable = listSaves(shelf).filter(({ outcome, id }) => outcome && !highScorers.has(id));
  for (const { id } of droppable.slice(PAST_GAMES_KEPT)) removeSave(shelf, id);
}
