import { expect, test } from 'vitest';
import { puzzleRecord } from '../../../../test/support/records.ts';
import { checkRecord } from '../../../games/list.ts';
import { dailyResult } from './daily-result.ts';

const daily = (moves: string[]) => checkRecord({ ...puzzleRecord({}, moves), seed: 'daily-2030-01-15' });

test('a result has the score and a mark for each move, and no cell or colour', () => {
  expect(dailyResult(daily(['paint c3']))).toEqual(['Huebox daily 2030-01-15: 280 points', '▃']);
  expect(dailyResult(daily(['paint a1', 'power a5']))).toEqual(['Huebox daily 2030-01-15: 200 points', '×*']);
});

test('a result says that it was assisted or a second try', () => {
  expect(dailyResult({ ...daily([]), assisted: true })[0]).toContain('(assisted)');
  expect(dailyResult({ ...daily([]), seedKnown: true })[0]).toContain('(not a first try)');
});
