import { expect, test } from 'vitest';
import { FakeClock } from '../../../../test/support/fake-clock.ts';
import { FallAnimation } from './fall-animation.ts';

const FALL = { rows: 2, columns: 1 };

test('a cube starts at its old position, and no timer is left after the animation', async () => {
  const clock = new FakeClock();
  const fall = new FallAnimation(clock, () => {});
  fall.start([FALL]);
  expect(fall.offsetOf(0)).toEqual(FALL);
  await clock.advance(300);
  expect([fall.offsetOf(0), clock.nextDelay]).toEqual([{ rows: 0, columns: 0 }, null]);
});

test('any update ends the animation at once', () => {
  const clock = new FakeClock();
  const fall = new FallAnimation(clock, () => {});
  fall.start([FALL]);
  fall.start([]);
  expect([fall.isMoving, clock.nextDelay]).toEqual([false, null]);
});
