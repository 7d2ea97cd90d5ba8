import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../src/core/limits.ts';
import { huebox, scratchFolder, start } from '../support/huebox.ts';
import { cardRecord, fileWith, puzzleRecord, savesIn, storedIn } from '../support/records.ts';

/** Expects one line on standard error: no stack trace and no control character. */
function expectRefusal(run, status: number, message: string) {
  expect(run).toEqual({ status, stdout: '', stderr: expect.stringMatching(/^huebox: \P{Cc}+\n$/u) });
  expect(run.stderr).toContain(message);
}

test.each([
  ['unoo', 'There is no command "unoo". Did you mean "uno"?'],
  ['uno --sed x', "Unknown option '--sed'. (Did you mean --seed?)"],
  ['sim uno --josn', "Unknown option '--josn'. (Did you mean --json?)"],
  ['serve --lna', "Unknown option '--lna'. (Did you mean --lan?)"],
  ['uno --rulez', "Unknown option '--rulez'. (Did you mean one of --rule, --rules?)"],
  ['-x', `Unknown option '-x'. See "huebox --help".`],
  ['uno --seed', "Option '--seed <text>' argument missing."],
  ['uno now', 'Expected 0 arguments but got 1. See "huebox last-card --help".'],
  ['replay', "Missing required argument 'file'."],
  ['uno --pace 10001', '--pace must be a whole number from 0 to 10000, not "10001".'],
  ['uno --preset house', 'The preset must be simple, official, party or ruthless, not "house".'],
  ['uno --rule stackng=up', 'no option "stackng". Did you mean "stacking"?'],
  ['uno --rule stacking=\x1b[2J', 'must be off, same, up or any'],
  ['uno --rule players=10 --rule handSize=15', '10 hands of 15 cannot be dealt'],
  ['uno --rule teams=true --rule players=3', 'Teams need an even number of players'],
  ['uno --seed a --load b', 'cannot be used with'],
  ['colour-match --rule width=21', 'from 3 to 20'],
])('bad usage exits with 2 and stores nothing: %j', async (line, message) => {
  const home = scratchFolder();
  expectRefusal(await huebox(line.split(' '), { home }), 2, message);
  expect(storedIn(home)).toEqual({});
});

test('a bad file exits with 1, and leaves the saved game untouched', async () => {
  const home = scratchFolder();
  await huebox(['uno'], { home });
  const before = storedIn(home);
  const illegal = fileWith(cardRecord('Ada Bo', 'r1 y3 | y1', {}, { moves: ['0 play r1', '1 play r9'] }));
  for (const [args, message] of [
    [['uno', '--load', 'missing.json'], 'missing.json cannot be read: there is no such file or folder.'],
    [['uno', '--load', illegal], 'Move 2 ("1 play r9") is refused: You hold no red 9.'],
    [['uno', '--load', fileWith(puzzleRecord())], 'Load it with "huebox colour-match".'],
    [['uno', '--rules', fileWith('{\n"players" 3}')], 'line 2, column 11: a colon is missing'],
    [['uno', '--seed', 'new', '--record', illegal], 'exists already'],
    [['replay', home], 'it is a folder'],
  ]) {
    expectRefusal(await huebox(args, { home }), 1, message);
  }
  expect(storedIn(home)).toEqual(before);
});

test("a refused --record does not use up the daily's first try", async () => {
  const [home, date] = [scratchFolder(), '2030-03-02'];
  await huebox(['colour-match', '--daily', '--record', fileWith('taken')], { home, date });
  await huebox(['colour-match', '--daily', '--plain'], { home, date });
  expect(savesIn(home)[0].seedKnown).toBeUndefined();
});

describe('with a heap of 256 MB', () => {
  const env = { NODE_OPTIONS: '--max-old-space-size=256' };
  const replay = (input: string) => huebox(['replay', '-', '--json'], { input, env });
  const puzzleWith = (fields: object) => JSON.stringify({ ...puzzleRecord(), ...fields });

  test.each([
    ['size', () => ' '.repeat(LIMITS.fileBytes + 1), 'larger than the limit of 8,000,000 bytes'],
    ['nesting', () => '['.repeat(LIMITS.fileBytes), 'nests deeper than the limit of 32'],
    ['lists', () => `[${'[],'.repeat(2_000_000)}]`, 'over 200,000 lists and objects'],
    ['moves', () => puzzleWith({ moves: new Array(LIMITS.moves + 1).fill('') }), 'the limit is 200,000'],
    ['a move', () => puzzleWith({ moves: [' '.repeat(1_000_000)] }), 'the limit is 100'],
    ['a seed', () => puzzleWith({ seed: 'x'.repeat(201) }), 'the limit is 200'],
    ['a name', () => puzzleWith({ seats: [{ name: 'x'.repeat(25) }] }), 'the limit is 24'],
    ['fields', () => `{${Array.from({ length: 600_000 }, (_, index) => `"${index}":0`)}}`, 'more than 1,000 fields'],
  ])('input over the limit on %s gets an error that names the limit', async (_, input, message) => {
    expectRefusal(await replay(input()), 1, message);
  });

  test('a record with the most moves allowed replays', async () => {
    const turn = ['0 draw', '0 play r7', '1 draw', '1 play r7'];
    const moves = Array.from({ length: LIMITS.moves }, (_, index) => turn[index % turn.length]);
    // The two red 7s are drawn, played and reshuffled without end.
    const record = cardRecord('Ada Bo', 'y1 y2 | y3 y4', { preset: 'official' }, { draw: 'r7', moves });
    expect(await replay(JSON.stringify(record))).toMatchObject({ status: 0, stderr: '' });
  });

  test('a 300 MB input line does not exhaust the memory of a plain game', async () => {
    const { child, ended } = start(['colour-match', '--plain'], { env });
    const megabyte = Buffer.alloc(2 ** 20, 'x');
    for (let count = 0; count < 300; count++) child.stdin.write(megabyte);
    child.stdin.end('\n1\n');
    expect(await ended).toMatchObject({ status: 0, stdout: expect.stringContaining('Moves left 19') });
  });
});
