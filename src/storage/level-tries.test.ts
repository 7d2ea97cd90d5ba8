import { expect, test } from 'vitest';
import { device } from '../../test/support/device.ts';
import { format } from '../messages/translator.ts';
import { importBackup, prepareExport } from './backup.ts';
import { parseImportedFile } from './backup-file.ts';
import { findTry, openTry, restarted } from './level-tries.ts';
import { listSaves } from './saves.ts';
import { readScores } from './scores.ts';
import { mergeStars, readStars } from './stars.ts';

/** Level 2 is "YSY" over "RSR", with the colours red, yellow, sky and red. */
const open = async (profile, name = 2) => openTry(profile, await findTry(profile, name));

async function clear(table) {
  while (table.snapshot.turn !== null) await table.move('paint b1');
}

test('par gives three stars even after an undo, and leaves no game and no score', async () => {
  const { profile } = device();
  const table = await open(profile);
  await table.move('paint a1');
  expect(table.snapshot.view.reason).toBe('lives');
  table.undo();
  await clear(table);
  expect([readStars(profile.store), listSaves(profile.store), readScores(profile.store)]).toEqual([{ 2: 3 }, [], []]);
  expect((await findTry(profile, 2)).moves).toEqual([]);
});

test('a hint gives one star, through an undo and a reload; a restart takes it back; the best result is kept', async () => {
  const { profile, window } = device();
  const table = await open(profile);
  await table.move('paint b1');
  expect(format((await table.hint()).reason)).toBe('Paint b1: that clears the wall.');
  table.undo();
  const hinted = await findTry(window(), 2);
  await clear(openTry(profile, hinted));
  expect(readStars(profile.store)).toEqual({ 2: 1 });
  await clear(openTry(profile, restarted(hinted)));
  await clear(openTry(profile, hinted));
  expect(readStars(profile.store)).toEqual({ 2: 3 });
});

test('a fresh level is kept until it is cleared, and then another is made', async () => {
  const { profile } = device();
  const first = await findTry(profile, 'easy');
  const table = openTry(profile, first);
  expect(await findTry(profile, 'easy')).toEqual(first);
  while (table.snapshot.turn !== null) await table.move((await table.hint()).move);
  expect((await findTry(profile, 'easy')).level).not.toEqual(first.level);
  expect(readStars(profile.store)).toEqual({});
});

test('a damaged try is set aside, and the level starts anew', async () => {
  const { profile, store } = device();
  store.write('level-tries/2', '{"format":1,"moves":["paint z9"],"hadHint":false}');
  expect((await findTry(profile, 2)).moves).toEqual([]);
  expect(store.names('damaged')).toEqual(['level-tries-2']);
});

test('stars go along with an export, and the better result of each level stays', () => {
  const [from, to] = [device().profile, device().profile];
  mergeStars(from.store, { 1: 3, 2: 1, 120: 2 });
  mergeStars(to.store, { 1: 1, 2: 2 });
  const { backup } = parseImportedFile(Buffer.from(prepareExport(from).text));
  expect([importBackup(to, backup).levels, importBackup(to, backup).levels]).toEqual([2, 0]);
  expect(readStars(to.store)).toEqual({ 1: 3, 2: 2, 120: 2 });
});
