import * as v from 'valibot';
import type { Outcome } from '../core/game.ts';
import { parseJson } from '../core/json.ts';
import { formatRecord, type GameRecord, readRecord, rejectNewerRecord } from '../core/record.ts';
import { checkRecord, GAMES } from '../games/list.ts';
import type { SafeStore } from './safe-store.ts';
import { hasScore, highScores, readScores } from './scores.ts';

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
  /** Present once it is over, so that a list of games need not replay them. */
  readonly outcome?: Outcome;
}

const MetadataSchema = v.object({
  date: v.fallback(v.optional(v.pipe(v.string(), v.isoTimestamp())), undefined),
  outcome: v.fallback(v.optional(v.object({ winners: v.array(v.number()), scores: v.array(v.number()) })), undefined),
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

/** Returns the text that was written. */
export function writeSave(store: SafeStore, save: Save): string {
  const text = formatRecord(save);
  store.write(`${FOLDER}/${save.id}`, text);
  return text;
}

export function removeSave(store: SafeStore, id: string): void {
  store.remove(`${FOLDER}/${id}`);
}

function read(store: SafeStore, id: string, check: (input: unknown) => GameRecord): Save | null {
  const parse = (text: string): GameRecord => {
    const input = parseJson(text);
    rejectNewerRecord(GAMES, input);
    return check(input);
  };
  const record = isSafeId(id) ? store.read(`${FOLDER}/${id}`, parse) : null;
  return record && { ...record, ...v.parse(MetadataSchema, record), id };
}

/** One save, with every move checked. */
export function readSave(store: SafeStore, id: string): Save | null {
  return read(store, id, checkRecord);
}

/** Every save, latest first, without replaying any. */
export function listSaves(store: SafeStore): Save[] {
  const time = ({ date }: Save): number => (date ? Date.parse(date) : 0);
  return store
    .names(FOLDER)
    .flatMap((id) => read(store, id, (input) => readRecord(GAMES, input)) ?? [])
    .sort((first, second) => time(second) - time(first));
}

export function dropOldSaves(store: SafeStore): void {
  if (store.names(FOLDER).length <= PAST_GAMES_KEPT) return;
  const scores = readScores(store);
  const tables = GAMES.flatMap((game) => highScores(game, scores));
  const highScorers = new Set(tables.flatMap(({ best }) => best.map(({ id }) => id)));
  const droppable = listSaves(store).filter(({ outcome, id }) => outcome && !highScorers.has(id));
  for (const { id } of droppable.slice(PAST_GAMES_KEPT)) removeSave(store, id);
}
