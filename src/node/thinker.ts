import type Tinypool from 'tinypool';
import { isQuick, type Thinker } from '../coach/thinker.ts';

/** Thinks on worker threads, which start when first needed and never keep the process alive by themselves. */
export function threadedThinker(threads = 1): Thinker {
  let pool: Promise<Tinypool> | undefined;
  return async (task, input) => {
    if (isQuick(task, input)) return (await import('../coach/tasks.ts')).runTask(task, input);
    pool ??= import('tinypool').then(
      ({ default: Pool }) =>
        new Pool({ filename: new URL('./think-worker.js', import.meta.url).href, minThreads: 1, maxThreads: threads }),
    );
    return (await pool).run({ task, input });
  };
}
