import { commaList } from '../../core/message.ts';
import { displayName } from '../../core/perspective.ts';
import { t } from '../../messages/translator.ts';
import type { Evening } from '../../session/evening.ts';

/** The wins alone, for an end screen. */
export function tallyLine({ games, rows }: Evening): string {
  const wins = rows.map(({ name, wins }) => t('tally.wins', { name: displayName(name), wins }));
  return t('tally.line', { games, wins: commaList(wins) });
}

/** The whole tally as text to share: a heading, and a line for each player. */
export function tallyText({ games, rows }: Evening): string[] {
  return [
    t('tally.heading', { games }),
    ...rows.map((row) => t('tally.row', { name: displayName(row.name), wins: row.wins, points: row.points })),
  ];
}
