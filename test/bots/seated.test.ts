// `--bots` with the user's own bot, in a game that they play.
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { lastCard } from '../../src/games/last-card/game.ts';
import { checkRecord, positionOf } from '../../src/games/list.ts';
import { withoutUnusedOptions } from '../../src/online/compat.ts';
import { questionFor } from '../../src/session/bot-request.ts';
import { hasRelease, releasedProgram } from '../released/build.ts';
import { device } from '../support/device.ts';
import { huebox, ROOT, scratchFolder, start } from '../support/huebox.ts';
import { isRunning, joinedEvents, LEARNER, loggingBot } from '../support/own-bots.ts';
import { cardRecord, fileWith, savesIn, storedIn, words } from '../support/records.ts';
import { openTerminal } from '../support/terminal.ts';

const FIRST_CHOICES = '1\n'.repeat(300);
const FOR_TWO = words('uno --rule players=2');
const SAMPLE = join(ROOT, 'test', 'samples', 'home-3');
const NOT_RUNNING = 'The bot bot.js is not running, so the medium computer takes its seat.';
const load = (hands: string, options = {}) => ['uno', '--load', fileWith(cardRecord('Iris* You', hands, options))];
const scoresIn = (home: string) =>
  Object.entries(storedIn(home)).flatMap(([path, text]) => (path.startsWith('scores/') ? [JSON.parse(text)] : []));

describe('in plain text', () => {
  test('a bot plays its seat beside a level, is asked what sim would ask, and leaves the game unranked', async () => {
    const [home, bot] = [scratchFolder(), loggingBot()];
    const args = [...words('uno --rule players=3 --rule handSize=3 --bots'), `Easy, ${bot.path}`];
    const { status, stdout, stderr } = await huebox(args, { home, input: FIRST_CHOICES });
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(/A game with your own bot is not ranked\.[\s\S]*Played with an outside bot, so not ranked/);
    const [save] = savesIn(home);
    expect(save.seats).toEqual([
      { name: 'Iris', bot: 'easy' },
      { name: 'mine.mjs', bot: 'medium', outsideBot: true },
      { name: 'You' },
    ]);
    expect(scoresIn(home)).toMatchObject([{ ranked: false }]);
    expect(JSON.stringify(storedIn(home))).not.toContain(bot.path);
    const first = save.moves.findIndex((move) => move.startsWith('1 '));
    const { pid, ...question } = bot.questions().find(({ onTurn }) => onTurn);
    expect(question).toEqual(JSON.parse(JSON.stringify(questionFor(positionOf(checkRecord(save), first), 1))));
    expect(isRunning(pid)).toBe(false);
  });

  test('two copies of a program play a watched duel', async () => {
    const script = fileWith(
      `require('readline').createInterface({ input: process.stdin })
        .on('line', (line) => console.log(JSON.stringify({ move: JSON.parse(line).legal[0].toUpperCase() })));`,
      'first.cjs',
    );
    const bot = `run:"${process.execPath}" "${script}"`;
    const record = join(scratchFolder(), 'duel.json');
    const args = [...words('colour-match --preset duel --rule moves=1 --watch --record'), record, '--bots'];
    expect(await huebox([...args, `${bot},${bot}`])).toMatchObject({ status: 0, stderr: '' });
    expect(JSON.parse(readFileSync(record, 'utf8'))).toMatchObject({
      seats: [{ name: 'first.cjs' }, { name: 'first.cjs 2' }],
      moves: ['0 paint a1', '1 paint a1'],
    });
  });

  test('a bot catches out of turn', async () => {
    const [home, bot] = [scratchFolder(), loggingBot()];
    const record = cardRecord('Ada Bo* Cy*', 'r1 r2 | y1 y2 y3 | y4 y5 y7', { preset: 'official', target: 0 });
    const args = ['uno', '--load', fileWith({ ...record, moves: ['0 play r1'] }), '--bots', `random,${bot.path}`];
    const { stdout } = await huebox(args, { home, input: '2\n' });
    expect(savesIn(home)[0].moves[1], stdout).toBe('2 catch');
    expect(bot.questions()[0]).toMatchObject({ seat: 2, onTurn: false, legal: ['2 catch'] });
  });

  test('after an undo the bot is asked about the game as it then stands', async () => {
    const bot = loggingBot();
    const input = 'r3\nundo\nr4\n';
    await huebox([...load('r1 r2 r5 r6 | r3 r4 r8 r9'), '--bots', bot.path], { input });
    const questions = bot.questions();
    expect(questions.map(({ view }) => view.discard.at(-1))).toEqual(['r7', 'r3', 'r4']);
    expect(JSON.stringify(questions[2].events)).not.toContain('r3');
  });

  test('a bot that asks gets only new events, all of them after an undo, and the outcome', async () => {
    const [home, bot] = [scratchFolder(), loggingBot('', LEARNER)];
    await huebox([...load('r1 r2 r5 | r3 r4 r8 r9'), '--bots', bot.path], { home, input: 'r3\nundo\nr4\nr8\n' });
    const [messages, [save]] = [bot.questions(), savesIn(home)];
    expect(messages.map(({ eventsFrom }) => eventsFrom > 0).slice(2)).toEqual([false, true, true]);
    expect(messages.at(-1).outcome).toEqual(save.outcome);
    expect(joinedEvents(messages)).toEqual(JSON.parse(JSON.stringify(positionOf(checkRecord(save)).seenBy(0))));
  });

  test('a bot that fails at the outcome is named', async () => {
    const bot = loggingBot('', 'export function onOutcome() { throw new Error("sore loser"); }');
    const { status, stderr } = await huebox([...load('r1 | r3'), '--bots', bot.path]);
    expect([status, stderr]).toEqual([0, expect.stringMatching(/failed \(line \d+: sore loser\)\.\n$/)]);
  });

  test.each([
    ['throw new Error("oops");', [], /failed \(line 4: oops\)/],
    ['process.exit(3);', [], /stopped with exit status 3/],
    ['return "banana";', [], /made the illegal move "banana"/],
    ['return "1 draw";', [], /"1 draw" \(It is not among the question's legal moves\)/],
    ['return null;', [], /gave no move on its own turn/],
    ['process.stdout.write("hello\\n");', [], /wrote "hello" in place of/],
    ['for (;;);', ['--timeout', '200'], /gave no answer within 200 ms/],
  ])('medium finishes the game for a bot that does %s', async (body, flags, cause) => {
    const [home, bot] = [scratchFolder(), loggingBot(body)];
    const args = [...load('r1 r2 | r3 r4 r5'), '--bots', bot.path, ...flags];
    const { status, stderr } = await huebox(args, { home, input: FIRST_CHOICES });
    expect(stderr).toMatch(cause);
    expect(stderr).toMatch(/^The bot ".*mine\.mjs" .* The medium computer takes its seat\.\n$/);
    expect([status, savesIn(home)[0].outcome.winners]).toEqual([0, [0]]);
  });

  test.each([
    ['run:no-such-program-here', 1, 'could not be started'],
    ['missing.js', 1, 'is not there'],
    ['clever', 2, 'There is no bot "clever"'],
    ['easy,hard', 2, '--bots names 2 computers, but this game has 1.'],
  ])('--bots %s is refused before anything is stored', async (bots, status, cause) => {
    const home = scratchFolder();
    const stderr = expect.stringContaining(cause);
    expect(await huebox([...FOR_TWO, '--bots', bots], { home })).toMatchObject({ status, stderr });
    expect(savesIn(home)).toEqual([]);
  });

  test.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGTERM', 'SIGHUP'])(
    'a bot that hangs ends with the program at %s',
    async (signal) => {
      const bot = loggingBot('await new Promise(() => setInterval(() => {}, 1000));');
      const { child, ended } = start([...load('r1 r2 | r3 r4'), '--bots', bot.path, '--timeout', '3600000']);
      await expect.poll(bot.questions).toHaveLength(1);
      child.kill(signal);
      await ended;
      await expect.poll(() => isRunning(bot.questions()[0].pid)).toBe(false);
    },
  );
});

describe('resuming', () => {
  test('the same --bots goes on, none gives the seat to medium, and others start anew', async () => {
    const [home, bot] = [scratchFolder(), loggingBot()];
    const run = (...args: string[]) => huebox(['uno', ...args], { home, input: '1\n' });
    const list = `easy,${bot.path},easy`;
    expect((await run('--bots', list)).stdout).toMatch(/"huebox last-card --bots .*mine\.mjs,easy.?" goes on/);
    const asked = bot.questions().length;

    const without = await run();
    expect(without.stderr).toContain('The bot mine.mjs is not running, so the medium computer takes its seat.');
    expect(without.stdout).toMatch(/going on after move[\s\S]*mine\.mjs (plays|draws)/);
    expect(bot.questions()).toHaveLength(asked);

    const again = await huebox(['uno', '--bots', list], { home, input: '1\n1\n1\n' });
    expect([again.stderr, savesIn(home).length]).toEqual(['', 1]);
    expect(bot.questions().length).toBeGreaterThan(asked);

    expect((await run('--bots', 'easy,medium,easy')).stdout).not.toContain('going on after move');
    expect(savesIn(home).map(({ seedKnown }) => seedKnown)).toEqual(expect.arrayContaining([true, undefined]));
  });

  test('nothing that a record names is run', async () => {
    const bot = loggingBot();
    const seats = [
      { name: 'mine.mjs', bot: 'medium', outsideBot: true, command: bot.path },
      { name: 'Other', bot: 'medium', outsideBot: bot.path },
      { name: 'You' },
    ];
    const file = fileWith({ ...cardRecord('', 'r1 r2 | r3 r4 | r5 r6'), seats });
    const { stdout } = await huebox(['uno', '--load', file], { cwd: join(bot.path, '..'), input: FIRST_CHOICES });
    expect([stdout, bot.questions()]).toEqual([expect.stringMatching(/mine\.mjs plays[\s\S]*Other plays/), []]);
  });

  test('the stored sample plays on, and its next game has an ordinary computer', async () => {
    const home = scratchFolder();
    cpSync(SAMPLE, home, { recursive: true });
    expect((await huebox(['uno'], { home, input: FIRST_CHOICES })).stderr).toContain(NOT_RUNNING);
    expect(scoresIn(home)).toMatchObject([{ ranked: false }]);
    const { seats, seedKnown } = device().profile.rematch(savesIn(home)[0]);
    expect([seats, seedKnown]).toEqual([[{ name: 'Iris', bot: 'medium' }, { name: 'You' }], undefined]);
  });

  test.skipIf(!hasRelease)('the released program finishes it unranked, and keeps the mark', async () => {
    const home = scratchFolder();
    cpSync(SAMPLE, home, { recursive: true });
    // It leaves alone any save that names an option which it lacks.
    const [save] = savesIn(home);
    const options = withoutUnusedOptions(lastCard, save.options);
    writeFileSync(join(home, 'games', `${save.id}.json`), JSON.stringify({ ...save, options }));
    const result = await huebox(['uno'], { home, input: FIRST_CHOICES, program: releasedProgram() });
    expect(result).toMatchObject({ status: 0, stderr: '' });
    expect(scoresIn(home)).toMatchObject([{ ranked: false }]);
    expect(savesIn(home)).toMatchObject([{ seats: [{ outsideBot: true }, {}], outcome: {} }]);
  });
});

describe('on a full screen', () => {
  test('a fault is shown, the next game starts the bot again, and its messages come at the end', async () => {
    const [home, folder] = [scratchFolder(), scratchFolder()];
    const mended = join(folder, 'mended');
    const bot = loggingBot(`console.error('pondering'); if (!existsSync(${JSON.stringify(mended)})) process.exit(3);`);
    const args = [...load('r1 r2 | y3 y4'), '--bots', bot.path, '--pace', '0'];
    const terminal = openTerminal(args, { home, cols: 200 });
    await terminal.sees('stopped with exit status 3. The medium computer takes its seat.');
    expect(terminal.output).not.toContain('pondering');
    writeFileSync(mended, '');
    terminal.press('n', 'y');
    await expect.poll(() => savesIn(home).find(({ start }) => !start)?.moves.length).toBeGreaterThan(0);
    expect(savesIn(home).find(({ start }) => !start)).toMatchObject({
      seedKnown: true,
      seats: [{ outsideBot: true }, {}],
    });
    expect(new Set(bot.questions().map(({ pid }) => pid)).size).toBe(2);
    terminal.press('ctrl-c');
    expect((await terminal.ended).status).toBe(0);
    expect(terminal.text()).toMatch(/pondering\nThe bot .* stopped with exit status 3\..*\npondering/);
  });

  test('more messages than a screen holds are kept in a file', async () => {
    const bot = loggingBot('for (let line = 1; line <= 100; line++) console.log("note", line);');
    const args = [...load('r1 r2 r5 | y3 y4'), '--bots', bot.path, '--pace', '0'];
    const terminal = openTerminal(args, { cols: 200, env: { TMPDIR: scratchFolder() } });
    await terminal.sees('mine.mjs plays');
    terminal.press('ctrl-c');
    await terminal.ended;
    const [, path] = /note 100\nAll that the bots wrote is in (.*)/.exec(terminal.text());
    expect(existsSync(path) && readFileSync(path, 'utf8')).toMatch(/^note 1\n/);
  });

  test('the person may move while a slow bot thinks out of turn', async () => {
    const [home, gate] = [scratchFolder(), join(scratchFolder(), 'gate')];
    const bot = loggingBot(
      `while (!existsSync(${JSON.stringify(gate)})) await new Promise((go) => setTimeout(go, 20));`,
    );
    const record = cardRecord(
      'You Bo*',
      'r1 r2 | r3 y2 y3',
      { preset: 'official', target: 0 },
      { moves: ['0 play r1'] },
    );
    const args = ['uno', '--load', fileWith(record), '--bots', bot.path, '--pace', '0', '--timeout', '3600000'];
    const terminal = openTerminal(args, { home });
    await expect.poll(bot.questions).toMatchObject([{ legal: expect.arrayContaining(['1 catch']) }]);
    terminal.press('c');
    await expect.poll(() => savesIn(home)[0].moves).toEqual(['0 play r1', '0 call']);
    writeFileSync(gate, '');
    await expect.poll(() => savesIn(home)[0].moves).toEqual(['0 play r1', '0 call', '1 play r3']);
    expect(terminal.text()).not.toContain('medium computer');
  });
});
