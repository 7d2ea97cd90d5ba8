import * as v from 'valibot';
import { addDays, dailyDate } from './daily.ts';
import { PointsSchema } from './schemas.ts';
import type { Score } from './scores.ts';

export const DailyResultSchema = v.object({
  date: v.string(),
  id: v.string(),
  score: PointsSchema,
  par: v.optional(PointsSchema),
  /** Whether it is the date's first try, begun on that date. Only those make a streak. */
  counts: v.boolean(),
});

export type DailyResult = v.InferOutput<typeof DailyResultSchema>;

/** The first release did not mark first tries. There an id begins with the day on which its game began. */
function counts({ firstTry, id, ranked, assisted }: Score, date: string, isFirstResult: boolean): boolean {
  return firstTry ?? (ranked || (assisted && isFirstResult && id.startsWith(date.replaceAll('-', ''))));
}

/** One result a date: the try that counts, or else the first to be finished. `scores` are later, and oldest first. */
export function addDailyResults(results: readonly DailyResult[], scores: readonly Score[]): DailyResult[] {
  const byDate = new Map(results.map((result) => [result.date, result]));
  for (const one of scores) {
    const date = dailyDate(one);
    if (date === null) continue;
    const before = byDate.get(date);
    const result = { date, id: one.id, score: one.score, par: one.par, counts: counts(one, date, !before) };
    if (!before || (result.counts && !before.counts)) byDate.set(date, result);
  }
  return [...byDate.values()];
}

/** The current streak may end yesterday, since today's puzzle can still be played. */
export function streaksOf(results: readonly DailyResult[], today: string): { current: number; best: number } {
  const lengths = new Map<string, number>();
  const dates = results.filter((result) => result.counts).map(({ date }) => date);
  for (const date of dates.sort()) lengths.set(date, (lengths.get(addDays(date, -1)) ?? 0) + 1);
  return {
    current: lengths.get(today) ?? lengths.get(addDays(today, -1)) ?? 0,
    best: Math.max(0, ...lengths.values()),
  };
}
