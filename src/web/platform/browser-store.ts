import type { Store } from '../../storage/shelf.ts';

const PREFIX = 'huebox/';

/** On `localStorage`, which is synchronous, so a move is stored before the screen shows it. Even naming it may throw. */
export const browserStore: Store = {
  advice: 'in this browser: its storage is full or blocked. Allow this site to store data, or delete some past games.',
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
