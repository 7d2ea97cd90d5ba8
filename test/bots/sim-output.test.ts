// What a simulation gives besides its table: records, unfinished games, and what it tells an outside bot.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { huebox, ROOT, scratchFolder, start } from '../support/huebox.ts';
import { positionIn } from '../support/observations.ts';
import { fileWith } from '../support/records.ts';

const argsOf = (flags: string, ...more: string[]) => ['sim', '--seed', 'test', ...flags.split(' '), ...more];
const parseLines = (text: string) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
const newPath = () => join(scratchFolder(), 'games.jsonl');

async function sim(flags: string, ...more: string[]) {
  const { status, stdout, stderr } = await huebox(argsOf(flags, '--json', ...more), { cwd: ROOT });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return { ...JSON.parse(stdout), seconds: 0 };
}

describe('sim --out', () => {
  test.each([
    ['last-card --bots random,random,random --rule emptyPile=end --rule handSize=15 --games 1500', 1500],
    ['last-card --preset party --rule target=0 --bots hard,easy,random --games 2', 2],
    ['last-card --preset party --rule target=0 --bots examples/bot.js,medium --games 6', 6],
    ['last-card --compare handSize=1 --games 5', 20],
    ['colour-match --bots easy,random --games 3', 6],
  ])('keeps the results, and writes the same records on one thread and on two: %s', async (flags, lines) => {
    const paths = [newPath(), fileWith('')];
    const results = await sim(flags, '--threads', '1');
    for (const [index, path] of paths.entries()) {
      expect(await sim(flags, '--threads', `${index + 1}`, '--out', path)).toEqual(results);
    }
    const [text, second] = paths.map((path) => readFileSync(path, 'utf8'));
    expect(second === text).toBe(true);
    const records = parseLines(text);
    expect(records).toHaveLength(lines);
    expect(records.reduce((moves, record) => moves + record.moves.length, 0)).toBe(results.moves);
    for (const record of records.slice(-20)) {
      const position = positionIn(record);
      expect([position.isOver, position.outcome()]).toEqual([true, record.outcome]);
    }
  });

  test('names the bot in each seat, and with - leaves standard output to the records', async () => {
    const { stdout, stderr } = await huebox(argsOf('last-card --bots easy,random --games 2 --out -'));
    expect(parseLines(stdout)).toMatchObject([
      { number: 1, bots: ['easy', 'random'] },
      { number: 2, bots: ['random', 'easy'] },
    ]);
    expect(stderr).toContain('2 games');
    const replay = await huebox(['replay', '-', '--json'], { input: stdout.split('\n')[0] });
    expect(JSON.parse(replay.stdout).winners).toEqual(parseLines(stdout)[0].outcome.winners);
  });

  test("a line is replayed with the bots' names, and the whole file is refused with the cause", async () => {
    const flags = 'last-card --bots examples/bot.js,easy,easy --games 2 --out -';
    const { stdout } = await huebox(argsOf(flags), { cwd: ROOT });
    expect(parseLines(stdout)[1].seats).toEqual([
      { name: 'easy', bot: 'easy' },
      { name: 'easy 2', bot: 'easy' },
      { name: 'bot.js', bot: 'medium', outsideBot: true },
    ]);
    const replay = await huebox(['replay', '-'], { input: stdout.split('\n')[1] });
    expect(replay.stdout).toContain('bot.js plays');
    expect(replay.stdout).not.toContain('You');
    const whole = await huebox(['replay', '-'], { input: stdout });
    expect(whole).toMatchObject({ status: 1, stderr: expect.stringContaining('several records, one a line') });
  });

  test('refuses a file that holds anything, and a path that cannot be written', async () => {
    const path = fileWith('mine');
    const refusal = (words) => ({ status: 1, stdout: '', stderr: expect.stringContaining(words) });
    expect(await huebox(argsOf('last-card --out', path))).toEqual(refusal('exists already'));
    expect(readFileSync(path, 'utf8')).toBe('mine');
    expect(await huebox(argsOf('last-card --out', scratchFolder()))).toEqual(refusal('cannot be written'));
  });

  test('on Ctrl-C holds the games that were counted, with a 32 MB heap', async () => {
    const path = newPath();
    const flags = 'last-card --bots random,random --games 1000000000 --threads 1 --json --out';
    const { child, ended } = start(argsOf(flags, path), { env: { NODE_OPTIONS: '--max-old-space-size=32' } });
    await expect.poll(() => existsSync(path) && statSync(path).size > 1_000_000).toBe(true);
    child.kill('SIGINT');
    const { games } = JSON.parse((await ended).stdout);
    const lines = readFileSync(path, 'utf8').split('\n');
    expect([lines.length, JSON.parse(lines.at(-2)).number, lines.at(-1)]).toEqual([games + 1, games, '']);
  });
});

describe('a game that cannot end', () => {
  const endless = (players: number) =>
    `last-card --preset party --rule target=5000 --rule playOn=true --rule draw=until-playable --rule playDrawn=never --bots ${Array(players).fill('random')}`;

  test('is counted, marked among the records, and left out of the results', async () => {
    const path = newPath();
    const { games, unfinished, bots } = await sim(`${endless(6)} --games 4`, '--out', path);
    const marked = parseLines(readFileSync(path, 'utf8')).filter((record) => record.unfinished);
    expect([games, unfinished > 0, unfinished < games, marked.length]).toEqual([4, true, true, unfinished]);
    expect(bots.reduce((total, { winRate }) => total + winRate, 0)).toBeCloseTo(1, 9);
    expect([marked[0].moves.length, marked[0].outcome.winners]).toEqual([200_000, []]);
  });

  test('is reported in the text', async () => {
    const { status, stdout } = await huebox(argsOf(`${endless(10)} --games 1`));
    expect(status).toBe(0);
    expect(stdout).toMatch(/1 game had not ended after 200,000 moves.*No game ended/s);
  });
});

describe('an outside bot', () => {
  const MATCH = 'last-card --preset official --rule rounds=2 --games 3 --threads 1';
  const example = JSON.stringify(pathToFileURL(join(ROOT, 'examples', 'bot.js')).href);
  const moduleWith = (more: string) =>
    fileWith(
      `import choose from ${example};
      const log = (message) => console.log(JSON.stringify(message));
      export default (question) => (log(question), choose(question));
      ${more}`,
      'bot.mjs',
    );
  async function messagesTo(bot: string, ...more: string[]) {
    const { status, stderr } = await huebox(argsOf(MATCH, '--bots', `${bot},easy`, ...more));
    expect(status).toBe(0);
    return parseLines(stderr);
  }

  test('is told each outcome if it asks, and can put the new events together', async () => {
    const path = newPath();
    const whole = await messagesTo(moduleWith(''));
    const parts = await messagesTo(moduleWith('export const newEventsOnly = true, onOutcome = log;'), '--out', path);
    expect(whole.filter((message) => 'outcome' in message || 'eventsFrom' in message)).toEqual([]);
    expect(
      parts.filter(({ outcome }) => outcome).map(({ seat, outcome, view }) => [seat, outcome, view.phase]),
    ).toEqual(parseLines(readFileSync(path, 'utf8')).map(({ outcome }, game) => [game % 2, outcome, 'over']));
    let round = [];
    const joined = parts.map(({ eventsFrom = 0, ...message }) => {
      round = [...round.slice(0, eventsFrom), ...message.events];
      return { ...message, events: round };
    });
    expect(joined.filter(({ outcome }) => !outcome)).toEqual(whole);
    const eventCount = (messages) => messages.flatMap(({ events }) => events).length;
    expect(eventCount(parts) * 5).toBeLessThan(eventCount(whole));
  });

  test('that is a program asks once, in an answer', async () => {
    const program = fileWith(
      `let asks = { sendOutcomes: true, newEventsOnly: true };
      require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
        const { outcome, legal, eventsFrom } = JSON.parse(line);
        console.error(JSON.stringify({ outcome, eventsFrom }));
        console.log(JSON.stringify(outcome ? {} : { move: legal[0], ...asks }));
        asks = {};
      });`,
      'bot.cjs',
    );
    const flags = 'colour-match --rule moves=2 --games 2 --threads 1 --bots';
    const { stderr } = await huebox(argsOf(flags, `run:"${process.execPath}" "${program}"`));
    const game = [{}, {}, { eventsFrom: 1, outcome: { winners: [], scores: [expect.any(Number)] } }];
    expect(parseLines(stderr)).toEqual([...game, ...game]);
  });

  test('that fails over an outcome is named', async () => {
    const bot = fileWith(
      'export default (q) => q.legal[0];\nexport function onOutcome() { throw new Error("oops"); }',
      'a.mjs',
    );
    const env = Object.fromEntries(['TMPDIR', 'TEMP'].map((name) => [name, scratchFolder()]));
    const { status, stderr } = await huebox(argsOf('colour-match --games 1 --bots', bot), { env });
    expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(/After game 1, .*line 2: oops/) });
  });

  test('in TypeScript plays where Node can run it, and elsewhere the advice works', async () => {
    const bot = fileWith('export default ({ legal }: { legal: string[] }) => legal[0];', 'bot.ts');
    const args = argsOf('colour-match --games 1 --json --bots', bot);
    const env = Object.fromEntries(['TMPDIR', 'TEMP'].map((name) => [name, scratchFolder()]));
    const { status, stderr } = await huebox(args, { env });
    if (process.allowedNodeEnvironmentFlags.has('--experimental-strip-types')) expect(status).toBe(0);
    else expect(stderr).toMatch(/needs TypeScript.*NODE_OPTIONS="--import tsx"/);
    const { stdout } = await huebox(args, { cwd: ROOT, env: { NODE_OPTIONS: '--import tsx' } });
    expect(JSON.parse(stdout).games).toBe(1);
  });
});
