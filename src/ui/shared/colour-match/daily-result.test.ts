import { expect, test } from 'vitest';
import { checkRecord } from '../../../games/list.ts';
import { dailyResult } from './daily-result.ts';

const daily = (moves: string[]) =>
  checkRecord({ format: 1, game: 'colour-match', options: { preset: 'daily' }, seed: 'daily-2030-01-15', moves });

test('a result has the score and a mark for each move, and no cell or colour', () => {
  const played = daily(['paint c3', 'paint d4', 'paint e5', 'power a5']);
  expect(dailyResult({ ...played, par: 1000 })).toMatchInlineSnapshot(`
    [
      "Huebox daily 2030-01-15: 700 points, silver",
      "××▂*",
    ]
  `);
});

test('a result says that it was assisted or a second try', () => {
  expect(dailyResult({ ...daily([]), assisted: true })[0]).toContain('(assisted)');
  expect(dailyResult({ ...daily([]), seedKnown: true })[0]).toContain('(not ranked)');
});
