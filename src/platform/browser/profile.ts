import { msg } from '../../core/message.ts';
import { Profile } from '../../storage/profile.ts';
import type { Store } from '../../storage/safe-store.ts';
import { SafeStore } from '../../storage/safe-store.ts';
import { freshSeed, randomText, systemClock } from '../system.ts';
import { runTask } from './task-runner.ts';

const PREFIX = 'huebox/';

/** On `localStorage`, which is synchronous, so a move is stored before the screen shows it. Even reading the global may throw. */
const browserStore: Store = {
  describeFailure: (cause) => msg('storage.browserFailed', { cause }),
  read: (key) => localStorage.getItem(PREFIX + key),
  write: (key, text) => localStorage.setItem(PREFIX + key, text),
  remove: (key) => localStorage.removeItem(PREFIX + key),
  rename(key, newKey) {
    this.write(newKey, this.read(key) ?? '');
    this.remove(key);
  },
  names(folder) {
    const start = `${PREFIX}${folder}/`;
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(start))
      .map((key) => key.slice(start.length));
  },
};

/** This browser's games, scores and settings. */
export const profile = new Profile({
  store: new SafeStore(browserStore),
  clock: systemClock,
  runTask,
  randomText,
  freshSeed,
});
