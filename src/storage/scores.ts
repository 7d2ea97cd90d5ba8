import * as v from 'valibot';
import { at } from '../core/arrays.ts';
import type { Game } from '../core/game.ts';
import type { Options } from '../core/options.ts';
import { formatRules } from '../core/options.ts';
import type { SafeStore } from './safe-store.ts';
import { OptionsSchema, parseDocument } from './schemas.ts';

const FOLDER = 'scores';
const FORMAT = 1;
export const TABLE_LENGTH = 10;

const ScoreSchema = v.object({
  id: v.string(),
  game: v.string(),
  options: OptionsSchema,
  seed: v.string(),
  date: v.pipe(v.string(), v.isoTimestamp()),
  score: v.number(),
  /** Null in a game with no opponent. */
  won: v.nullable(v.boolean()),
  assisted: v.boolean(),
  /** Whether it may enter a high-score table. */
  ranked: v.boolean(),
});

/** How one person's finished game went. */
export type Score = v.InferOutput<typeof ScoreSchema>;

export interface ScoreTable {
  /** The options that its games share. */
  readonly options: Options;
  readonly best: readonly Score[];
}

export interface Statistics {
  readonly games: number;
  readonly meanScore: number;
  /** Null in a game with no opponent. */
  readonly wins: { readonly count: number; readonly streak: number; readonly bestStreak: number } | null;
}

/** Each score has a key of its own, so two windows that finish at once cannot overwrite each other. */
export function writeScore(store: SafeStore, score: Score): void {
  store.write(`${FOLDER}/${score.id}`, `${JSON.stringify({ format: FORMAT, ...score })}\n`);
}

export function hasScore(store: SafeStore, id: string): boolean {
  return store.text(`${FOLDER}/${id}`) !== null;
}

/** Oldest first. */
export function readScores(store: SafeStore): Score[] {
  return store
    .names(FOLDER)
    .flatMap((id) => store.read(`${FOLDER}/${id}`, (text) => parseDocument(text, FORMAT, ScoreSchema)) ?? [])
    .sort((first, second) => Date.parse(first.date) - Date.parse(second.date));
}

/** A table for each set of options that has a ranked score. Of equal scores, the earlier ranks higher. */
export function highScores(game: Game, scores: readonly Score[]): ScoreTable[] {
  const tables = new Map<string, Score[]>();
  for (const score of scores) {
    if (score.game !== game.name || !score.ranked || score.score === 0) continue;
    const rules = [score.options.preset, ...formatRules(game.options, score.options)].join(' ');
    const table = tables.get(rules) ?? [];
    table.push(score);
    tables.set(rules, table);
  }
  return [...tables.values()].map((all) => ({
    options: at(all, 0).options,
    best: all.sort((first, second) => second.score - first.score).slice(0, TABLE_LENGTH),
  }));
}

export function statistics(game: Game, all: readonly Score[]): Statistics {
  const scores = all.filter((score) => score.game === game.name);
  let [total, count, streak, bestStreak] = [0, 0, 0, 0];
  for (const { score, won, assisted } of scores) {
    total += score;
    if (won) count++;
    // An assisted win neither lengthens a streak nor breaks it.
    streak = won ? streak + (assisted ? 0 : 1) : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return {
    games: scores.length,
    meanScore: scores.length === 0 ? 0 : Math.round(total / scores.length),
    wins: scores.some(({ won }) => won !== null) ? { count, streak, bestStreak } : null,
  };
}
