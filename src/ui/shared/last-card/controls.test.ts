import { expect, test } from 'vitest';
import { device, sitDown } from '../../../../test/support/device.ts';
import { cardRecord, ONE_OFFICIAL_ROUND } from '../../../../test/support/records.ts';
import { lastCard } from '../../../games/last-card/game.ts';
import { LocalSession } from '../../../storage/local-session.ts';
import { INPUT_GUARD_TIME } from '../controls.ts';
import { LastCardControls } from './controls.ts';
import { scoreSheet } from './text.ts';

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

test('a challenged hand does not outlast an undo', async () => {
  const record = cardRecord('Iris* You', '+4 r1 y1 | y3 y4', { preset: 'official' }, { moves: ['0 play +4 blue'] });
  const { table, clock } = sitDown(record);
  const controls = new LastCardControls(table, clock);
  await table.move('1 challenge');
  expect(controls.reveal).toMatchObject({ bluff: true });
  table.undo();
  expect(controls.reveal).toBeNull();
});

test('the sheet at the end of a match tells the last round from the total', async () => {
  const record = cardRecord('You Iris*', 'r1 | y3 wild', { preset: 'official', target: 50 });
  const { table } = sitDown(record);
  await table.move('0 play r1');
  expect(scoreSheet(table.snapshot).reason).toBe(
    'You have no cards left. The last round gave 53 points; the winning total is 53.',
  );
});

test.each(['hint', 'undo'] as const)('the first %s of a ranked game asks, and no later one does', async (kind) => {
  const { profile, clock } = device();
  const { table } = new LocalSession(profile, profile.create(lastCard));
  const controls = new LastCardControls(table, clock);
  await clock.advance(60_000);
  await table.move(table.snapshot.legal[0]);
  await clock.advance(60_000);
  const requests = [];
  controls.assist(kind, (request) => requests.push(request));
  expect([requests.length, table.snapshot.assisted]).toEqual([1, false]);
  requests[0].confirm();
  expect(table.snapshot.assisted).toBe(true);
  controls.assist('hint', (request) => requests.push(request));
  expect(requests).toHaveLength(1);
});

test('a picker names the card that it is for', () => {
  const { controls } = open('You Iris*', '+4 y1 y2 | y3', ONE_OFFICIAL_ROUND);
  controls.play(2);
  expect(controls.picker.card.code).toBe('+4');
});

test('picked cards are played in one action, in the order of picking', async () => {
  const { controls, moves } = open('You Iris*', 'r5 y5 g5 b1 b2 | y3', { multiPlay: true });
  const press = (name: string) => controls.actions.find((action) => action.name === name).run();
  const pick = (code: string) => controls.play(controls.view.hand.indexOf(code));
  press('pick');
  for (const code of ['g5', 'y5']) pick(code);
  expect(moves()).toEqual([]);
  press('play-picked');
  await expect.poll(moves).toEqual(['0 play r5 more', '0 play g5 more', '0 play y5']);
});
