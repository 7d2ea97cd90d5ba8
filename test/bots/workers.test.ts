// Work on other threads: a long review, and workers that die.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../src/core/arrays.ts';
import { lastCard } from '../../src/games/last-card/game.ts';
import { checkRecord } from '../../src/games/list.ts';
import { WorkerPool } from '../../src/platform/node/worker-pool.ts';
import { findMistakes } from '../../src/session/review.ts';
import { executeTask } from '../../src/session/tasks.ts';
import { reviewFindings } from '../../src/ui/shared/review.ts';
import { huebox, ROOT, scratchFolder } from '../support/huebox.ts';
import { botGame } from '../support/observations.ts';
import { cardRecord, fileWith, ONE_OFFICIAL_ROUND, puzzleRecord } from '../support/records.ts';
import { openTerminal } from '../support/terminal.ts';

function randomGame(length: number) {
  const options = { preset: 'official', players: 2 };
  const moves = [...botGame(lastCard, 'review', options, ['random'], length)].map(({ text }) => text);
  return checkRecord({ format: 1, game: 'last-card', seed: 'review', options, moves });
}

describe('a review', () => {
  test('has the same findings in whatever order its decisions are judged', async () => {
    const record = randomGame(30);
    let tasks = 0;
    const outOfOrder = async (task, input) => {
      for (const _ of range(tasks++ % 3)) await setImmediate();
      return executeTask(task, structuredClone(input));
    };
    const inOrder = await findMistakes(executeTask, record, [0, 1], { concurrency: 1 });
    expect(inOrder).not.toEqual([]);
    expect(await findMistakes(outOfOrder, record, [0, 1], { concurrency: 8 })).toEqual(inOrder);
  });

  test("counts the reviewed seat's moves as it goes", async () => {
    const [record, onProgress] = [randomGame(10), vi.fn()];
    const total = record.moves.filter((move) => move.startsWith('1 ')).length;
    await reviewFindings(executeTask, record, [1], onProgress);
    expect(onProgress.mock.calls).toEqual(range(total + 1).map((done) => [done, total]));
  });

  test('shows a bar in a terminal, which Ctrl-C clears as it ends the program', async () => {
    const terminal = openTerminal(['review', fileWith(randomGame(3000))]);
    await terminal.sees(/░ [1-9]\d* of [\d,]+ moves\. Ctrl-C stops\./);
    terminal.press('ctrl-c');
    expect((await terminal.ended).signal).toBe(2);
    expect(terminal.text().trim()).toBe('');
  });

  test('leaves only its findings on the screen', async () => {
    const terminal = openTerminal(['review', fileWith(puzzleRecord({ moves: 1 }, ['power c5']))]);
    await terminal.ended;
    expect(terminal.text().trim()).toBe(
      'No decision stands out as costly.\nPar is 350, the best score of a few computers.',
    );
  });
});

const DEATHS = {
  exits: 'process.exit(3)',
  throws: "process.nextTick(() => { throw new Error('crash'); })",
  'runs out of memory': 'for (const all = []; ; ) all.push(new Array(10_000).fill(0))',
};

/** Runs the program with worker threads of which the first `count` die in place of giving their first answer. */
async function withDeaths(death: string, count: number, args: string[], input = '') {
  const folder = scratchFolder();
  const preload = fileWith(
    `const { isMainThread, MessagePort } = require('node:worker_threads');
    const { postMessage } = MessagePort.prototype;
    const isDoomed = (_, index) => {
      try { require('node:fs').mkdirSync(${JSON.stringify(folder)} + '/' + index); return true; } catch { return false; }
    };
    if (!isMainThread) MessagePort.prototype.postMessage = function (message, ...rest) {
      if (message?.taskId === undefined || !Array.from({ length: ${count} }).some(isDoomed)) return postMessage.call(this, message, ...rest);
      ${death};
    };`,
    'preload.cjs',
  );
  // Without Atomics an idle worker runs its event loop, and so can throw.
  const env = {
    NODE_OPTIONS: `--max-old-space-size=64 --require ${JSON.stringify(preload)}`,
    PISCINA_DISABLE_ATOMICS: '1',
  };
  return { ...(await huebox(args, { input, env })), deaths: readdirSync(folder).length };
}

const HANDS = 'r1 rskip g2 | r2 r3 y1';

describe('when a worker dies', () => {
  test.each(Object.keys(DEATHS))('because it %s, a review has the same findings', async (death) => {
    const args = ['review', fileWith(randomGame(10)), '--json'];
    expect(await withDeaths(DEATHS[death], 2, args)).toEqual({ ...(await huebox(args)), status: 0, deaths: 2 });
  });

  test.each([
    ["a computer's move", 'play r1\n'],
    ['a hint', 'hint\n'],
  ])('%s still comes', async (_, input) => {
    const seats = [{ name: 'Ada' }, { name: 'Iris', bot: 'hard' }];
    const args = ['last-card', '--load', fileWith({ ...cardRecord('Ada Iris', HANDS, ONE_OFFICIAL_ROUND), seats })];
    const { stdout } = await huebox(args, { input });
    expect(stdout).toMatch(/Iris plays|Hint: /);
    expect(await withDeaths(DEATHS.exits, 2, args, input)).toEqual({ status: 0, stdout, stderr: '', deaths: 2 });
  });

  test('a simulation has the same results', async () => {
    const args = ['sim', 'last-card', '--games', '200', '--seed', 'a', '--threads', '2', '--json'];
    const resultsOf = ({ stdout }) => stdout.replace(/"\w*(seconds|Second)":\s*[\d.]+/g, '');
    const result = await withDeaths(DEATHS.exits, 2, args);
    expect(result).toMatchObject({ status: 0, stderr: '', deaths: 2 });
    expect(resultsOf(result)).toBe(resultsOf(await huebox(args)));
  });

  test('every time, the program says so', async () => {
    expect(await withDeaths(DEATHS.exits, 100, ['review', fileWith(randomGame(10))])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('its thread keeps stopping: exit 3.'),
    });
  });
});

describe('a pool', () => {
  const workerWith = (source: string) => pathToFileURL(fileWith(source, 'worker.mjs')).href;
  const THREAD_ID = "import { threadId } from 'node:worker_threads'; export default () => threadId;";

  async function poolOf(source: string, options = {}) {
    const pool = await WorkerPool.start(workerWith(source), { minThreads: 1, maxThreads: 2, ...options });
    onTestFinished(() => pool.close());
    return pool;
  }

  test('gives up on a worker that cannot start', async () => {
    const pool = await poolOf("throw new Error('broken');");
    const results = await Promise.allSettled(range(5).map(() => pool.run({})));
    expect(results.map(({ reason }) => reason.detail.params)).toEqual(range(5).map(() => ({ cause: 'broken' })));
  });

  test('keeps an idle worker for ten minutes', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const pool = await poolOf(THREAD_ID, { minThreads: 0, maxThreads: 1 });
    const first = await pool.run({});
    vi.advanceTimersByTime(600_000);
    expect(await pool.run({})).toBe(first);
  });

  test('does not keep the process alive', () => {
    const script = `import { WorkerPool } from '${pathToFileURL(join(ROOT, 'src/platform/node/worker-pool.ts'))}';
      const pool = await WorkerPool.start('${workerWith(THREAD_ID)}', { minThreads: 1, maxThreads: 3 });
      console.log((await Promise.all([{}, {}, {}].map((task) => pool.run(task)))).length);`;
    const args = ['--import', 'tsx', fileWith(script, 'main.mjs')];
    const options = { cwd: ROOT, encoding: 'utf8', timeout: 120_000, env: { NO_COLOR: '1' } } as const;
    expect(spawnSync(process.execPath, args, options)).toMatchObject({ status: 0, stdout: '3\n' });
  });
});
