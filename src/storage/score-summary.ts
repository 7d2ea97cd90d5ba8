// What the screens need of the scores, kept so that they do not read them all. The scores stay the only source.
//
// A stored summary is used only if two checks pass, and is rebuilt otherwise:
// - Its stamp is that of the folder of scores. This detects an older release, an import and a kill.
// - It includes every score that has a marker. A window leaves one before it writes a score, and the next to include
//   that score removes it. This detects two windows that finish at once, where one's stamp covers the other's score.

import * as v from 'valibot';
import { refusalOf } from '../core/errors.ts';
import { findGame, GAMES } from '../games/list.ts';
import { addDailyResults, DailyResultSchema } from './daily-results.ts';
import type { SafeStore } from './safe-store.ts';
import { CountSchema } from './schemas.ts';
import {
  addToTally,
  hasScore,
  highScores,
  readScores,
  SCORES_FOLDER,
  type Score,
  ScoreSchema,
  TallySchema,
  writeScore,
} from './scores.ts';

const KEY = 'cache/scores';
const MARKERS = 'new-scores';
/** Raise it whenever the same scores would give another summary, as when the ranking changes. */
const VERSION = 4;
/** Fewer scores than this are quick to read, and get no stored summary. */
export const SUMMARY_FROM = 50;

const SummarySchema = v.object({
  version: v.literal(VERSION),
  stamp: v.nullable(v.string()),
  /** The ids of the included scores that have a marker. */
  marked: v.array(v.string()),
  count: CountSchema,
  /** By game. */
  tallies: v.array(TallySchema),
  /** The scores that are in a high-score table, table by table. */
  best: v.array(ScoreSchema),
  dailies: v.array(DailyResultSchema),
});

type Summary = v.InferOutput<typeof SummarySchema>;

const EMPTY: Summary = { version: VERSION, stamp: null, marked: [], count: 0, tallies: [], best: [], dailies: [] };

/** `scores` are later than those in the summary, and oldest first. */
function extend(summary: Summary, scores: readonly Score[]): Summary {
  const tallies = new Map(summary.tallies.map((tally) => [tally.game, tally]));
  for (const score of scores) tallies.set(score.game, addToTally(tallies.get(score.game), score));
  const dailies = addDailyResults(summary.dailies, scores);
  const candidates = [...summary.best, ...scores];
  const best = GAMES.flatMap((game) => highScores(game, candidates)).flatMap((table) => table.best);
  return { ...summary, count: summary.count + scores.length, tallies: [...tallies.values()], best, dailies };
}

/** A damaged summary gives no notice, since nothing is lost with it. */
function readStored(store: SafeStore): Summary | null {
  try {
    return v.parse(SummarySchema, JSON.parse(store.text(KEY) ?? ''));
  } catch {
    return null;
  }
}

function writeStored(store: SafeStore, summary: Summary): void {
  if (summary.stamp !== null) refusalOf(() => store.writeCopy(KEY, `${JSON.stringify(summary)}\n`));
}

function isCurrent(store: SafeStore, { stamp, marked }: Summary): boolean {
  if (stamp === null || stamp !== store.stamp(SCORES_FOLDER)) return false;
  return store.names(MARKERS).every((id) => marked.includes(id) || !hasScore(store, id));
}

/** Reads every score. The result has no stamp unless it is stored. */
export function rebuildSummary(store: SafeStore): Summary {
  const stamp = store.stamp(SCORES_FOLDER);
  const marked = store.names(MARKERS).filter((id) => hasScore(store, id));
  const scores = readScores(store);
  // A score that could not be read now may be readable next time.
  const isStored = scores.length >= SUMMARY_FROM && scores.length === store.names(SCORES_FOLDER).length;
  const summary = extend({ ...EMPTY, stamp: isStored ? stamp : null, marked }, scores);
  writeStored(store, summary);
  return summary;
}

/** Takes the same time however many scores there are, unless it has to rebuild. */
export function readSummary(store: SafeStore): Summary {
  const stored = readStored(store);
  return stored && isCurrent(store, stored) ? stored : rebuildSummary(store);
}

/** Also counts the scores, which detects one that an older release wrote at the same moment as this one. */
export function readCheckedSummary(store: SafeStore): Summary {
  const summary = readSummary(store);
  return summary.stamp === null || summary.count === store.names(SCORES_FOLDER).length
    ? summary
    : rebuildSummary(store);
}

/** A finished game's place in its high-score table, from 1. Null if it has none. */
export function placeOf(store: SafeStore, { id, game }: Pick<Score, 'id' | 'game'>): number | null {
  const tables = highScores(findGame(game), readSummary(store).best);
  return Math.max(0, ...tables.map(({ best }) => best.findIndex((score) => score.id === id) + 1)) || null;
}

export function addScore(store: SafeStore, score: Score): void {
  // A game that was killed between its score and its save ends a second time, and replaces its score.
  const summary = hasScore(store, score.id) ? null : readSummary(store);
  if (!summary?.stamp) {
    writeScore(store, score);
    if (store.text(KEY) !== null) store.remove(KEY);
    return;
  }
  store.write(`${MARKERS}/${score.id}`, '{}\n');
  writeScore(store, score);
  writeStored(store, {
    ...extend(summary, [score]),
    stamp: store.stamp(SCORES_FOLDER),
    marked: [...summary.marked, score.id],
  });
  for (const id of summary.marked) store.remove(`${MARKERS}/${id}`);
}
