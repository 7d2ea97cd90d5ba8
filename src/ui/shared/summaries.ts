import { subjects } from '../../core/perspective.ts';
import { humanSeats, isOutsideBot } from '../../core/seats.ts';
import { findGame } from '../../games/list.ts';
import { describeOptions } from '../../messages/game-text.ts';
import { formatDate, t } from '../../messages/translator.ts';
import { medalFor } from '../../session/par.ts';
import type { Totals } from '../../storage/backup.ts';
import { calendarDate, dailyDate } from '../../storage/daily.ts';
import type { SafeStore } from '../../storage/safe-store.ts';
import type { Save } from '../../storage/saves.ts';
import { placeOf } from '../../storage/score-summary.ts';
import type { Score, Statistics } from '../../storage/scores.ts';

export function localDate(timestamp: string | undefined): string {
  return timestamp ? calendarDate(Date.parse(timestamp)) : '';
}

/** Undefined for any game but a daily puzzle. */
export function dailyLabel(save: Save): string | undefined {
  const date = dailyDate(save);
  return date ? t('save.daily', { date: formatDate(date), ranked: !save.seedKnown }) : undefined;
}

/** When a score was made, and any medal. A daily puzzle is marked, and has its own date and not that of its end. */
export function describeScore(score: Score): string {
  const daily = dailyDate(score);
  const medal = medalFor(score.score, score.par) ?? 'none';
  return t('scores.when', { date: formatDate(daily ?? localDate(score.date)), isDaily: daily !== null, medal });
}

/** The rules of a saved game in a few words. */
export function describeVariant(save: Save): string {
  const variant = dailyLabel(save) ?? describeOptions(findGame(save.game), save.options);
  return save.id.startsWith('room-') ? t('save.inRoom', { variant }) : variant;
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
export function describeRank(store: SafeStore, save: Save): string | null {
  const { id, game, assisted, seedKnown, seats = [], outcome } = save;
  const [seat, ...others] = humanSeats(seats);
  if (seat === undefined || others.length > 0) return null;
  if (assisted) return t('rank.assisted');
  if (seedKnown && seats.some(isOutsideBot)) return t('rank.outsideBot');
  if (seedKnown) return dailyDate(save) !== null && !save.firstTry ? t('rank.notFirstTry') : t('rank.seedKnown');
  if (seats.length > 1 && !outcome?.winners.includes(seat)) return null;
  const place = placeOf(store, { id, game });
  // In a game for one, the end screen's heading celebrates a record.
  if (place === 1 && seats.length === 1) return t('rank.best');
  return place === null ? null : t('rank.place', { place });
}

export function describeStatistics({ solo, withOpponents }: Statistics): string {
  if (withOpponents.games === 0) return solo.games === 0 ? t('statistics.none') : t('statistics.solo', solo);
  const wins = t('statistics.wins', withOpponents);
  return solo.games === 0 ? wins : t('statistics.both', { solo: t('statistics.solo', solo), wins });
}

/** What importing a backup added, and what it left out. */
export function describeImport({ games, scores, levels, ruleSets }: Totals, skipped: number): string[] {
  return [
    ...(games + scores > 0 ? [t('backup.imported', { games, scores })] : []),
    ...(levels > 0 ? [t('backup.importedStars', { levels })] : []),
    ...(ruleSets > 0 ? [t('backup.importedRuleSets', { ruleSets })] : []),
    ...(games + scores + levels + ruleSets === 0 ? [t('backup.nothingNew')] : []),
    ...(skipped > 0 ? [t('backup.skipped', { count: skipped })] : []),
  ];
}
