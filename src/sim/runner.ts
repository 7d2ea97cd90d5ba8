import { HueboxError } from '../engine/errors.ts';
import type { Batch } from './plan.ts';
import type { Tally } from './tally.ts';

/** Plays batches, several at a time. */
export interface Runner {
  run(batch: Batch): Promise<Tally>;
  close(): Promise<void>;
}

/** An error loses its class on the way out of a thread, but not its stack. */
function revive(error: unknown): never {
  throw error instanceof Error && error.stack?.startsWith('HueboxError') ? new HueboxError(error.message) : error;
}

export async function threadRunner(threads: number): Promise<Runner> {
  // The program is built as CommonJS, and this package is an ES module.
  const { default: Tinypool } = await import('tinypool');
  const filename = new URL('./sim-worker.js', import.meta.url).href;
  // Each thread has its next batch in hand, so that it never waits for this one.
  const pool = new Tinypool({ filename, minThreads: threads, maxThreads: threads, concurrentTasksPerWorker: 2 });
  return { run: (batch) => pool.run(batch).catch(revive), close: () => pool.destroy() };
}
