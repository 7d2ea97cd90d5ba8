import { expect, test } from 'vitest';
import { device } from '../../test/support/device.ts';
import { inEnglish } from '../../test/support/english.ts';
import { range } from '../core/arrays.ts';
import { LIMITS } from '../core/limits.ts';
import { resolveOptions } from '../core/options.ts';
import { colourMatch } from '../games/colour-match/game.ts';
import { importBackup, prepareExport } from './backup.ts';
import { parseImportedFile } from './backup-file.ts';
import { LocalSession } from './local-session.ts';
import { listSaves, removeSave } from './saves.ts';
import { readScores } from './scores.ts';

const NOTHING = { games: 0, scores: 0, levels: 0, ruleSets: 0 };

async function play(profile, moves: string[], length = moves.length) {
  const session = new LocalSession(
    profile,
    profile.create(colourMatch, { options: resolveOptions(colourMatch.options, { moves: length }) }),
  );
  for (const move of moves) await session.table.move(move);
  return session;
}

function exportOf(profile) {
  const { text, commit } = prepareExport(profile);
  commit();
  return text;
}

const read = (text: string) => parseImportedFile(Buffer.from(text));
const importInto = (profile, text: string) => importBackup(profile, read(text).backup);

/** One finished game and one unfinished. Every device gives out the same ids. */
async function played(first = 'power a1') {
  const made = device();
  await made.clock.advance(first.charCodeAt(6));
  await play(made.profile, [first]);
  return { ...made, session: await play(made.profile, [first], 3) };
}

test('scores keep their rank, unfinished games lose theirs on both devices, and a second import adds nothing', async () => {
  const from = await played();
  from.store.write('seats/a-1', '{"token":"secret"}');
  const text = exportOf(from.window());
  expect(text).not.toContain('secret');
  const { profile, store } = device();
  expect(importInto(profile, text)).toEqual({ games: 2, scores: 1, levels: 0, ruleSets: 0 });
  expect(readScores(profile.store)).toEqual(readScores(from.profile.store));
  expect(profile.current(colourMatch)).toMatchObject({ moves: ['power a1'], seedKnown: true });
  const before = new Map(store.texts);
  expect([importInto(profile, text), importInto(from.profile, text), store.texts]).toEqual([NOTHING, NOTHING, before]);

  // The game was open in another window during the export.
  await from.session.table.move('paint a1');
  await from.session.table.move('paint a1');
  expect(readScores(from.profile.store).map(({ ranked }) => ranked)).toEqual([true, false]);
  expect(importInto(profile, exportOf(from.profile))).toEqual({ games: 1, scores: 1, levels: 0, ruleSets: 0 });
  expect(listSaves(profile.store)).toHaveLength(2);
});

test('an undo after an export in another window goes on in the same game', async () => {
  const { session, window, profile } = await played();
  exportOf(window());
  session.table.undo();
  await session.table.move('paint b2');
  expect([listSaves(profile.store).length, profile.store.takeNotices()]).toEqual([2, []]);
});

test('clashing ids lose nothing, and add nothing on the way back or after playing on', async () => {
  const [{ profile: first }, { profile: second }] = [await played('power a1'), await played('power b2')];
  const text = exportOf(first);
  expect(importInto(second, text)).toEqual({ games: 2, scores: 1, levels: 0, ruleSets: 0 });
  expect(importInto(first, exportOf(second))).toEqual({ games: 2, scores: 1, levels: 0, ruleSets: 0 });
  for (const { id, date } of readScores(second.store)) {
    expect(listSaves(second.store).find((save) => save.id === id)).toMatchObject({ date });
  }
  await new LocalSession(
    second,
    listSaves(second.store).find(({ imported }) => imported),
  ).table.move('paint a1');
  expect([importInto(second, text), listSaves(second.store).length]).toEqual([NOTHING, 4]);
});

test('settings here are kept, and a daily puzzle that was tried there stays tried', () => {
  const [{ profile: from }, { profile: used }, { profile: fresh }] = [device(), device(), device()];
  removeSave(from.store, new LocalSession(from, from.daily()).save().id);
  from.changeSettings(() => ({ pace: 100, muted: true, name: 'Ada', tipsSeen: ['a'] }));
  used.changeSettings(() => ({ pace: 200, tipsSeen: ['b'] }));
  for (const profile of [used, fresh]) importInto(profile, exportOf(from));
  expect(used.settings).toMatchObject({ pace: 200, muted: false, name: 'Ada', tipsSeen: ['b', 'a'] });
  expect(fresh.settings).toMatchObject({ pace: 100, muted: true });
  expect([used.daily().seedKnown, fresh.daily().seedKnown]).toEqual([true, true]);
});

test("a later release's sections are ignored, its fields are kept, and its games are counted as left out", async () => {
  const file = JSON.parse(exportOf((await played()).profile));
  file.levels = { 1: 3 };
  file.scores = [
    { ...file.scores[0], par: 900, id: '../device/settings' },
    { ...file.scores[0], game: 'third' },
  ];
  file.games = [{ ...file.games[0], options: { gravity: 'up' } }, { format: 2 }];
  const { backup, skipped } = read(JSON.stringify(file));
  const { profile } = device();
  expect([importBackup(profile, backup), skipped]).toEqual([{ games: 0, scores: 1, levels: 0, ruleSets: 0 }, 3]);
  expect(JSON.parse(exportOf(profile)).scores).toMatchObject([{ par: 900, id: expect.stringMatching(/^\d+-id/) }]);
});

test.each([
  [/"format": 1/, '"format": 2', 'A newer Huebox wrote this'],
  [/"score":\d+/, '"score":1e999', '"scores[0].score"'],
  [/"power a1"/, '"power z9"', '"games[0]": Move 1'],
  [/\]\n\}/, '', 'Broken JSON at line'],
])('a file with %s as %j is refused', async (from, to, message) => {
  const text = exportOf((await played()).profile).replace(from, to);
  expect(() => inEnglish(() => read(text))).toThrow(message);
});

test('a file that does not fit changes nothing', async () => {
  const text = exportOf((await played()).profile);
  const { profile, store } = device();
  const write = store.write.bind(store);
  store.write = (key, value) => {
    store.isFull = store.texts.size === 2;
    write(key, value);
  };
  expect(() => inEnglish(() => importInto(profile, text))).toThrow('Nothing was imported');
  expect([store.texts.size, profile.store.isSafe]).toEqual([0, true]);
});

test('a file is read in any encoding, also when it is larger than a record may be', async () => {
  const file = JSON.parse(exportOf((await played()).profile));
  const scores = range(10_000).map((number) => ({ ...file.scores[0], id: `a-${number}`, score: number }));
  const asSaved = (content: object) => `\ufeff${JSON.stringify(content, null, 4).replaceAll('\n', '\r\n')}`;
  const large = Buffer.from(asSaved({ ...file, scores }), 'utf16le');
  expect(large.length).toBeGreaterThan(8_000_000);
  expect(importBackup(device().profile, parseImportedFile(large).backup)).toEqual({
    games: 2,
    scores: 10_000,
    levels: 0,
    ruleSets: 0,
  });
  for (const bytes of [Buffer.from(`${asSaved(file)} // mine`), Buffer.from(asSaved(file), 'utf16le').swap16()]) {
    expect(parseImportedFile(bytes).backup.games).toHaveLength(2);
  }
});

test('a large file that is cut short is refused with the place, and only a backup may be large', async () => {
  const padding = `//${'x'.repeat(8_000_000)}`;
  const text = exportOf((await played()).profile);
  expect(() => read(text.slice(0, -3) + padding)).toThrow('json.broken');
  expect(() => read(`{"format":1,"game":"colour-match","seed":"huebox-backup"}${padding}`)).toThrow('file.tooLarge');
  expect(() => read(`{"type":"huebox-backup"${' '.repeat(90_000_000)}`)).toThrow('file.tooLarge');
});

test('a record that nests as deep as a record may comes back from a backup', async () => {
  const { profile, session } = await played();
  const notes = range(LIMITS.nesting - 2).reduce((inner) => [inner], []);
  profile.addPastGame(read(JSON.stringify({ ...session.save(), id: undefined, notes })).record);
  expect(importInto(device().profile, exportOf(profile))).toMatchObject({ games: 3 });
});
