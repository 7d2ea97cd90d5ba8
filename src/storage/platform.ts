import type { Clock } from '../session/table.ts';
import type { TaskRunner } from '../session/task-runner.ts';
import type { SafeStore } from './safe-store.ts';

/** What Node or the browser provides. */
export interface Platform {
  readonly store: SafeStore;
  readonly clock: Clock;
  readonly runTask: TaskRunner;
  randomText(length: number): string;
  freshSeed(): string;
  /** Called when there is something worth keeping, where the system may otherwise clear the store. */
  keepData?(): void;
}
