import { parseJson } from '../../src/core/json.ts';
import { msg } from '../../src/core/message.ts';
import { checkRecord } from '../../src/games/list.ts';
import { executeTask } from '../../src/session/tasks.ts';
import { LocalSession } from '../../src/storage/local-session.ts';
import { Profile } from '../../src/storage/profile.ts';
import { SafeStore } from '../../src/storage/safe-store.ts';
import { FakeClock } from './fake-clock.ts';

/** A store in memory, which can be made to fail. */
class MemoryStore {
  readonly texts = new Map<string, string>();
  readonly parseJson = parseJson;
  isFull = false;

  describeFailure(cause) {
    return msg('storage.folderFailed', { folder: 'memory', cause });
  }

  read(key: string) {
    return this.texts.get(key) ?? null;
  }

  write(key: string, text: string) {
    if (this.isFull) throw new Error('the disk is full');
    this.texts.set(key, text);
  }

  rename(key: string, newKey: string) {
    this.write(newKey, this.read(key));
    this.remove(key);
  }

  remove(key: string) {
    this.texts.delete(key);
  }

  names(folder: string) {
    return [...this.texts.keys()].filter((key) => key.startsWith(`${folder}/`)).map((key) => key.split('/')[1]);
  }
}

/** One person's device, with a clock that the test owns. Each `window()` is another program on the same store. */
export function device() {
  const store = new MemoryStore();
  const clock = new FakeClock();
  let count = 0;
  const window = () =>
    new Profile({
      store: new SafeStore(store),
      clock,
      runTask: async (task, input) => executeTask(task, input),
      randomText: () => `id${++count}`,
      freshSeed: () => `seed ${++count}`,
    });
  return { store, clock, window, profile: window() };
}

/** Opens a record on a device of its own. */
export function sitDown(record: object, style = {}) {
  const { profile, clock } = device();
  const session = new LocalSession(profile, profile.fromRecord(checkRecord(record)), style);
  return { ...session, profile, clock };
}
