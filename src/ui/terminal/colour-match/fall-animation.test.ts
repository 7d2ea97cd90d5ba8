import { expect, test } from 'vitest';
import { FakeClock } from '../../../../test/support/fake-clock.ts';
import { FallAnimation } from './fall-animation.ts';

const BOARD = { width: 3, height: 4, cubes: [] };
const CLEARED = {
  kind: 'cleared',
  cells: [
    { column: 0, row: 3 },
    { column: 0, row: 1 },
  ],
};

test('each cube starts at its old position, and no timer is left after the animation', async () => {
  const clock = new FakeClock();
  const fall = new FallAnimation(clock, () => {});
  const heights = (column: number) => [0, 1, 2, 3].map((row) => fall.offsetOf(column * BOARD.height + row));
  fall.start(BOARD, [CLEARED]);
  expect([heights(0), heights(1)]).toEqual([
    [0, 1, 2, 2],
    [0, 0, 0, 0],
  ]);
  await clock.advance(300);
  expect([heights(0), clock.nextDelay]).toEqual([[0, 0, 0, 0], null]);
});

test('any update ends the animation at once', () => {
  const clock = new FakeClock();
  const fall = new FallAnimation(clock, () => {});
  fall.start(BOARD, [CLEARED]);
  fall.start(BOARD, []);
  expect([fall.isMoving, clock.nextDelay]).toEqual([false, null]);
});
