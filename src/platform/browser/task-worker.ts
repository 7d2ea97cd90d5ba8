import type { TaskInput, TaskName } from '../../session/task-runner.ts';
import { executeTask } from '../../session/tasks.ts';

addEventListener('message', ({ data, ports }: MessageEvent<{ task: TaskName; input: TaskInput<TaskName> }>) => {
  // An unhandled rejection would not reach the page, but a reported error does.
  executeTask(data.task, data.input)
    .then((output) => ports[0]?.postMessage(output))
    .catch(reportError);
});
