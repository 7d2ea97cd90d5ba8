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
  [['last-card', '--preset', 'ruthless', '--rule', 'multiPlay=true'], /wins?\.\n/],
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

test.each([
  ['ruthless', 'r+4', 'red Draw 4', 'r+4'],
  ['ruthless', 'rall', 'red Discard All', 'rall'],
  ['ruthless', 'ragain', 'red Skip Everyone', 'ragain'],
  ['ruthless', 'rev+4', 'Reverse Draw 4, naming blue', 'rev+4 blue'],
  ['ruthless', '+6', 'Draw 6, naming red', '+6 red'],
  ['ruthless', '+10', 'Draw 10, naming red', '+10 red'],
  ['ruthless', 'roulette', 'Roulette', 'roulette'],
  ['modern', 'shuffle', 'Shuffle Hands, naming green', 'shuffle green'],
  ['modern', 'trade', 'Trade Hands blue swap Cy', 'trade blue swap 2'],
])('in the %s deck, %s is typed by its name or its notation', async (deck, code, name, notation) => {
  const record = cardRecord('Ada Bo Cy', `${code} y1 y4 | y2 | y3`, { preset: 'ruthless', deck });
  for (const line of [name, notation]) {
    const file = join(scratchFolder(), 'game.json');
    await huebox(['uno', '--plain', '--load', fileWith(record), '--record', file], { input: `1\n${line}\n` });
    expect(JSON.parse(readFileSync(file, 'utf8')).moves).toEqual([`0 play ${notation}`]);
  }
});

test('a card of the other decks is explained once, and a colour alone answers Roulette', async () => {
  const record = cardRecord(
    'Iris* You',
    'roulette y1 | gall y2',
    { preset: 'ruthless' },
    { moves: ['0 play roulette call'] },
  );
  const stdout = await play(record, 'Blue');
  expect(stdout.match(/^Discard All/gm)).toHaveLength(1);
  expect(stdout).toMatch(/You turn up .*blue 1/);
});

test.each([['r5 y5 g5 call'], ['red 5, yellow 5 and green 5, and call'], ['2']])(
  '%s plays a whole run',
  async (line) => {
    const record = cardRecord('Ada Bo', 'r5 g5 y5 y9 | b7', { multiPlay: true, callPenalty: 2 });
    const stdout = await play(record, '1', line);
    expect(stdout).toContain('2. Play red 5, yellow 5 and green 5\n  3. Play red 5, green 5 and yellow 5\n');
    expect(stdout).toMatch(/Ada plays red 5.*\n.*yellow 5.*\n.*green 5.*\nAda calls/);
  },
);

test('a run that cannot be finished plays no card', async () => {
  const record = cardRecord('You Iris*', 'r5 g5 y5 y9 | b7', { multiPlay: true });
  const stdout = await play(record, 'r5 y9', 'r5 b5', 'r5 g5 g5', 'y5 r5');
  expect(stdout).toMatch(/one number.*You hold no blue 5.*green 5 only once.*Yellow 5 matches neither/s);
  expect(stdout).not.toContain('You play');
});

test.each([['1'], ['2'], ['skip']])('a person who has finished answers %s, and sees the end', async (answer) => {
  const stdout = await play(cardRecord('You Iris* Jasper*', 'r1 | r2 y2 | y3 r4', { playOn: true }), 'r1', answer);
  expect(stdout).toMatch(/1\. Watch the rest.*2\. Skip to the end.*You \(1st\): no cards/s);
  expect(stdout.match(/Watch the rest/g)).toHaveLength(1);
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
    finished: [1],
    knockedOut: [],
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
