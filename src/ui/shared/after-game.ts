// What the end screen of a game on this device offers, in both front ends.

import { t } from '../../messages/translator.ts';
import { dailyDate } from '../../storage/daily.ts';
import { streaksOf } from '../../storage/daily-results.ts';
import { eveningOf } from '../../storage/evening.ts';
import type { Profile } from '../../storage/profile.ts';
import type { Save } from '../../storage/saves.ts';
import { readSummary } from '../../storage/score-summary.ts';
import { describeRank } from './summaries.ts';
import { tallyLine } from './tally.ts';

/** After a daily puzzle it is another try at it. Otherwise the seed is fresh, and the game's own label serves. */
export function nextGame(profile: Profile, finished: Save, hasOutsideBots = false): { label?: string; create(): Save } {
  const date = dailyDate(finished);
  return date === null || date > profile.today
    ? { create: () => profile.rematch(finished, hasOutsideBots) }
    : { label: t('daily.tryAgain'), create: () => profile.daily(date) };
}

/** A finished game's rank, the streak if it has added to one, and the tally at a shared device. */
export function resultNotes({ store, today }: Profile, finished: Save): string[] {
  const rank = describeRank(store, finished);
  const dailies = dailyDate(finished) === null ? [] : readSummary(store).dailies;
  const counts = dailies.some(({ id, counts }) => counts && id === finished.id);
  const evening = eveningOf(finished);
  return [
    ...(evening ? [tallyLine(evening)] : []),
    ...(rank ? [rank] : []),
    ...(counts ? [t('daily.streak', streaksOf(dailies, today))] : []),
  ];
}
