import { expect, test } from 'vitest';
import { sitDown } from '../../../../test/support/device.ts';
import { cardRecord, ONE_OFFICIAL_ROUND } from '../../../../test/support/records.ts';
import { INPUT_GUARD_TIME } from '../controls.ts';
import { LastCardControls } from './controls.ts';

function open(...record: Parameters<typeof cardRecord>) {
  const { table, clock, save } = sitDown(cardRecord(...record));
  return { controls: new LastCardControls(table, clock), clock, moves: () => save().moves };
}

test('the selection starts on a card that fits, and stays where the player puts it', () => {
  const { controls } = open('You Iris*', 'g2 g7 y1 | y2');
  expect(controls.cursor).toBe(1);
  controls.moveCursor(1);
  controls.changePace(1);
  expect(controls.cursor).toBe(2);
});

test("a card played during another seat's turn is dropped, not queued", async () => {
  const { controls, clock, moves } = open('Iris* You', 'r1 y1 y2 | r2 y3');
  controls.play(0);
  await clock.advance(60_000);
  expect(moves()).toEqual(['0 play r1']);
});

test('only what can be done is offered', () => {
  const offered = (...record: Parameters<typeof cardRecord>) =>
    open(...record).controls.actions.map(({ name }) => name);
  expect(offered('You Iris*', 'r1 y1 | y2')).toEqual([]);
  expect(offered('You Iris*', 'r1 y1 | y2', ONE_OFFICIAL_ROUND)).toEqual(['draw', 'call']);
  expect(offered('You Iris*', 'r1 y1 | y2', ONE_OFFICIAL_ROUND, { moves: ['0 draw'] })).toEqual(['pass']);
  expect(offered('Iris* You', '+4 y1 | y2', ONE_OFFICIAL_ROUND, { moves: ['0 play +4 red'] })).toEqual([
    'draw',
    'challenge',
    'catch',
  ]);
  expect(offered('Iris* You', 'y1 | r7 y2', { preset: 'party' })).toEqual(['jump']);
});

test('the computers wait while a challenged hand is shown', async () => {
  const { controls, clock, moves } = open('Iris* You', '+4 y1 y3 | y2', ONE_OFFICIAL_ROUND, {
    moves: ['0 play +4 yellow'],
  });
  controls.actions.find(({ name }) => name === 'challenge').run();
  await clock.advance(60_000);
  expect([controls.reveal.hand.toSorted(), moves().length]).toEqual([['y1', 'y3'], 2]);
  controls.dismiss();
  await clock.advance();
  expect(moves()).toHaveLength(3);
});

test('a key repeated from play presses no button of the end screen', async () => {
  const { controls, clock } = open('You Iris*', 'r1 | y2');
  let presses = 0;
  controls.play();
  for (let hammered = 0; hammered < 10; hammered++) {
    await clock.advance(INPUT_GUARD_TIME / 2);
    controls.whenAcceptingInput(() => presses++);
  }
  expect(presses).toBe(0);
  await clock.advance(INPUT_GUARD_TIME);
  controls.whenAcceptingInput(() => presses++);
  expect(presses).toBe(1);
});
