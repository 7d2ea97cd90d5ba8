import * as v from 'valibot';
import type { Game } from '../core/game.ts';
import type { Options } from '../core/options.ts';
import { formatRules, presetNames, presetOptions } from '../core/options.ts';
import type { SafeStore } from './safe-store.ts';
import { CountSchema, DateSchema, OptionsSchema, PointsSchema, parseDocument } from './schemas.ts';

export const SCORES_FOLDER = 'scores';
const FORMAT = 1;
export const TABLE_LENGTH = 10;

/** Fields that this release does not know are kept, so that they go along with an export. */
export const ScoreSchema = v.looseObject({
  id: v.string(),
  game: v.string(),
  options: OptionsSchema,
  seed: v.string(),
  date: DateSchema,
  score: PointsSchema,
  /** Null in a game with no opponent. */
  won: v.nullable(v.boolean()),
  assisted: v.boolean(),
  /** Whether it may enter a high-score table. */
  ranked: v.boolean(),
  /** The par that was shown, so that a later release's bots change no medal. */
  par: v.optional(PointsSchema),
  /** In a daily puzzle: whether this was the date's first try, begun on that date. */
  firstTry: v.optional(v.boolean()),
});

/** How one person's finished game went. */
export type Score = v.InferOutput<typeof ScoreSchema>;

/** The running totals of one game's scores. */
export const TallySchema = v.object({
  game: v.string(),
  soloGames: CountSchema,
  soloPoints: CountSchema,
  /** Those with opponents. */
  games: CountSchema,
  wins: CountSchema,
  streak: CountSchema,
  bestStreak: CountSchema,
});

type Tally = v.InferOutput<typeof TallySchema>;

const NO_GAMES: Tally = { game: '', soloGames: 0, soloPoints: 0, games: 0, wins: 0, streak: 0, bestStreak: 0 };

export interface ScoreTable {
  /** The options that its games share. */
  readonly options: Options;
  readonly best: readonly Score[];
}

export interface Statistics {
  readonly solo: { readonly games: number; readonly meanScore: number };
  readonly withOpponents: Pick<Tally, 'games' | 'wins' | 'streak' | 'bestStreak'>;
}

/** Each score has a key of its own, so two windows that finish at once cannot overwrite each other. */
export function scoreEntry(score: Score): [key: string, text: string] {
  const { format: _, ...fields } = score;
  return [`${SCORES_FOLDER}/${score.id}`, `${JSON.stringify({ format: FORMAT, ...fields })}\n`];
}

export function writeScore(store: SafeStore, score: Score): void {
  store.write(...scoreEntry(score));
}

export function hasScore(store: SafeStore, id: string): boolean {
  return store.text(`${SCORES_FOLDER}/${id}`) !== null;
}

/** Every score, oldest first. This is slow with a long history: screens use `readSummary`. */
export function readScores(store: SafeStore): Score[] {
  return store
    .names(SCORES_FOLDER)
    .flatMap(
      (id) => store.read(`${SCORES_FOLDER}/${id}`, (text) => parseDocument(store, text, FORMAT, ScoreSchema)) ?? [],
    )
    .map(({ format: _, ...score }) => ({ score, time: Date.parse(score.date) }))
    .sort((first, second) => first.time - second.time)
    .map(({ score }) => score);
}

/**
 * A table for each set of options that has a ranked score. Of equal scores, the earlier ranks higher.
 * A score of 0 counts only where the lower score wins.
 */
export function highScores(game: Game, scores: readonly Score[]): ScoreTable[] {
  const tables = new Map<string, { options: Options; all: Score[] }>();
  const presets: readonly unknown[] = presetNames(game.options);
  for (const score of scores) {
    // A later release may have more presets.
    if (score.game !== game.name || !score.ranked || !presets.includes(score.options.preset)) continue;
    const preset = String(score.options.preset);
    const rules = [preset, ...formatRules(game.options, score.options)].join(' ');
    // A score from before an option existed does not name it.
    const table = tables.get(rules) ?? {
      options: { ...presetOptions(game.options, preset), ...score.options },
      all: [],
    };
    if (score.score === 0 && !game.lowerScoreWins?.(table.options)) continue;
    table.all.push(score);
    tables.set(rules, table);
  }
  return [...tables.values()].map(({ options, all }) => {
    const sign = game.lowerScoreWins?.(options) ? 1 : -1;
    return { options, best: all.sort((first, second) => sign * (first.score - second.score)).slice(0, TABLE_LENGTH) };
  });
}

export function addToTally(tally: Tally | undefined, { game, score, won, assisted }: Score): Tally {
  const before = tally ?? NO_GAMES;
  if (won === null) return { ...before, game, soloGames: before.soloGames + 1, soloPoints: before.soloPoints + score };
  // An assisted win neither lengthens a streak nor breaks it.
  const streak = won ? before.streak + (assisted ? 0 : 1) : 0;
  return {
    ...before,
    game,
    games: before.games + 1,
    wins: before.wins + (won ? 1 : 0),
    streak,
    bestStreak: Math.max(before.bestStreak, streak),
  };
}

export function statistics(game: Game, tallies: readonly Tally[]): Statistics {
  const { soloGames, soloPoints, games, wins, streak, bestStreak } =
    tallies.find((tally) => tally.game === game.name) ?? NO_GAMES;
  return {
    solo: { games: soloGames, meanScore: soloGames === 0 ? 0 : Math.round(soloPoints / soloGames) },
    withOpponents: { games, wins, streak, bestStreak },
  };
}
