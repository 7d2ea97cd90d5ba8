import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { huebox, scratchFolder } from '../support/huebox.ts';
import { cardRecord, fileWith, puzzleRecord, savesIn, storedIn } from '../support/records.ts';
import { openTerminal } from '../support/terminal.ts';

test('one key starts a game, and Continue resumes it', async () => {
  const terminal = openTerminal(['--pace', '0']);
  expect(await terminal.sees('> Last Card (UNO rules)')).toContain('Colour Match');
  terminal.press('enter');
  const table = (await terminal.sees('Your turn')).split('\n').slice(1);
  terminal.press('q');
  await terminal.sees('> Continue Last Card');
  terminal.press('enter');
  expect((await terminal.sees('Your turn')).split('\n').slice(1)).toEqual(table);
  terminal.press('q', 'q');
  expect((await terminal.ended).status).toBe(0);
});

test('the set-up screen shows help, refuses a conflict, renames seats and stores its choices', async () => {
  const home = scratchFolder();
  const terminal = openTerminal([], { home });
  await terminal.click('Set up Last Card');
  terminal.press('right', 'down', 'left');
  await terminal.sees('3 players sit at the');
  await terminal.click('Teams');
  terminal.press('right', 'enter');
  await terminal.sees('Teams need an even');
  await terminal.click('< on');
  terminal.press('home');
  await terminal.click('1. Iris');
  terminal.press('left', 'left', 'n');
  await terminal.sees('Enter done');
  terminal.type('Poppy 金\r');
  await terminal.sees(/1\. Poppy 金 +< person >/);
  terminal.press('enter');
  await terminal.sees('n new game');
  expect(savesIn(home)).toMatchObject([
    {
      options: { preset: 'official', players: 3, teams: false },
      seats: [{ name: 'Poppy 金' }, { bot: 'easy' }, { name: 'Player 3' }],
    },
  ]);

  const again = openTerminal([], { home });
  await again.click('Set up Last Card');
  expect(await again.sees('< official >')).toContain('Poppy');
});

test('past games: import, share, replay, export and delete', async () => {
  const [home, cwd] = [scratchFolder(), scratchFolder()];
  const finished = { ...puzzleRecord({ moves: 2 }, ['paint a1', 'paint a1']), start: undefined };
  const terminal = openTerminal([], { home, cwd });
  await terminal.click('Past games');
  await terminal.click('i import');
  terminal.type(`'${fileWith(finished, 'my game.json')}'\r`);
  await terminal.sees('The game is imported.');
  terminal.press('s');
  await terminal.sees('huebox colour-match --seed test --preset classic --rule moves=2');
  terminal.press('q', 'enter');
  await terminal.sees('move 0 of 2');
  terminal.press('q', 'e', 'q', 'e', 'q', 'x');
  await terminal.sees('Delete this game for good?');
  terminal.press('y');
  await terminal.sees('Games that you play are kept here.');
  expect(savesIn(home)).toEqual([]);

  const exported = readdirSync(cwd);
  expect(exported).toHaveLength(2);
  const { stdout } = await huebox(['replay', join(cwd, exported[0]), '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ over: true, movesLeft: 0 });
});

test('an invalid import shows the error, and changes nothing', async () => {
  const home = scratchFolder();
  const terminal = openTerminal([], { home, cols: 200 });
  await terminal.click('Past games');
  await terminal.click('i import');
  terminal.type(`${fileWith(puzzleRecord({}, ['paint z9']))}\r`);
  await terminal.sees('Move 1 ("paint z9") is refused');
  expect(storedIn(home)).toEqual({});
});

test('the scores screen shows a finished game', async () => {
  const home = scratchFolder();
  await huebox(['colour-match', '--plain', '--rule', 'moves=1'], { home, date: '2030-03-02', input: 'power a1\n' });
  const terminal = openTerminal([], { home });
  await terminal.click('Scores');
  expect(await terminal.sees('High scores: classic, moves 1')).toMatch(/1\. +[\d,]+ +2030-03-02/);
});

test('the replay viewer steps, jumps, plays and switches seats', async () => {
  const moves = ['0 play r1', '1 play r2', '0 play r3'];
  const terminal = openTerminal(['replay', fileWith(cardRecord('Ada Bo', 'r1 r3 | r2 y9', {}, { moves }))]);
  await terminal.sees('move 0 of 3');
  terminal.press('right');
  expect(await terminal.sees('move 1 of 3')).toContain('Ada plays red 1.');
  terminal.press('s');
  await terminal.sees('Y 9');
  terminal.press('g', '2', 'enter');
  await terminal.sees('move 2 of 3');
  terminal.press('space');
  expect(await terminal.sees('move 3 of 3')).toContain('Ada wins!');
  terminal.press('left');
  await terminal.sees('move 2 of 3');
});
