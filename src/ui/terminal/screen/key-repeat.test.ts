import { expect, test } from 'vitest';
import { FakeClock } from '../../../../test/support/fake-clock.ts';
import { suppressKeyRepeat } from './key-repeat.ts';

async function pressesFrom(key: string, gaps: number[]) {
  const clock = new FakeClock();
  let presses = 0;
  const press = suppressKeyRepeat(clock, () => presses++);
  for (const gap of [0, ...gaps]) {
    await clock.advance(gap);
    press(key);
  }
  await clock.advance(1000);
  return presses;
}

const held = (delay: number, gap: number) => [delay, ...new Array(20).fill(gap)];

test.each([' ', 'enter', 'p'])('a held "%s" makes one move, at the usual settings of each system', async (key) => {
  for (const gaps of [held(660, 40), held(500, 83), held(250, 33)]) expect(await pressesFrom(key, gaps)).toBe(1);
});

test('arrows repeat', async () => {
  expect(await pressesFrom('left', held(500, 30))).toBe(22);
});

test('quick presses all count', async () => {
  expect(await pressesFrom('enter', [150, 200, 900, 300])).toBe(5);
});
