import { runTask } from '../coach/tasks.ts';
import type { TaskInput, TaskName } from '../coach/thinker.ts';

export default function think({ task, input }: { task: TaskName; input: TaskInput<TaskName> }): unknown {
  return runTask(task, input);
}
