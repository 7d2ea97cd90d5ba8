import { isQuick, type TaskInput, type TaskName, type TaskOutput } from '../../session/task-runner.ts';

interface Thread {
  readonly worker: Worker;
  readonly failure: Promise<never>;
}

/** A review or a par takes seconds, so it has a thread of its own and delays no move or hint. */
const threads: { play?: Thread; analysis?: Thread } = {};

function startThread(): Thread {
  const worker = new Worker(new URL('./task-worker.ts', import.meta.url), { type: 'module' });
  return { worker, failure: new Promise((_, reject) => worker.addEventListener('error', reject)) };
}

async function ask<Name extends TaskName>(task: Name, input: TaskInput<Name>): Promise<TaskOutput<Name>> {
  const purpose = 'request' in input ? 'play' : 'analysis';
  threads[purpose] ??= startThread();
  const { worker, failure } = threads[purpose];
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ task, input }, [port2]);
  const answer = new Promise<TaskOutput<Name>>((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
  return Promise.race([answer, failure]).finally(() => port1.close());
}

/** Runs a task in a worker. If the worker fails, it runs on the main thread: a short freeze beats a stalled game. */
export function runTask<Name extends TaskName>(task: Name, input: TaskInput<Name>): Promise<TaskOutput<Name>> {
  const onMainThread = async (): Promise<TaskOutput<Name>> =>
    (await import('../../session/tasks.ts')).executeTask(task, input);
  return isQuick(task, input) ? onMainThread() : ask(task, input).catch(onMainThread);
}
