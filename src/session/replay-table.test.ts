import { expect, test } from 'vitest';
import { inEnglish } from '../../test/support/english.ts';
import { FakeClock } from '../../test/support/fake-clock.ts';
import { randomRecord } from '../../test/support/random-games.ts';
import { lastCard } from '../games/last-card/game.ts';
import { positionOf } from '../games/list.ts';
import { ReplayTable } from './replay-table.ts';

const record = randomRecord(lastCard, 'replay', { preset: 'party' });
const { length } = record.moves;

test('seeking gives the same snapshot as stepping', () => {
  const table = new ReplayTable(lastCard, record, new FakeClock());
  const stepped = record.moves.map(() => {
    table.step(1);
    return table.snapshot;
  });
  for (const index of [3, length, 1, length - 1, 40]) {
    table.seek(index);
    expect(table.snapshot).toEqual(stepped[index - 1]);
    expect(table.snapshot.view).toEqual(positionOf(record, index).view(3));
  }
});

test('it plays, pauses, and stops at the end', async () => {
  const clock = new FakeClock();
  const table = new ReplayTable(lastCard, record, clock);
  table.togglePlaying();
  await clock.advance();
  table.togglePlaying();
  await clock.advance(60_000);
  expect(table.snapshot.position).toBe(2);
  table.togglePlaying();
  await clock.advance(3_600_000);
  expect([table.snapshot.position, table.isPlaying]).toEqual([length, false]);
});

test('seeking past an illegal move throws', () => {
  const table = new ReplayTable(lastCard, { ...record, moves: record.moves.with(1, '0 deal') }, new FakeClock());
  expect(() => inEnglish(() => table.seek(length))).toThrow('Move 2 ("0 deal") is refused');
});
