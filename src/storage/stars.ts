import * as v from 'valibot';
import { integer } from '../core/schema.ts';
import type { SafeStore } from './safe-store.ts';
import { parseDocument } from './schemas.ts';

/** Each level has a key of its own, so that two windows on different levels cannot overwrite each other. */
const FOLDER = 'stars';
const FORMAT = 1;

const NumberSchema = v.pipe(v.string(), v.regex(/^[1-9]\d{0,3}$/));
const CountSchema = integer(1, 3);

/** The best result of each level that has been cleared, by its number. */
export const StarsSchema = v.record(NumberSchema, CountSchema);
export type Stars = Readonly<Record<string, number>>;

const DocumentSchema = v.object({ stars: CountSchema });

function starsOf(store: SafeStore, level: number | string): number {
  return store.read(`${FOLDER}/${level}`, (text) => parseDocument(store, text, FORMAT, DocumentSchema))?.stars ?? 0;
}

export function readStars(store: SafeStore): Stars {
  const levels = store.names(FOLDER).filter((name) => v.is(NumberSchema, name));
  return Object.fromEntries(levels.map((level) => [level, starsOf(store, level)]).filter(([, stars]) => stars));
}

/** Keeps the better result of each level. Returns how many were improved. */
export function mergeStars(store: SafeStore, results: Stars): number {
  const better = Object.entries(results).filter(([level, stars]) => stars > starsOf(store, level));
  for (const [level, stars] of better) {
    store.write(`${FOLDER}/${level}`, `${JSON.stringify({ format: FORMAT, stars })}\n`);
  }
  return better.length;
}
