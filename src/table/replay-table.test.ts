import { expect, test } from 'vitest';
import { FakeClock } from '../../test/support/fake-clock.ts';
import { randomRecord } from '../../test/support/random-games.ts';
import { positionOf } from '../games/catalog.ts';
import { lastCard } from '../last-card/game.ts';
import { ReplayTable } from './replay-table.ts';

const record = randomRecord(lastCard, 'replay', { preset: 'party' });
const { length } = record.moves;

test('any jump shows what stepping there shows', () => {
  const table = new ReplayTable(lastCard, record, new FakeClock());
  const stepped = record.moves.map(() => {
    table.step(1);
    return table.snapshot;
  });
  for (const place of [3, length, 1, length - 1, 40]) {
    table.seek(place);
    expect(table.snapshot).toEqual(stepped[place - 1]);
    expect(table.snapshot.view).toEqual(positionOf(record, place).view(3));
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

test('an illegal move is found on the way, never made', () => {
  const table = new ReplayTable(lastCard, { ...record, moves: record.moves.with(1, '0 deal') }, new FakeClock());
  expect(() => table.seek(length)).toThrow('Move 2 ("0 deal") is refused');
});
