import { GAMES } from '../../games/list.ts';
import { describeOptions } from '../../messages/game-text.ts';
import { format, t } from '../../messages/translator.ts';
import type { SafeStore } from '../../storage/safe-store.ts';
import { readCheckedSummary } from '../../storage/score-summary.ts';
import { highScores, statistics } from '../../storage/scores.ts';
import { describeScore, describeStatistics } from '../shared/summaries.ts';
import { alignRight } from './screen/width.ts';

export interface ScoreLine {
  readonly indent: string;
  readonly text: string;
  readonly isHeading?: boolean;
}

/** High scores and statistics, for the screen and for `huebox scores`. */
export function scoreLines(store: SafeStore): ScoreLine[] {
  const summary = readCheckedSummary(store);
  return GAMES.flatMap((game) => [
    { indent: '', text: '' },
    { indent: '', text: format(game.title), isHeading: true },
    { indent: '  ', text: describeStatistics(statistics(game, summary.tallies)) },
    ...highScores(game, summary.best).flatMap(({ options, best }) => [
      { indent: '  ', text: t('terminal.scores.highScores', { rules: describeOptions(game, options) }) },
      ...best.map((score, place) => ({
        indent: `${String(place + 1).padStart(5)}. ${alignRight(t('ui.number', { value: score.score }), 9)}   `,
        text: describeScore(score),
      })),
    ]),
  ]).slice(1);
}
