import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { huebox, scratchFolder, start } from '../support/huebox.ts';
import { cardRecord, fileWith, ONE_OFFICIAL_ROUND, puzzleRecord, savesIn } from '../support/records.ts';
import { openTerminal } from '../support/terminal.ts';

async function play(record, ...lines: string[]) {
  const { status, stdout } = await huebox([record.game, '--plain', '--load', fileWith(record)], {
    input: lines.join('\r\n'),
  });
  expect(status).toBe(0);
  return stdout;
}

test.each([
  [['last-card'], /wins?\.\n/],
  [['last-card', '--preset', 'party'], /wins?\.\n/],
  [['colour-match', '--plain'], /Game over\. No \w+ left\. Final score: [\d,]+ points\./],
])('always taking the first choice finishes a game of %j', async (args, ending) => {
  const { status, stdout, stderr } = await huebox(args, { input: '1\n'.repeat(5000) });
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(ending);
});

test('cards can be typed as they are printed', async () => {
  const record = cardRecord('Ada Bo', 'rskip +4 g3 g4 | y2 y3', ONE_OFFICIAL_ROUND);
  const lines = ['1', 'Green 3', 'foo', 'red skip', 'play Draw 4, naming blue', '1', 'draw 4'];
  expect(await play(record, ...lines)).toMatch(
    /Green 3 matches neither.*not a move\. Type the number.*plays red Skip.*plays Draw 4, naming blue.*Bo draws/s,
  );
});

test('at the end of input the game is saved, and the next run resumes it', async () => {
  const home = scratchFolder();
  expect((await huebox(['colour-match', '--plain'], { home, input: '1\n' })).stdout).toContain('The game is saved.');
  expect((await huebox(['colour-match', '--plain'], { home })).stdout).toContain('going on after move 1');
  await huebox(['colour-match', '--plain', '--seed', 'another'], { home });
  expect(savesIn(home)).toHaveLength(2);
});

test('moves can be typed short or in full, and an invalid line gets a reason', async () => {
  const stdout = await play(cardRecord('You Iris*', 'r1 r3 y4 | r2 y2 y3'), 'Y4', '7', 'dance', 'R1', '0 play r3');
  for (const line of [
    'Yellow 4 matches neither red nor 7.',
    'Choose a number from 1 to 2.',
    'That is not a move.',
    'You play red 1.',
    'You play red 3.',
  ]) {
    expect(stdout).toContain(line);
  }
});

test('the puzzle takes a bare cell, undo, redo and rules', async () => {
  const stdout = await play(puzzleRecord(), 'C3', 'undo', 'redo', 'rules', 'quit');
  expect(stdout.match(/^Score \d+/gm)).toEqual(['Score 0', 'Score 280', 'Score 0', 'Score 280']);
  expect(stdout).toContain('You have 20 moves.');
});

test('a person is offered the call before a computer can move', async () => {
  const stdout = await play(cardRecord('You Iris*', 'r1 y1 | r2 y2 y3', ONE_OFFICIAL_ROUND), 'r1', '1');
  expect(stdout).toMatch(/1\. Call "last card"\n {2}2\. Let it go\n.*\nYou call "Last card!"\nIris plays red 2\./);
});

test('in a terminal, --plain writes no escape code, and Ctrl-D saves and exits', async () => {
  const terminal = openTerminal(['uno', '--plain', '--pace', '0']);
  await terminal.sees('Type a number');
  terminal.press('ctrl-d');
  expect((await terminal.ended).status).toBe(0);
  expect(terminal.output).toContain('The game is saved.');
  expect(terminal.output).not.toContain('\x1b');
});

test('--record saves every move, and --load resumes a record from a file or standard input', async () => {
  const file = join(scratchFolder(), 'game.json');
  await huebox(['colour-match', '--plain', '--seed', 'kept', '--record', file], { input: 'power a1\npaint b2\n' });
  const input = readFileSync(file, 'utf8');
  expect(JSON.parse(input)).toMatchObject({
    format: 1,
    seed: 'kept',
    id: expect.any(String),
    options: { preset: 'classic', width: 8, deal: 'random' },
    seats: [{ name: 'You' }],
    moves: ['power a1', 'paint b2'],
  });
  expect(await huebox(['colour-match', '--load', '-'], { input })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Moves left 18'),
  });
});

test('--rule overrides --preset, which overrides --rules', async () => {
  const home = scratchFolder();
  const rules = fileWith('\ufeff{"Preset": "simple", "players": "3", "hand size": 4}');
  await huebox(['uno', '--rules', rules, '--preset', 'party', '--rule', 'handSize=5'], { home });
  expect(savesIn(home)[0].options).toMatchObject({ preset: 'party', jumpIn: true, players: 3, handSize: 5 });
});

test('replay prints the last report, a report for each move, or the events as text', async () => {
  const input = JSON.stringify(
    cardRecord('Ada Bo', 'r1 r3 | r2', {}, { draw: 'b1', moves: ['0 play r1', '1 play r2'] }),
  );
  const run = async (...flags: string[]) =>
    (await huebox(['replay', '-', ...flags], { input })).stdout.trim().split('\n');
  const [last] = await run('--json');
  expect(JSON.parse(last)).toEqual({
    over: true,
    winners: [1],
    turn: null,
    direction: 1,
    colour: 'red',
    pending: 0,
    hands: [['r3'], []],
    draw: ['b1'],
    discard: ['r7', 'r1', 'r2'],
    scores: [0, 3],
    legal: [],
  });
  const steps = await run('--json', '--steps');
  expect(steps.map((line) => JSON.parse(line).turn)).toEqual([0, 1, null]);
  expect((await run())[1]).toBe('1. Ada plays red 1.');
});

test('a closed output pipe is not an error', async () => {
  const { child, ended } = start(['replay', 'test/samples/records/official-match.json', '--steps']);
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
});
