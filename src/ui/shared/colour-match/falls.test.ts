import { expect, test } from 'vitest';
import { parseBoard } from '../../../games/colour-match/rules/board.ts';
import { fallsOf } from './falls.ts';

const falls = (before: string, after: string, removed: number[][]) =>
  fallsOf(
    parseBoard(before.split(' ')),
    parseBoard(after.split(' ')),
    removed.map(([column, row]) => ({ column, row })),
  )
    .map(({ rows, columns }) => `${rows}${columns}`)
    .join(' ');

test('cubes fall into the gaps, and new ones come from above the top', () => {
  expect(
    falls('RS YS RS BS', 'PS PS YS BS', [
      [0, 1],
      [0, 3],
    ]),
  ).toBe('00 10 20 20 00 00 00 00');
});

test('without refills an empty column closes, and an empty cell stays at rest', () => {
  expect(
    falls('.RB YRR', '... YB.', [
      [1, 0],
      [1, 1],
      [2, 0],
    ]),
  ).toBe('00 00 11 00 00 00');
});
