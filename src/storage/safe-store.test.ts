import { expect, test } from 'vitest';
import { device } from '../../test/support/device.ts';
import { puzzleRecord } from '../../test/support/records.ts';
import { format } from '../messages/translator.ts';
import { listSaves } from './saves.ts';
import { readScores } from './scores.ts';

const KEYS = ['games/a-1', 'scores/a-1', 'device/settings'];

function readAndWriteAll(profile) {
  listSaves(profile.store);
  readScores(profile.store);
  profile.changeSettings(() => ({ pace: 100 }));
}

test('a full store gives one notice, and catches up when there is room again', () => {
  const { store: disk, profile } = device();
  const { store } = profile;
  disk.isFull = true;
  store.write('games/a-1', 'first');
  store.write('games/a-2', 'second');
  expect([store.isSafe, store.text('games/a-1'), store.names('games')]).toEqual([false, 'first', ['a-1', 'a-2']]);
  expect(store.takeNotices().map(format)).toEqual([
    'Nothing can be saved in memory. Set HUEBOX_HOME to a folder that can be written. You can play on. (the disk is full)',
  ]);
  disk.isFull = false;
  store.write('games/a-3', 'third');
  expect([store.isSafe, [...disk.texts.values()]]).toEqual([true, ['first', 'second', 'third']]);
});

test.each(KEYS)('a damaged %s is set aside, beside any earlier one', (key) => {
  const { store, window } = device();
  for (const text of ['{"format": 1, "pace": "fir', '{"format": 1, "pace": "second"}']) {
    store.write(key, text);
    const profile = window();
    readAndWriteAll(profile);
    expect(profile.store.takeNotices().map(format)).toEqual([expect.stringContaining('A damaged save was set aside')]);
  }
  expect(store.names('damaged').map((name) => store.read(`damaged/${name}`))).toEqual([
    '{"format": 1, "pace": "fir',
    '{"format": 1, "pace": "second"}',
  ]);
});

test.each(KEYS)('a %s from a newer release is left as it is', (key) => {
  const { store, profile } = device();
  const text = JSON.stringify({ ...puzzleRecord(), format: 2 });
  store.write(key, text);
  readAndWriteAll(profile);
  profile.store.remove(key);
  expect(store.read(key)).toBe(text);
  expect(profile.store.takeNotices().map(format)).toEqual([expect.stringContaining('from a newer Huebox')]);
});

test('what cannot be read is not written over', () => {
  const { store, profile } = device();
  store.write('device/settings', 'precious');
  store.read = () => {
    throw new Error('permission is denied');
  };
  profile.changeSettings(() => ({ pace: 100 }));
  expect(store.texts.get('device/settings')).toBe('precious');
  expect(profile.settings.pace).toBe(100);
});

test('settings keep the fields that this release does not know', () => {
  const { store, profile } = device();
  store.write('device/settings', '{"format": 1, "theme": "paper"}');
  profile.changeSettings(() => ({ pace: 100 }));
  expect(JSON.parse(store.read('device/settings'))).toMatchObject({ format: 1, theme: 'paper', pace: 100 });
});
