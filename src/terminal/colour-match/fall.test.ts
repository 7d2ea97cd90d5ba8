import { expect, test } from 'vitest';
import { FakeClock } from '../../../test/support/fake-clock.ts';
import { Fall } from './fall.ts';

const BOARD = { width: 3, height: 4, cubes: [] };
const CLEARED = {
  kind: 'cleared',
  cells: [
    { column: 0, row: 3 },
    { column: 0, row: 1 },
  ],
};

test('each cube starts where it was, and the screen is still once they have landed', async () => {
  const clock = new FakeClock();
  const fall = new Fall(clock, () => {});
  const heights = (column: number) => [0, 1, 2, 3].map((row) => fall.heightOf(column * BOARD.height + row));
  fall.follow(BOARD, [CLEARED]);
  expect([heights(0), heights(1)]).toEqual([
    [0, 1, 2, 2],
    [0, 0, 0, 0],
  ]);
  await clock.advance(300);
  expect([heights(0), clock.nextDelay]).toEqual([[0, 0, 0, 0], null]);
});

test('any input ends the fall at once', () => {
  const clock = new FakeClock();
  const fall = new Fall(clock, () => {});
  fall.follow(BOARD, [CLEARED]);
  fall.follow(BOARD, []);
  expect([fall.isMoving, clock.nextDelay]).toEqual([false, null]);
});
