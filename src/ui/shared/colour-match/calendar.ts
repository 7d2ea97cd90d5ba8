import { range } from '../../../core/arrays.ts';
import { formatDate, t, translator } from '../../../messages/translator.ts';
import { type Medal, medalFor } from '../../../session/par.ts';
import { addDays, dailyDate } from '../../../storage/daily.ts';
import { type DailyResult, streaksOf } from '../../../storage/daily-results.ts';
import type { Profile } from '../../../storage/profile.ts';
import { unfinishedDailies } from '../../../storage/saves.ts';
import { readSummary } from '../../../storage/score-summary.ts';

export const WEEK = 7;

export interface Day {
  readonly date: string;
  readonly isFuture: boolean;
  /** Whether its first try is unfinished. That counts for the streak whenever it is finished. */
  readonly isBegun: boolean;
  readonly result: DailyResult | undefined;
  readonly medal: Medal | null;
  /** The date and its result, as a sentence. */
  readonly label: string;
}

export interface Month {
  readonly title: string;
  readonly weekdays: readonly string[];
  /** How many cells of the first week come before the first day. */
  readonly offset: number;
  readonly days: readonly Day[];
  readonly streak: string;
}

export function firstOfMonth(date: string, months = 0): string {
  const first = new Date(`${date.slice(0, 7)}-01`);
  first.setUTCMonth(first.getUTCMonth() + months);
  return first.toISOString().slice(0, 10);
}

function dayOf(date: string, today: string, result: DailyResult | undefined, isBegun: boolean): Day {
  const medal = result ? medalFor(result.score, result.par) : null;
  const label = result
    ? t('daily.day.played', {
        date: formatDate(date),
        points: result.score,
        medal: medal ?? 'none',
        counts: result.counts,
      })
    : t('daily.day.open', { date: formatDate(date), state: isBegun ? 'begun' : date === today ? 'today' : 'none' });
  return { date, isFuture: date > today, isBegun, result, medal, label };
}

/** The month that a date is in. */
export function monthOf({ store, today }: Profile, date: string): Month {
  const { dailies } = readSummary(store);
  const first = firstOfMonth(date);
  const { firstWeekday } = translator().language;
  const begun = unfinishedDailies(store, first.slice(0, 7)).map(dailyDate);
  const dates = range(31)
    .map((day) => addDays(first, day))
    .filter((one) => firstOfMonth(one) === first);
  return {
    title: t('daily.month', { month: first.slice(5, 7), year: first.slice(0, 4) }),
    weekdays: range(WEEK).map((day) => t('daily.weekday', { day: String(((firstWeekday + day - 1) % WEEK) + 1) })),
    offset: (new Date(first).getUTCDay() + WEEK - firstWeekday) % WEEK,
    days: dates.map((one) =>
      dayOf(
        one,
        today,
        dailies.find((result) => result.date === one),
        begun.includes(one),
      ),
    ),
    streak: t('daily.streak', streaksOf(dailies, today)),
  };
}
