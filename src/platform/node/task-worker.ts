import type { TaskInput, TaskName } from '../../session/task-runner.ts';
import { executeTask } from '../../session/tasks.ts';

export default function runTask({ task, input }: { task: TaskName; input: TaskInput<TaskName> }): unknown {
  return executeTask(task, input);
}
