import { programRunner } from './outside/runner.ts';
import { batchesOf, isLevel, type Plan } from './plan.ts';
import { threadRunner } from './runner.ts';
import { emptyTally, gamesIn, merged, type Tally } from './tally.ts';

const BATCHES_A_THREAD = 4;

export interface Running {
  readonly threads: number;
  /** Ends the run early, with what it has so far. */
  readonly stop: AbortSignal;
  onProgress(games: number): void;
}

/** The result, or null as soon as the run is stopped. */
function unlessStopped<Result>(work: Promise<Result>, stop: AbortSignal): Promise<Result | null> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => resolve(null);
    if (stop.aborted) giveUp();
    stop.addEventListener('abort', giveUp);
    work.then(resolve, reject).finally(() => stop.removeEventListener('abort', giveUp));
  });
}

/** Plays the plans side by side, so that a run which is stopped has as much of each. */
export async function simulate(plans: readonly Plan[], { threads, stop, onProgress }: Running): Promise<Tally[]> {
  const hasOutsiders = plans.some(({ entrants }) => !entrants.every(isLevel));
  const runner = hasOutsiders ? programRunner(threads) : await threadRunner(threads);
  const runs = plans.map((plan) => ({ batches: batchesOf(plan), started: 0, tally: emptyTally(plan) }));
  const queue: { run: (typeof runs)[number]; result: Promise<Tally> }[] = [];

  const startNext = (): void => {
    const run = runs.reduce((behind, other) => (other.started < behind.started ? other : behind));
    const { value: batch } = run.batches.next();
    if (!batch) return;
    run.started = batch.end === batch.plan.games ? Infinity : batch.end;
    const result = runner.run(batch);
    // A failure is met when its turn comes, or never if the run ends first.
    result.catch(() => {});
    queue.push({ run, result });
  };

  try {
    for (let started = 0; started < threads * BATCHES_A_THREAD; started++) startNext();
    // Batches are added up in order, so that even the rounding is the same with any number of threads.
    for (let next = queue.shift(); next; next = queue.shift()) {
      const tally = await unlessStopped(next.result, stop);
      if (!tally) break;
      next.run.tally = merged(next.run.tally, tally);
      onProgress(Math.min(...runs.map((run) => gamesIn(run.tally))));
      startNext();
    }
  } finally {
    await runner.close();
  }
  return runs.map((run) => run.tally);
}
