import { expect, test } from 'vitest';
import { device } from '../../test/support/device.ts';
import { puzzleRecord } from '../../test/support/records.ts';
import { listSaves } from './saves.ts';
import { readScores } from './scores.ts';

const KEYS = ['games/a-1', 'scores/a-1', 'device/settings'];

function readAndWriteAll(library) {
  listSaves(library.shelf);
  readScores(library.shelf);
  library.changeSettings(() => ({ pace: 100 }));
}

test('a full store is spoken of once, and catches up when there is room again', () => {
  const { store, library } = device();
  const { shelf } = library;
  store.isFull = true;
  shelf.write('games/a-1', 'first');
  shelf.write('games/a-2', 'second');
  expect([shelf.isSafe, shelf.text('games/a-1'), shelf.names('games')]).toEqual([false, 'first', ['a-1', 'a-2']]);
  expect(shelf.takeNotices()).toEqual(['Nothing can be saved here. You can play on. (the disk is full)']);
  store.isFull = false;
  shelf.write('games/a-3', 'third');
  expect([shelf.isSafe, [...store.texts.values()]]).toEqual([true, ['first', 'second', 'third']]);
});

test.each(KEYS)('a damaged %s is set aside, beside any earlier one', (key) => {
  const { store, window } = device();
  for (const text of ['{"format": 1, "pace": "fir', '{"format": 1, "pace": "second"}']) {
    store.write(key, text);
    const library = window();
    readAndWriteAll(library);
    expect(library.shelf.takeNotices()).toEqual([expect.stringContaining('A damaged save was set aside')]);
  }
  expect(store.names('damaged').map((name) => store.read(`damaged/${name}`))).toEqual([
    '{"format": 1, "pace": "fir',
    '{"format": 1, "pace": "second"}',
  ]);
});

test.each(KEYS)('a %s from a newer release is left as it is', (key) => {
  const { store, library } = device();
  const text = JSON.stringify({ ...puzzleRecord(), format: 2 });
  store.write(key, text);
  readAndWriteAll(library);
  library.shelf.remove(key);
  expect(store.read(key)).toBe(text);
  expect(library.shelf.takeNotices()).toEqual([expect.stringContaining('from a newer Huebox')]);
});

test('what cannot be read is not written over', () => {
  const { store, library } = device();
  store.write('device/settings', 'precious');
  store.read = () => {
    throw new Error('permission is denied');
  };
  library.changeSettings(() => ({ pace: 100 }));
  expect(store.texts.get('device/settings')).toBe('precious');
  expect(library.settings.pace).toBe(100);
});

test('settings keep the fields that this release does not know', () => {
  const { store, library } = device();
  store.write('device/settings', '{"format": 1, "theme": "paper"}');
  library.changeSettings(() => ({ pace: 100 }));
  expect(JSON.parse(store.read('device/settings'))).toMatchObject({ format: 1, theme: 'paper', pace: 100 });
});
