import { HueboxError } from '../core/errors.ts';
import { WorkerPool } from '../platform/node/worker-pool.ts';
import { isBuiltIn } from './bots.ts';
import { outsideBotRunner } from './outside/runner.ts';
import { type Batch, batchesOf, type Plan } from './plan.ts';
import type { BatchRunner } from './play.ts';
import type { WorkerResult } from './sim-worker.ts';
import { emptyTally, gameCount, mergeTallies, type Tally } from './tally.ts';

const BATCHES_PER_THREAD = 4;

interface RunOptions {
  readonly threads: number;
  /** Ends the run early, with the results so far. */
  readonly signal: AbortSignal;
  onProgress(games: number): void;
}

async function threadPoolRunner(threads: number): Promise<BatchRunner> {
  // Each worker has a second batch queued, so that it never waits for the main thread.
  const pool = await WorkerPool.start('./sim-worker.cjs', {
    minThreads: threads,
    maxThreads: threads,
    concurrentTasksPerWorker: 2,
  });
  const run = async (batch: Batch): Promise<Tally> => {
    const result: WorkerResult = await pool.run(batch);
    if ('error' in result) throw new HueboxError(result.error);
    return result.tally;
  };
  return { run, close: () => pool.close() };
}

/** Resolves to the result of `work`, or to null as soon as the signal aborts. */
function unlessAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result | null> {
  return new Promise((resolve, reject) => {
    const onAbort = (): void => resolve(null);
    if (signal.aborted) onAbort();
    signal.addEventListener('abort', onAbort);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', onAbort));
  });
}

/** Interleaves the plans' batches, so that an aborted run has about as many games of each. */
export async function simulate(plans: readonly Plan[], { threads, signal, onProgress }: RunOptions): Promise<Tally[]> {
  const isAllBuiltIn = plans.every(({ bots }) => bots.every(isBuiltIn));
  const runner = isAllBuiltIn ? await threadPoolRunner(threads) : outsideBotRunner(threads);
  const runs = plans.map((plan) => ({ batches: batchesOf(plan), started: 0, tally: emptyTally(plan) }));
  const queue: { run: (typeof runs)[number]; result: Promise<Tally> }[] = [];

  const startNext = (): void => {
    const run = runs.reduce((behind, other) => (other.started < behind.started ? other : behind));
    const { value: batch } = run.batches.next();
    if (!batch) return;
    run.started = batch.end === batch.plan.games ? Infinity : batch.end;
    const result = runner.run(batch);
    // Avoid an unhandled rejection: the result is awaited later, or never if the run is aborted.
    result.catch(() => {});
    queue.push({ run, result });
  };

  try {
    for (let started = 0; started < threads * BATCHES_PER_THREAD; started++) startNext();
    // Merge in order, so that floating-point rounding is the same with any number of threads.
    for (let next = queue.shift(); next; next = queue.shift()) {
      const tally = await unlessAborted(next.result, signal);
      if (!tally) break;
      next.run.tally = mergeTallies(next.run.tally, tally);
      onProgress(Math.min(...runs.map((run) => gameCount(run.tally))));
      startNext();
    }
  } finally {
    await runner.close();
  }
  return runs.map((run) => run.tally);
}
