import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import Tinypool from 'tinypool';
import { describe, expect, onTestFinished, test } from 'vitest';
import { format } from '../../src/messages/translator.ts';
import { rateEstimate } from '../../src/sim/estimate.ts';
import { huebox, ROOT, scratchFolder, start } from '../support/huebox.ts';
import { positionIn } from '../support/observations.ts';
import { findProgram } from '../support/programs.ts';
import { fileWith } from '../support/records.ts';
import { openTerminal } from '../support/terminal.ts';

const argsOf = (flags: string, ...more: string[]) => ['sim', ...flags.split(' '), '--seed', 'test', ...more];

async function sim(flags: string, ...more: string[]) {
  const { status, stdout, stderr } = await huebox(argsOf(flags, '--json', ...more), { cwd: ROOT });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  const { seconds, ...results } = JSON.parse(stdout);
  expect(seconds).toBeGreaterThan(0);
  return results;
}

describe('sim', () => {
  test.each([
    'last-card --bots medium,easy,random --games 1500',
    'last-card --preset party --bots hard,easy --games 4',
    'colour-match --bots easy,medium --games 20',
    'last-card --preset party --bots examples/bot.js,medium --games 20',
  ])('gives the same results on one thread and on two: %s', async (flags) => {
    expect(await sim(flags, '--threads', '2')).toEqual(await sim(flags, '--threads', '1'));
  });

  test('win rates sum to 1, and seats rotate', async () => {
    // With one card each, going first is a great advantage.
    const { games, bots } = await sim('last-card --bots random,random --rule handSize=1 --games 4000');
    expect(games).toBe(4000);
    expect(bots[0].winRate + bots[1].winRate).toBeCloseTo(1, 9);
    expect(bots[0]).toEqual({
      name: 'random',
      winRate: expect.closeTo(0.5, 1),
      low: expect.any(Number),
      high: expect.any(Number),
    });
    expect(bots[0].high - bots[0].low).toBeCloseTo(0.031, 3);
  });

  test("its interval is Wilson's", () => {
    expect(rateEstimate({ count: 10, sum: 0, squares: 0 })).toEqual({
      value: 0,
      low: 0,
      high: expect.closeTo(0.2775, 4),
    });
    expect(rateEstimate({ count: 0, sum: 0, squares: 0 })).toEqual({ value: 0, low: 0, high: 1 });
  });

  test('gives every bot the same puzzles', async () => {
    const { bots } = await sim('colour-match --bots easy,random,easy --games 10');
    expect(bots[2]).toEqual(bots[0]);
    expect(bots[0].low).toBeGreaterThan(bots[1].high);
  });

  test('compares several rules at once, and says when they change nothing', async () => {
    const { stdout } = await huebox(argsOf('last-card --games 20 --compare deflect=true --compare stacking=up'));
    expect(stdout).toMatch(/without deflect=true and stacking=up.*made no difference/s);
  });

  test('compares a house rule', async () => {
    const { compare } = await sim('last-card --bots random,random,random,random --compare handSize=1 --games 4000');
    expect(compare.length.change.high).toBeLessThan(0);
    expect(compare.firstSeat.change.low).toBeGreaterThan(0);
    expect(compare.skill.change.high).toBeLessThan(0);
    expect(compare.length.with.value - compare.length.without.value).toBeCloseTo(compare.length.change.value);
  });

  test('shows its progress, and on Ctrl-C the results so far, with a 32 MB heap', async () => {
    const terminal = openTerminal(argsOf('last-card --games 1000000000'), {
      env: { NODE_OPTIONS: '--max-old-space-size=32' },
    });
    await terminal.sees(/\d\d,\d\d\d of 1,000,000,000 games/);
    terminal.press('ctrl-c');
    expect(await terminal.sees(/random.*█.*\n.*random.*\n.*random/)).toMatch(
      /Stopped after [\d,]+ of.*medium +3\d\.\d%/s,
    );
  });

  test("an error on a worker thread keeps its message's parameters", async () => {
    const pool = new Tinypool({ filename: pathToFileURL(join(ROOT, 'dist', 'sim-worker.cjs')).href, maxThreads: 1 });
    onTestFinished(() => pool.destroy());
    const plan = { game: 'last-card', options: { players: 1 }, seed: 'test', bots: ['random'], games: 1 };
    const { error } = await pool.run({ plan, first: 0, end: 1 });
    expect(format(error)).toBe('The option "players" must be a whole number from 2 to 10, not 1.');
  });

  test.each([
    ['chess', 'must be last-card or colour-match'],
    ['last-card --bots hard', 'give 2 to 10'],
    ['last-card --bots hard,hard --rule players=3', '2 bots for 3 players'],
    ['last-card --bots hard,clever', 'There is no bot "clever"'],
    ['last-card --games 0', '--games must be a whole number'],
    ['last-card --compare stacking=same', 'in force already'],
    ['last-card --compare stackin=any', 'Did you mean "stacking"'],
  ])('refuses %s', async (flags, words) => {
    expect(await huebox(argsOf(flags))).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(words) });
  });
});

describe('outside bots', () => {
  test('the JavaScript example beats random', async () => {
    const { bots } = await sim('last-card --preset official --rule target=0 --bots examples/bot.js,random --games 300');
    expect(bots[0].name).toBe('examples/bot.js');
    expect(bots[0].winRate).toBeGreaterThan(0.5);
  });

  test.skipIf(!findProgram('python'))('the Python example beats random', async () => {
    const { bots } = await sim(
      'colour-match --games 10',
      '--bots',
      `run:"${findProgram('python')}" examples/bot.py,random`,
    );
    expect(bots[0].low).toBeGreaterThan(bots[1].high);
  });

  const moduleOf = (body: string) => fileWith(`export default (question) => {\n${body}\n};`, 'my bot.mjs');
  const programOf = (body: string) =>
    `run:"${process.execPath}" "${fileWith(`process.stdin.on('data', () => { ${body} });`, 'a, b.cjs')}"`;

  test("a bot is sent its seat's view and events, and may log", async () => {
    const bot = moduleOf('console.log(JSON.stringify(question)); return question.legal[0];');
    const { stderr } = await huebox(argsOf('last-card --games 1', '--bots', `${bot},random`));
    const question = JSON.parse(stderr.split('\n')[0]);
    expect(Object.keys(question)).toEqual(['game', 'seat', 'onTurn', 'legal', 'view', 'events', 'random']);
    expect(question.view.hand).toHaveLength(7);
  });

  test.each([
    [
      moduleOf,
      'if (question.events.length > 5) throw new Error("oops"); return question.legal[0];',
      'failed (line 2: oops)',
    ],
    [moduleOf, 'return "0 challenge";', 'made the illegal move "0 challenge" ('],
    [moduleOf, 'return "1 draw";', 'It is for another seat'],
    [() => fileWith('export default 1;', 'bot.mjs'), '', 'failed (its default export is not a function)'],
    [moduleOf, 'return { move: "0 draw" };', `returned "{ move: '0 draw' }", but a move is a string`],
    [moduleOf, '\nreturn 1 +* 2;', "failed (line 3: Unexpected token '*')"],
    [(body: string) => fileWith(body, 'bot.cjs'), 'module.exports = () => {\nthrow Error("oops") };', 'line 2: oops'],
    [moduleOf, 'return null;', 'gave no move on its own turn'],
    [moduleOf, 'for (;;);', 'gave no answer within 300 ms'],
    [programOf, 'process.exit(3)', 'stopped with exit status 3'],
    [programOf, 'console.log("\\x1b[2Jhello")', 'wrote "\ufffd[2Jhello" in place of'],
    [programOf, 'for (;;) require("fs").writeSync(1, "x".repeat(1000))', 'longer than the limit of 4,096 bytes'],
    [() => 'run:huebox-no-such-program', '', 'could not be started'],
  ])('a fault is reported with the name of the bot and a record that reproduces it: %#', async (make, body, words) => {
    const bot = make(body);
    const timeout = ['--timeout', words.includes('within') ? '300' : '60000'];
    const env = Object.fromEntries(['TMPDIR', 'TEMP'].map((name) => [name, scratchFolder()]));
    const { status, stderr } = await huebox(argsOf('last-card --threads 1', '--bots', `${bot},random`, ...timeout), {
      env,
    });
    expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining(`the bot "${bot}" in seat 0`) });
    expect(stderr).toContain(words);
    const path = /up to there is (.*)/.exec(stderr)[1];
    const record = JSON.parse(readFileSync(path, 'utf8'));
    expect([positionIn(record).turn, record.seats[0].outsideBot]).toEqual([0, true]);
    expect((await huebox(['hint', path, '--bot', bot, ...timeout])).stderr).toContain(words);
  });

  test('a script in another language, given without run:, is told how to start', async () => {
    const { status, stderr } = await huebox(argsOf('last-card --bots examples/bot.py,random'), { cwd: ROOT });
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining('as in "run:python3 bot.py"') });
  });

  test('a bot that ignores the end of its input is killed', async () => {
    const bot = moduleOf('setInterval(() => {}, 1000); return question.legal[0];');
    expect((await sim('last-card --games 1', '--bots', `${bot},random`)).games).toBe(1);
  });

  test('a bot that hangs is killed when the simulation is stopped', async () => {
    const bot = moduleOf('console.log("thinking"); for (;;);');
    const { child, output, ended } = start(argsOf('last-card --timeout 600000', '--bots', `${bot},random`));
    await expect.poll(() => output.stderr).toContain('thinking');
    child.kill('SIGINT');
    // The bot shares the program's standard error, which closes only when both have exited.
    expect((await ended).stdout).toBe('Stopped before any result was in.\n');
  });
});
