import { isQuick, type TaskInput, type TaskName, type TaskOutput } from '../../coach/thinker.ts';

interface Thread {
  readonly worker: Worker;
  readonly failure: Promise<never>;
}

/** A review or a par takes seconds, so it has a thread of its own and holds up no move or hint. */
const threads: { play?: Thread; study?: Thread } = {};

function startThread(): Thread {
  const worker = new Worker(new URL('./think-worker.ts', import.meta.url), { type: 'module' });
  return { worker, failure: new Promise((_, reject) => worker.addEventListener('error', reject)) };
}

async function ask<Name extends TaskName>(task: Name, input: TaskInput<Name>): Promise<TaskOutput<Name>> {
  const purpose = 'brief' in input ? 'play' : 'study';
  threads[purpose] ??= startThread();
  const { worker, failure } = threads[purpose];
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ task, input }, [port2]);
  const answer = new Promise<TaskOutput<Name>>((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
  return Promise.race([answer, failure]).finally(() => port1.close());
}

/** Thinks in a worker. Where none can be started, a short freeze is better than a game that never goes on. */
export function think<Name extends TaskName>(task: Name, input: TaskInput<Name>): Promise<TaskOutput<Name>> {
  const here = async (): Promise<TaskOutput<Name>> => (await import('../../coach/tasks.ts')).runTask(task, input);
  return isQuick(task, input) ? here() : ask(task, input).catch(here);
}
