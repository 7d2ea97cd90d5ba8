import { subjects } from '../../core/perspective.ts';
import { humanSeats } from '../../core/seats.ts';
import { findGame } from '../../games/list.ts';
import { describeOptions } from '../../messages/game-text.ts';
import { t } from '../../messages/translator.ts';
import type { Totals } from '../../storage/backup.ts';
import { calendarDate, dailyDate } from '../../storage/daily.ts';
import type { SafeStore } from '../../storage/safe-store.ts';
import type { Save } from '../../storage/saves.ts';
import { readSummary } from '../../storage/score-summary.ts';
import { highScores, type Statistics } from '../../storage/scores.ts';

export function localDate(timestamp: string | undefined): string {
  return timestamp ? calendarDate(Date.parse(timestamp)) : '';
}

/** Undefined for any game but a daily puzzle. */
export function dailyLabel({ seed, seedKnown }: Save): string | undefined {
  const date = dailyDate(seed);
  return date ? t('save.daily', { date, ranked: !seedKnown }) : undefined;
}

/** The rules of a saved game in a few words. */
export function describeVariant(save: Save): string {
  return dailyLabel(save) ?? describeOptions(findGame(save.game), save.options);
}

/** The state of a saved game: "Iris won", "5,370 points", "unfinished, 12 moves". */
export function describeResult({ outcome, seats = [], moves, assisted }: Save): string {
  const isAssisted = assisted === true;
  if (!outcome) return t('save.unfinished', { moves: moves.length, isAssisted });
  if (outcome.winners.length === 0) return t('save.scored', { points: outcome.scores[0] ?? 0, isAssisted });
  const winners = subjects({ names: seats.map(({ name }) => name), you: null }, outcome.winners);
  return t('save.won', { ...winners, isAssisted });
}

/** A finished game's place among the high scores, or why it has none. A player who lost is told of no place. */
export function describeRank(
  store: SafeStore,
  { id, game, assisted, seedKnown, seats = [], outcome }: Save,
): string | null {
  const [seat, ...others] = humanSeats(seats);
  if (seat === undefined || others.length > 0) return null;
  if (assisted) return t('rank.assisted');
  if (seedKnown) return t('rank.seedKnown');
  if (seats.length > 1 && !outcome?.winners.includes(seat)) return null;
  const places = highScores(findGame(game), readSummary(store).best).map(({ best }) =>
    best.findIndex((score) => score.id === id),
  );
  const place = Math.max(-1, ...places);
  if (place < 0) return null;
  return t('rank.place', { place: place + 1 });
}

export function describeStatistics({ games, meanScore, wins }: Statistics): string {
  if (games === 0) return t('statistics.none');
  if (!wins) return t('statistics.solo', { games, meanScore });
  return t('statistics.wins', { games, wins: wins.count, streak: wins.streak, bestStreak: wins.bestStreak });
}

/** What importing a backup added, and what it left out. */
export function describeImport({ games, scores }: Totals, skipped: number): string[] {
  return [
    games + scores > 0 ? t('backup.imported', { games, scores }) : t('backup.nothingNew'),
    ...(skipped > 0 ? [t('backup.skipped', { count: skipped })] : []),
  ];
}
