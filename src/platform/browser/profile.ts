import { HueboxError } from '../../core/errors.ts';
import { msg } from '../../core/message.ts';
import { Profile } from '../../storage/profile.ts';
import type { Store } from '../../storage/safe-store.ts';
import { SafeStore } from '../../storage/safe-store.ts';
import { freshSeed, randomText, systemClock } from '../system.ts';
import { runTask } from './task-runner.ts';

const PREFIX = 'huebox/';

/** The names in each folder. `localStorage` can only list all its keys, so that is done once and kept up to date. */
let listing: { readonly folders: Map<string, Set<string>>; length: number } | undefined;

function splitKey(key: string): [folder: string, name: string] {
  const slash = key.indexOf('/');
  return [key.slice(0, slash), key.slice(slash + 1)];
}

function noteKey(key: string, exists: boolean): void {
  if (!listing) return;
  const [folder, name] = splitKey(key);
  const names = listing.folders.get(folder) ?? new Set();
  listing.folders.set(folder, names);
  listing.length += Number(exists) - Number(names.has(name));
  if (exists) names.add(name);
  else names.delete(name);
}

function namesIn(folder: string): ReadonlySet<string> {
  // Another tab's change can show here before its event arrives.
  if (listing?.length !== localStorage.length) {
    const keys = Object.keys(localStorage);
    listing = { folders: new Map(), length: 0 };
    for (const key of keys) if (key.startsWith(PREFIX)) noteKey(key.slice(PREFIX.length), true);
    listing.length = keys.length;
  }
  return listing.folders.get(folder) ?? new Set();
}

addEventListener('storage', ({ oldValue, newValue }) => {
  if (oldValue === null || newValue === null) listing = undefined;
});
// A page in the back-forward cache gets no events.
addEventListener('pagehide', () => (listing = undefined));

/** On `localStorage`, which is synchronous, so a move is stored before the screen shows it. Even reading the global may throw. */
const browserStore: Store = {
  describeFailure: (cause) => msg('storage.browserFailed', { cause }),
  read: (key) => localStorage.getItem(PREFIX + key),
  parseJson(text) {
    try {
      return JSON.parse(text);
    } catch {
      throw new HueboxError(msg('storage.notJson'));
    }
  },
  write(key, text) {
    localStorage.setItem(PREFIX + key, text);
    noteKey(key, true);
  },
  remove(key) {
    localStorage.removeItem(PREFIX + key);
    noteKey(key, false);
  },
  rename(key, newKey) {
    this.write(newKey, this.read(key) ?? '');
    this.remove(key);
  },
  names: (folder) => [...namesIn(folder)],
  stamp: (folder) => String(namesIn(folder).size),
};

let hasAskedToPersist = false;

/** Firefox asks the player, so this waits for a finished game or an import. Plain HTTP has no `navigator.storage`. */
function keepData(): void {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

/** This browser's games, scores and settings. */
export const profile = new Profile({
  store: new SafeStore(browserStore),
  clock: systemClock,
  runTask,
  randomText,
  freshSeed,
  keepData,
});
