import { isQuick, type TaskRunner } from '../../session/task-runner.ts';
import type { WorkerPool } from './worker-pool.ts';

/** Runs tasks on worker threads, which start when first needed and never keep the process alive by themselves. */
export function workerTaskRunner(threads = 1): TaskRunner {
  let pool: Promise<WorkerPool> | undefined;
  return async (task, input) => {
    if (isQuick(task, input)) return (await import('../../session/tasks.ts')).executeTask(task, input);
    pool ??= import('./worker-pool.ts').then(({ WorkerPool }) =>
      WorkerPool.start('./task-worker.cjs', { minThreads: 1, maxThreads: threads }),
    );
    return (await pool).run({ task, input });
  };
}
