import { describeStatistics, localDate } from '../controls/summaries.ts';
import { grouped } from '../engine/text.ts';
import { GAMES } from '../games/catalog.ts';
import { highScores, readScores, statistics } from '../storage/scores.ts';
import type { Shelf } from '../storage/shelf.ts';

export interface ScoreLine {
  readonly indent: string;
  readonly text: string;
  readonly isHeading?: boolean;
}

/** High scores and statistics, for the screen and for `huebox scores`. */
export function scoreLines(shelf: Shelf): ScoreLine[] {
  const scores = readScores(shelf);
  return GAMES.flatMap((game) => [
    { indent: '', text: '' },
    { indent: '', text: game.title, isHeading: true },
    { indent: '  ', text: describeStatistics(statistics(game, scores)) },
    ...highScores(game, scores).flatMap(({ rules, best }) => [
      { indent: '  ', text: `High scores: ${rules}` },
      ...best.map(({ score, date }, place) => ({
        indent: `${String(place + 1).padStart(5)}. ${grouped(score).padStart(9)}   `,
        text: localDate(date),
      })),
    ]),
  ]).slice(1);
}
