import { runTask } from '../../coach/tasks.ts';
import type { TaskInput, TaskName } from '../../coach/thinker.ts';

addEventListener('message', ({ data, ports }: MessageEvent<{ task: TaskName; input: TaskInput<TaskName> }>) => {
  ports[0]?.postMessage(runTask(data.task, data.input));
});
