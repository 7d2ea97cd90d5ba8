import { isQuick, type TaskInput, type TaskName, type TaskOutput } from '../../session/task-runner.ts';
import workerUrl from './task-worker.ts?worker&url';

/** How long each attempt may take. A worker can end without any event, and a task takes about a second at most. */
const TIMEOUTS = [15_000, 60_000];

interface Thread {
  readonly worker: Worker;
  /** Aborts when the worker has failed. */
  readonly failure: AbortController;
}

/** A review and par have a thread of their own, so that they delay no move or hint. */
const threads: { play?: Thread; review?: Thread } = {};

function startThread(): Thread {
  const worker = new Worker(workerUrl, { type: 'module' });
  const failure = new AbortController();
  worker.addEventListener('error', () => failure.abort());
  failure.signal.addEventListener('abort', () => worker.terminate());
  return { worker, failure };
}

function liveThread(purpose: keyof typeof threads): Thread {
  if (threads[purpose]?.failure.signal.aborted) delete threads[purpose];
  threads[purpose] ??= startThread();
  return threads[purpose];
}

async function ask<Output>(task: TaskName, input: object, timeout: number): Promise<Output> {
  const { worker, failure } = liveThread(task === 'judge' || task === 'par' ? 'review' : 'play');
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ task, input }, [port2]);
  const timer = setTimeout(() => failure.abort(), timeout);
  const settled = new AbortController();
  try {
    return await new Promise((resolve, reject) => {
      port1.onmessage = ({ data }) => resolve(data);
      failure.signal.addEventListener('abort', reject, { signal: settled.signal });
    });
  } finally {
    settled.abort();
    clearTimeout(timer);
    port1.close();
  }
}

/** Runs a task in a worker, and in a new one if that fails. Then it runs here: a short freeze beats a stalled game. */
export async function runTask<Name extends TaskName>(task: Name, input: TaskInput<Name>): Promise<TaskOutput<Name>> {
  for (const timeout of isQuick(task, input) ? [] : TIMEOUTS) {
    try {
      return await ask(task, input, timeout);
    } catch {
      // If the task itself is at fault, it throws again on this thread.
    }
  }
  return (await import('../../session/tasks.ts')).executeTask(task, input);
}
