import { expect, test } from 'vitest';
import { levelState } from '../../src/games/colour-match/levels/level.ts';
import { LEVELS } from '../../src/games/colour-match/levels/list.ts';
import { Solver } from '../../src/games/colour-match/levels/solver.ts';
import { formatCell } from '../../src/games/colour-match/rules/board.ts';
import { huebox, scratchFolder } from '../support/huebox.ts';
import { fileWith } from '../support/records.ts';
import { openTerminal } from '../support/terminal.ts';

const levelsIn = async (home: string) => JSON.parse((await huebox(['levels', '--json'], { home })).stdout);

test('all 120 levels are cleared in par by keys, from the map', async () => {
  const home = scratchFolder();
  const terminal = openTerminal(['colour-match', '--terminal', '--level', '1'], { home });
  for (const [index, level] of LEVELS.entries()) {
    await terminal.sees(index === 0 ? 'Next Colour' : `level ${index + 1}\n`);
    const moves = new Solver().solution(levelState(level));
    terminal.press(...moves.flatMap((move) => [...formatCell(move), move.kind === 'power' ? 'p' : 'space']));
    await terminal.sees('Three stars');
    // The map has no pause before its keys work, as the end screen's Next has.
    terminal.press('q', 'right', 'enter');
  }
  await terminal.sees('a fresh easy level');
  terminal.press('q');
  await terminal.sees('360 of 360 stars');
  expect((await levelsIn(home)).map(({ stars }) => stars)).toEqual(Array(120).fill(3));
});

test('a dead end offers Undo, a hint says what to undo, Restart is instant, and Next goes on', async () => {
  const terminal = openTerminal(['colour-match', '--terminal', '--level', '3'], { cols: 60, rows: 18 });
  await terminal.sees('the colour that it already has');
  terminal.press('a', '2', 'space', 'h');
  await terminal.sees('one star at most');
  terminal.press('y');
  await terminal.sees(/Undo 1 move/);
  terminal.press('a', 'space');
  await terminal.sees(/Not cleared[\s\S]*\[ Undo \]/);
  terminal.press('n', 'a', '1', 'space', 'a', 'space');
  await terminal.sees(/Three stars[\s\S]*\[ Next \]/);
  terminal.press('enter');
  expect(await terminal.sees('level 4')).toContain('The largest group is not always right');
});

test('--plain plays one level after another', async () => {
  const home = scratchFolder();
  const input = 'a1\nrestart\nb1\nnext\na1\nundo\nhint\nb1\nb1\n';
  const { stdout, status } = await huebox(['colour-match', '--plain', '--level', '1'], { home, input });
  expect(stdout).toMatch(/Par is 1 move[\s\S]*Three stars[\s\S]*level 2[\s\S]*Hint: Paint b1[\s\S]*One star/);
  expect([status, (await levelsIn(home)).slice(0, 3).map(({ stars }) => stars)]).toEqual([0, [3, 1, 0]]);
});

test('`levels --json` gives records that replay, and `hint` solves them', async () => {
  const { level, chapter, par, record } = (await levelsIn(scratchFolder()))[20];
  expect([level, chapter, record.moves]).toEqual([21, 2, []]);
  while (record.moves.length < par)
    record.moves.push(JSON.parse((await huebox(['hint', fileWith(record), '--json'])).stdout).move);
  expect(JSON.parse((await huebox(['replay', fileWith(record), '--json'])).stdout).reason).toBe('cleared');
});

test.each(['0', '121', 'x'])('there is no level %s', async (level) => {
  expect(await huebox(['colour-match', '--level', level])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('1 to 120'),
  });
});

test('--plain asks for a difficulty after the last level', async () => {
  const moves = new Solver().solution(levelState(LEVELS.at(-1))).map((move) => `${move.kind} ${formatCell(move)}\n`);
  const input = `${moves.join('')}next\n Easy\n`;
  const { stdout } = await huebox(['colour-match', '--plain', '--level', '120'], { input });
  expect(stdout).toMatch(/One more\?[\s\S]*a fresh easy level/);
});
