import { Profile } from '../../storage/profile.ts';
import { SafeStore } from '../../storage/safe-store.ts';
import { systemClock } from '../clock.ts';
import { freshSeed, randomText } from '../random.ts';
import { browserStore } from './browser-store.ts';
import { runTask } from './task-runner.ts';

/** This browser's games, scores and settings. */
export const profile = new Profile({
  store: new SafeStore(browserStore),
  clock: systemClock,
  runTask,
  randomText,
  freshSeed,
});
