import { HueboxError } from '../core/errors.ts';
import { WorkerPool } from '../platform/node/worker-pool.ts';
import { isBuiltIn } from './bots.ts';
import { outsideBotRunner } from './outside/runner.ts';
import { type Batch, type Plan, partsOf } from './plan.ts';
import type { BatchResult, BatchRunner } from './play.ts';
import type { WorkerResult } from './sim-worker.ts';
import { addGame, emptyTally, gameCount, mergeTallies, type Tally } from './tally.ts';

const BATCHES_PER_THREAD = 4;

interface RunOptions {
  readonly threads: number;
  /** Ends the run early, with the results so far. */
  readonly signal: AbortSignal;
  onProgress(games: number): void;
  /** Is given whole lines, a record each. No more games are started until it resolves. */
  writeRecords?(lines: string): Promise<void>;
}

async function threadPoolRunner(threads: number): Promise<BatchRunner> {
  // Each worker has a second batch queued, so that it never waits for the main thread.
  const pool = await WorkerPool.start('./sim-worker.cjs', {
    minThreads: threads,
    maxThreads: threads,
    concurrentTasksPerWorker: 2,
  });
  const run = async (batch: Batch): Promise<BatchResult> => {
    const result: WorkerResult = await pool.run(batch);
    if ('error' in result) throw new HueboxError(result.error);
    return result;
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

/** The totals of one plan. They are summed batch by batch, so that rounding is the same with and without records. */
class Totals {
  readonly #plan: Plan;
  #ofWholeBatches: Tally;
  #ofThisBatch: Tally;

  constructor(plan: Plan) {
    this.#plan = plan;
    this.#ofWholeBatches = emptyTally(plan);
    this.#ofThisBatch = emptyTally(plan);
  }

  get tally(): Tally {
    return mergeTallies(this.#ofWholeBatches, this.#ofThisBatch);
  }

  add(result: BatchResult, endsBatch: boolean): void {
    if ('tally' in result) this.#ofThisBatch = result.tally;
    else for (const game of result.games) addGame(this.#ofThisBatch, game);
    if (!endsBatch) return;
    this.#ofWholeBatches = this.tally;
    this.#ofThisBatch = emptyTally(this.#plan);
  }
}

/** Interleaves the plans' batches, so that an aborted run has about as many games of each. */
export async function simulate(plans: readonly Plan[], options: RunOptions): Promise<Tally[]> {
  const { threads, signal, onProgress, writeRecords } = options;
  const isAllBuiltIn = plans.every(({ bots }) => bots.every(isBuiltIn));
  const runner = isAllBuiltIn ? await threadPoolRunner(threads) : outsideBotRunner(threads);
  const runs = plans.map((plan) => ({ parts: partsOf(plan, !!writeRecords), started: 0, totals: new Totals(plan) }));
  const queue: { totals: Totals; endsBatch: boolean; result: Promise<BatchResult> }[] = [];

  const startNext = (): void => {
    const run = runs.reduce((behind, other) => (other.started < behind.started ? other : behind));
    const next = run.parts.next();
    if (next.done) return;
    const { part, endsBatch } = next.value;
    run.started = part.end === part.plan.games ? Infinity : part.end;
    const result = runner.run(part);
    // Avoid an unhandled rejection: the result is awaited later, or never if the run is aborted.
    result.catch(() => {});
    queue.push({ totals: run.totals, endsBatch, result });
  };

  try {
    for (let started = 0; started < threads * BATCHES_PER_THREAD; started++) startNext();
    // Merge in order, so that the records and floating-point rounding are the same with any number of threads.
    for (let next = queue.shift(); next; next = queue.shift()) {
      const result = await unlessAborted(next.result, signal);
      if (!result) break;
      next.totals.add(result, next.endsBatch);
      if ('games' in result) await writeRecords?.(result.games.map(({ line }) => line).join(''));
      onProgress(Math.min(...runs.map(({ totals }) => gameCount(totals.tally))));
      startNext();
    }
  } finally {
    await runner.close();
  }
  return runs.map(({ totals }) => totals.tally);
}
