import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { huebox, scratchFolder, start } from '../support/huebox.ts';
import { fileWith, puzzleRecord, savesIn, storedIn } from '../support/records.ts';
import { openTerminal } from '../support/terminal.ts';

const PUZZLE = ['colour-match', '--terminal'];

test.each(['SIGKILL', 'SIGHUP'])('after %s, a game resumes at the same position', async (signal) => {
  const home = scratchFolder();
  const table = (screen: string) => screen.split('\n').slice(1);
  const first = openTerminal(['uno', '--pace', '0'], { home });
  const before = await first.sees('Your turn');
  await first.kill(signal);
  expect(table(await openTerminal(['uno', '--pace', '0'], { home }).sees('Your turn'))).toEqual(table(before));
});

test('kill -9 in the middle of saving loses no move that was shown', async () => {
  const home = scratchFolder();
  const shownIn = (stdout: string) => 999 - Number([...stdout.matchAll(/Moves left (\d+)\./g)].at(-1)?.[1] ?? 999);
  await huebox(['colour-match', '--plain', '--preset', 'easy', '--rule', 'moves=999'], { home });
  for (const moves of [3, 20, 40, 70]) {
    const { child, output, ended } = start(['colour-match', '--plain'], { home });
    child.stdout.on('data', () => shownIn(output.stdout) >= moves && child.kill('SIGKILL'));
    child.stdin.write('1\n'.repeat(100));
    const { stdout, stderr } = await ended;
    expect(stderr).toBe('');
    expect(savesIn(home)).toHaveLength(1);
    expect(savesIn(home)[0].moves.length).toBeGreaterThanOrEqual(shownIn(stdout));
  }
});

test('two terminals that diverge on one game produce two saves', async () => {
  const home = scratchFolder();
  const first = openTerminal(PUZZLE, { home });
  await first.sees('Next Colour');
  const second = openTerminal(PUZZLE, { home });
  await second.sees('Next Colour');
  first.press('p');
  await first.sees(/Moves left +19/);
  second.press('space');
  await second.sees('This game also went on in another window.');
  expect(
    savesIn(home)
      .map(({ moves }) => moves.join())
      .sort(),
  ).toEqual(['paint d4', 'power d4']);
});

test('games that end at the same time all keep their score', async () => {
  const home = scratchFolder();
  const play = () => huebox(['colour-match', '--plain', '--rule', 'moves=1'], { home, input: 'power a1\n' });
  await Promise.all([play(), play(), play()]);
  expect((await huebox(['scores'], { home })).stdout).toContain('3 games');
});

test('if nothing can be saved, the game warns once and continues', async () => {
  const home = join(fileWith('in the way'), 'data');
  const terminal = openTerminal(PUZZLE, { home, cols: 200 });
  await terminal.sees(/Nothing can be saved .* Set HUEBOX_HOME/);
  terminal.press('p');
  expect(await terminal.sees(/Moves left +19/)).not.toContain('Nothing can be saved');

  const { status, stdout, stderr } = await huebox(['colour-match', '--plain'], { home, input: '1\n1\n' });
  expect([status, stderr.trim().split('\n').length]).toEqual([0, 1]);
  expect(stdout).toContain('Moves left 18');
  expect(stdout).not.toContain('is saved');
});

function homeWithCurrentSave(text: string) {
  const home = scratchFolder();
  for (const folder of ['games', 'device']) mkdirSync(join(home, folder));
  writeFileSync(join(home, 'games', 'old-1.json'), text);
  writeFileSync(join(home, 'device', 'settings.json'), '{"format": 1, "current": {"colour-match": "old-1"}}');
  return home;
}

test.each([
  ['that is truncated', JSON.stringify(puzzleRecord()).slice(0, 50)],
  ['with an illegal move', JSON.stringify(puzzleRecord({}, ['paint z9']))],
])('a save %s is moved to damaged/ unchanged', async (_, text) => {
  const home = homeWithCurrentSave(text);
  await openTerminal(PUZZLE, { home }).sees('A damaged save was set aside');
  expect(storedIn(home)['damaged/games-old-1.json']).toBe(text);
});

test("a newer release's save is left alone, with a message", async () => {
  const text = JSON.stringify({ ...puzzleRecord(), format: 2 });
  const home = homeWithCurrentSave(text);
  await openTerminal([], { home }).sees('from a newer Huebox');
  await huebox(['colour-match', '--plain'], { home, input: '1\n' });
  expect(storedIn(home)['games/old-1.json']).toBe(text);
});
