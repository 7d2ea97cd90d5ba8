import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { range } from '../../src/core/arrays.ts';
import { SUMMARY_FROM } from '../../src/storage/score-summary.ts';
import { huebox, ROOT, scratchFolder } from '../support/huebox.ts';
import { fileWith, puzzleRecord, savesIn, storedIn } from '../support/records.ts';
import { openTerminal } from '../support/terminal.ts';

const SAMPLE = join(ROOT, 'test', 'samples', 'backup-1.json');
const PUZZLE = ['colour-match', '--plain'];

test('a backup of format 1 imports whole, and once', async () => {
  const home = scratchFolder();
  expect(await huebox(['import', SAMPLE], { home })).toEqual({
    status: 0,
    stdout: 'Imported 2 games and 1 score.\n',
    stderr: '',
  });
  const stored = storedIn(home);
  expect((await huebox(['import', '-'], { home, input: readFileSync(SAMPLE) })).stdout).toContain('no new games');
  expect(storedIn(home)).toEqual(stored);
  expect(JSON.parse(stored['device/settings.json'])).toMatchObject({ pace: 350, name: 'Zoë' });
  expect((await huebox(['scores'], { home })).stdout).toMatch(/1\. +550/);
  expect((await huebox(['last-card'], { home })).stdout).toContain('going on after move 3.');
});

test('stars, rule sets and the language come whole from a folder, and from a backup of it', async () => {
  const [copied, imported] = [scratchFolder(), scratchFolder()];
  cpSync(join(ROOT, 'test/samples/home-5'), copied, { recursive: true });
  await huebox(['import', join(ROOT, 'test/samples/backup-2.json')], { home: imported });
  for (const home of [copied, imported]) {
    expect((await huebox(['rules'], { home })).stdout).toMatch(/^Zoë's rules \(Last Card\): party/);
    expect(JSON.parse((await huebox(['levels', '--json'], { home })).stdout)[0].stars).toBe(3);
    expect(JSON.parse((await huebox(['export', '-'], { home })).stdout).settings.language).toBe('ja');
  }
});

test('a backup may have its numbers in quotes, and null for a name', async () => {
  const home = scratchFolder();
  const backup = { ...JSON.parse(readFileSync(SAMPLE, 'utf8')), stars: { 3: 2 } };
  const edited = JSON.stringify(backup, (_, value) => (typeof value === 'number' ? String(value) : value)).replace(
    /("settings":.*?"name":)"Zoë"/,
    '$1null',
  );
  expect(await huebox(['import', fileWith(edited)], { home })).toMatchObject({ status: 0, stderr: '' });
  const stored = storedIn(home);
  expect(JSON.parse(stored['device/settings.json'])).toMatchObject({ pace: 350, name: '' });
  expect(JSON.parse(stored['stars/3.json']).stars).toBe(2);
  expect((await huebox(['scores'], { home })).stdout).toMatch(/1\. +550/);
});

test('import takes a record too, and a bad file changes nothing', async () => {
  const home = scratchFolder();
  const broken = await huebox(['import', fileWith(readFileSync(SAMPLE, 'utf8').replace('play rrev', 'play b1'))], {
    home,
  });
  expect([broken.status, broken.stderr, storedIn(home)]).toEqual([1, expect.stringContaining('Move 3'), {}]);
  expect((await huebox(['import', fileWith(puzzleRecord())], { home })).stdout).toBe('The game is imported.\n');
  expect(savesIn(home)).toHaveLength(1);
});

test('export unranks an unfinished game and says so, unless it cannot write the file', async () => {
  const home = scratchFolder();
  await huebox(PUZZLE, { home, input: 'power a1\n' });
  const refused = await huebox(['export', fileWith('mine')], { home });
  expect([refused.status, refused.stderr, savesIn(home)[0].seedKnown]).toEqual([
    1,
    expect.stringContaining('exists already'),
    undefined,
  ]);
  const file = join(scratchFolder(), 'all.json');
  expect(await huebox(['export', file], { home })).toMatchObject({
    stdout: `Exported 1 game and 0 scores to ${file}\n`,
    stderr: expect.stringContaining('no longer ranked'),
  });
  expect(savesIn(home)[0].seedKnown).toBe(true);
  expect(JSON.parse((await huebox(['export', '-'], { home })).stdout)).toEqual(JSON.parse(readFileSync(file, 'utf8')));
});

test('--record unranks a game and says so', async () => {
  const record = join(scratchFolder(), 'game.json');
  const { stdout } = await huebox([...PUZZLE, '--rule', 'moves=1', '--record', record], { input: 'power a1\n' });
  expect(stdout).toMatch(/^The record shows the seed.*A known seed, so not ranked/s);
});

test('the menu asks before an export unranks a game, and imports a backup', async () => {
  const home = scratchFolder();
  await huebox(PUZZLE, { home, input: 'power a1\n' });
  const terminal = openTerminal([], { home, cwd: scratchFolder() });
  await terminal.click('Past games');
  await terminal.click('e export');
  await terminal.sees('Export this game?');
  expect(savesIn(home)[0].seedKnown).toBeUndefined();
  terminal.press('y');
  await terminal.sees('The record is in');
  expect(savesIn(home)[0].seedKnown).toBe(true);
  terminal.press('enter');
  await terminal.click('i import');
  terminal.press(SAMPLE, 'enter');
  expect(await terminal.sees('Imported 2 games and 1 score.')).toContain('550');
});

test('windows that finish at once are all in the summary of a long history', async () => {
  const home = scratchFolder();
  const sample = JSON.parse(readFileSync(SAMPLE, 'utf8'));
  const scores = range(SUMMARY_FROM).map((score) => ({ ...sample.scores[0], id: `a-${score}`, score }));
  await huebox(['import', fileWith({ ...sample, scores })], { home });
  await Promise.all(range(4).map(() => huebox([...PUZZLE, '--rule', 'moves=1'], { home, input: 'power a1\n' })));
  await huebox([...PUZZLE, '--rule', 'moves=1'], { home, input: 'power a1\n' });
  expect(JSON.parse(storedIn(home)['cache/scores.json']).count).toBe(SUMMARY_FROM + 5);
});

test("a killed writer's temporary files are removed, and a live writer's are not", async () => {
  const home = scratchFolder();
  const { pid: dead } = spawnSync(process.execPath, ['-e', '']);
  const paths = ['games', 'scores', 'device'].flatMap((folder) => {
    mkdirSync(join(home, folder));
    return [dead, process.pid].map((pid) => join(home, folder, `a-1.json.${pid}.tmp`));
  });
  for (const path of paths) writeFileSync(path, '{');
  await huebox([...PUZZLE, '--rule', 'moves=1'], { home, input: 'power a1\n' });
  expect(paths.map(existsSync)).toEqual([false, true, false, true, false, true]);
});
