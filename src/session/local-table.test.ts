import { describe, expect, test } from 'vitest';
import { sitDown } from '../../test/support/device.ts';
import { inEnglish } from '../../test/support/english.ts';
import { cardRecord, ONE_OFFICIAL_ROUND, puzzleRecord } from '../../test/support/records.ts';
import { LocalSession } from '../storage/local-session.ts';
import { readSave } from '../storage/saves.ts';
import { REACTION_TIME } from './computers.ts';

const PARTY = { preset: 'party' };

describe('computers', () => {
  const record = cardRecord('Iris* Coral* You', 'r1 y1 y2 | r2 y3 y4 | r3 y5');

  test('move one at a time, each after the pace', async () => {
    const { table, clock } = sitDown(record, { pace: 500 });
    await clock.advance(499);
    expect(table.snapshot.position).toBe(0);
    await clock.advance(1);
    expect(table.snapshot.position).toBe(1);
    await clock.advance(500);
    expect(table.snapshot).toMatchObject({ turn: 2, busy: false, legal: ['2 play r3'] });
  });

  test('never play for a person, not even a forced card', async () => {
    const { table, clock } = sitDown(record);
    await clock.advance(60_000);
    expect(table.snapshot.position).toBe(2);
    expect(clock.nextDelay).toBeNull();
  });

  test('do not move while the table is paused, or after it is closed', async () => {
    const { table, clock } = sitDown(record);
    table.setPaused(true);
    expect(clock.nextDelay).toBeNull();
    table.setPaused(false);
    await clock.advance();
    table.close();
    await clock.advance(60_000);
    expect(table.snapshot.position).toBe(1);
  });

  test('have seats that a person cannot move for', async () => {
    await expect(inEnglish(() => sitDown(record).table.move('0 play r1'))).rejects.toThrow("That is Iris's seat.");
  });

  test('have each move saved before listeners are notified', async () => {
    const { table, clock, profile, save } = sitDown(record);
    const stored = [];
    table.subscribe(() => stored.push(readSave(profile.store, save().id).moves));
    await clock.advance(60_000);
    expect(stored).toEqual([['0 play r1'], ['0 play r1', '1 play r2']]);
  });
});

describe('a race', () => {
  const forgetful = cardRecord('You Iris*', 'r1 y1 | r2 y3 y4', ONE_OFFICIAL_ROUND);

  test('gives a person the reaction time to call, at any pace', async () => {
    const { table, clock } = sitDown(forgetful, { pace: 0 });
    await table.move('0 play r1');
    await clock.advance(REACTION_TIME - 1);
    expect(table.snapshot.legal).toEqual(['0 call']);
    await table.move('0 call');
    expect(clock.nextDelay).toBe(0);
  });

  test('gives a person the reaction time to catch, and to jump in', () => {
    const toCatch = cardRecord('Iris* Coral* You', 'r1 y1 | y3 y4 | y5', ONE_OFFICIAL_ROUND, { moves: ['0 play r1'] });
    const toJump = cardRecord('Iris* You', 'y1 y2 | r7 y3', PARTY);
    for (const record of [toCatch, toJump]) expect(sitDown(record, { pace: 0 }).clock.nextDelay).toBe(REACTION_TIME);
  });

  test('waits for `proceed` when `asksAboutRaces` is set', async () => {
    const { table, clock } = sitDown(forgetful, { pace: 0, asksAboutRaces: true });
    await table.move('0 play r1');
    await clock.advance(60_000);
    expect(table.snapshot).toMatchObject({ wait: { for: 'race' }, position: 1 });
    table.proceed();
    await clock.advance();
    expect(table.snapshot.position).toBe(2);
  });

  test.each([
    ['a computer', 'Iris* Coral* You'],
    ['another person', 'Iris* Ada Bo'],
  ])('takes as long whether or not %s holds the card to jump in with', (_, seats) => {
    const deals = ['y1 y2 | r7 y3 | y5', 'y1 y2 | g7 y3 | y5'];
    const [withTwin, without] = deals.map((hands) => sitDown(cardRecord(seats, hands, PARTY), { pace: 100 }));
    expect(withTwin.clock.nextDelay).toBe(without.clock.nextDelay);
    expect(withTwin.table.snapshot).toEqual(without.table.snapshot);
  });
});

describe('undo', () => {
  test('restores the same cubes, and marks the game as assisted', async () => {
    const { table, save } = sitDown(puzzleRecord());
    const start = table.snapshot.view;
    await table.move('paint c3');
    const after = table.snapshot.view;
    expect(save().assisted).toBeUndefined();
    table.undo();
    expect(table.snapshot).toMatchObject({ view: start, assisted: true, canUndo: false, canRedo: true });
    await table.move('paint c3');
    expect(table.snapshot.view).toEqual(after);
    expect(save().assisted).toBe(true);
  });

  test("goes back past the computers' replies, and redo restores them", async () => {
    const { table, clock, save } = sitDown(cardRecord('You Iris*', 'r1 r3 y1 | r2 y3 y4'));
    await table.move('0 play r1');
    await clock.advance();
    table.undo();
    expect(save().moves).toEqual([]);
    table.redo();
    expect(save().moves).toEqual(['0 play r1', '1 play r2']);
    table.undo();
    await table.move('0 play r3');
    expect(table.snapshot.canRedo).toBe(false);
  });

  test('keeps redo through a reload, and ignores stored redo moves that are illegal', async () => {
    const { table, save, profile } = sitDown(puzzleRecord());
    await table.move('paint c3');
    table.undo();
    const stored = readSave(profile.store, save().id);
    expect(new LocalSession(profile, { ...stored, id: 'other-game', redo: ['paint z9'] }).table.snapshot.canRedo).toBe(
      false,
    );
    const reopened = new LocalSession(profile, stored);
    reopened.table.redo();
    expect(reopened.save()).toMatchObject({ moves: ['paint c3'], redo: undefined });
  });

  test('keeps the log of a long game', async () => {
    const { table } = sitDown(cardRecord('You Iris*', 'y1 | y2', ONE_OFFICIAL_ROUND, { moves: turnsOfDrawing(9) }));
    const { log } = table.snapshot;
    await table.move('0 draw');
    table.undo();
    expect(table.snapshot.log).toEqual(log);
    expect(log).toHaveLength(30);
  });

  function turnsOfDrawing(count: number) {
    return Array.from({ length: count }, () => ['0 draw', '0 pass', '1 draw', '1 pass']).flat();
  }
});

test('a hint is a legal move, and marks the game as assisted', async () => {
  const { table, save } = sitDown(puzzleRecord());
  expect(table.snapshot.legal).toContain((await table.hint()).move);
  expect(save().assisted).toBe(true);
});

test('the seed stays out of the snapshot until the game is over', async () => {
  const { table } = sitDown({ ...puzzleRecord({ moves: 1 }), seed: 'the secret' });
  expect(JSON.stringify(table.snapshot)).not.toContain('the secret');
  await table.move('paint c3');
  expect(table.snapshot.record.seed).toBe('the secret');
});

test('where people share a device, no hand shows until its player is ready, and nobody can undo', async () => {
  const { table } = sitDown(cardRecord('Ada Bo', 'r1 y1 | r2 y3'));
  expect(table.snapshot).toMatchObject({ wait: { for: 'handover', seat: 0 }, view: { hand: [] }, legal: [] });
  table.proceed();
  expect(table.snapshot.view.hand).toEqual(['r1', 'y1']);
  await table.move('0 play r1');
  expect(table.snapshot).toMatchObject({ wait: { for: 'handover', seat: 1 }, view: { hand: [] }, canUndo: false });
});

test('a computer does not deal until the people have read the scores', async () => {
  const { table, clock } = sitDown(cardRecord('Iris* You', 'r1 | y1', { preset: 'official' }));
  await clock.advance(60_000);
  expect(table.snapshot).toMatchObject({ wait: { for: 'next-round' }, view: { round: 0 } });
  table.proceed();
  await clock.advance();
  expect(table.snapshot.view.round).toBe(1);
});
