import type { Tinypool } from 'tinypool';
import { causeOf, HueboxError } from '../../core/errors.ts';
import { msg } from '../../core/message.ts';

/** Longer than a person thinks. Neither an idle worker nor this timer keeps the process alive. */
const IDLE_TIMEOUT = 1_800_000;
const MAX_ATTEMPTS = 4;

type Thread = Tinypool['threads'][number];

/** Runs tasks on worker threads. If a worker dies, its tasks run again on another, so they must have no side effects. */
export class WorkerPool {
  readonly #pool: Tinypool;
  readonly #watched = new WeakSet<Thread>();
  #deaths = 0;
  #lastCause: unknown;
  #isClosed = false;

  private constructor(pool: Tinypool) {
    this.#pool = pool;
    // The death of an idle worker is reported here, and would be an uncaught exception.
    pool.on('error', () => {});
  }

  /** `worker` is a built file beside the program's own. */
  static async start(worker: string, options: ConstructorParameters<typeof Tinypool>[0]): Promise<WorkerPool> {
    // The program is built as CommonJS, and this package is an ES module.
    const { default: Pool } = await import('tinypool');
    const filename = new URL(worker, import.meta.url).href;
    const pool = new WorkerPool(new Pool({ filename, idleTimeout: IDLE_TIMEOUT, ...options }));
    pool.#watchThreads();
    return pool;
  }

  async run<Result>(task: object): Promise<Result> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const deathsBefore = this.#deaths;
      try {
        const result = this.#pool.run(task);
        this.#watchThreads();
        return await result;
      } catch (error) {
        if (this.#isClosed || this.#deaths === deathsBefore) throw error;
      }
    }
    throw new HueboxError(msg('worker.keepsStopping', { cause: causeOf(this.#lastCause) }));
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#pool.destroy();
  }

  /** Tinypool has no event for a new thread. It starts them only for a task, or after an error. */
  #watchThreads(): void {
    for (const thread of this.#pool.threads) {
      if (this.#watched.has(thread)) continue;
      this.#watched.add(thread);
      thread.on('error', (error) => this.#onDeath(error));
      // Tinypool replaces a thread that throws or runs out of memory, but would wait for ever for one that exits.
      thread.on('exit', (status) => {
        if (this.#pool.threads.includes(thread)) thread.emit('error', new Error(`exit ${status}`));
      });
    }
  }

  #onDeath(cause: unknown): void {
    this.#deaths++;
    this.#lastCause = cause;
    this.#watchThreads();
    // Once a thread has died while starting, Tinypool replaces none until the next task comes.
    if (this.#pool.threads.length === 0) this.#pool.cancelPendingTasks();
  }
}
