import { expect, test } from 'vitest';
import { FakeClock } from '../../../../test/support/fake-clock.ts';
import { TurnUpAnimation } from './turned-up.ts';

function turnUp(cards: string[]) {
  const clock = new FakeClock();
  const frames = [];
  const animation = new TurnUpAnimation(clock, () => frames.push(animation.current?.cards.map(({ code }) => code)));
  animation.show([{ kind: 'turned-up', seat: 1, colour: 'green', cards }]);
  return { clock, frames, animation };
}

test('the cards turn over one by one, and then go', async () => {
  const { clock, frames } = turnUp(['b1', '+6', 'g2']);
  await clock.advance(10_000);
  expect(frames).toEqual([['b1'], ['b1', '+6'], ['b1', '+6', 'g2'], undefined]);
});

test('many cards turn over faster', async () => {
  const { clock, animation } = turnUp(new Array(24).fill('b1'));
  await clock.advance(2400);
  expect(animation.current.cards).toHaveLength(24);
});

test('stopping leaves no timer', () => {
  const { clock, animation } = turnUp(['b1', 'g2']);
  animation.stop();
  expect([animation.current, clock.nextDelay]).toEqual([null, null]);
});
