import { Profile } from '../../storage/profile.ts';
import { SafeStore } from '../../storage/safe-store.ts';
import { freshSeed, randomText, systemClock } from '../system.ts';
import { dataFolder, fileStore } from './file-store.ts';
import { workerTaskRunner } from './task-runner.ts';

/** Par and a review can take long, and must not delay the next game's moves and hints. */
const TASK_THREADS = 3;

export function openProfile(): Profile {
  const store = new SafeStore(fileStore(dataFolder()));
  return new Profile({ store, clock: systemClock, runTask: workerTaskRunner(TASK_THREADS), randomText, freshSeed });
}
