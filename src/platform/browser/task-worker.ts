import type { TaskInput, TaskName } from '../../session/task-runner.ts';
import { executeTask } from '../../session/tasks.ts';

addEventListener('message', async ({ data, ports }: MessageEvent<{ task: TaskName; input: TaskInput<TaskName> }>) => {
  ports[0]?.postMessage(await executeTask(data.task, data.input));
});
