import { runTask } from '../../src/coach/tasks.ts';
import { checkRecord } from '../../src/games/catalog.ts';
import { Library } from '../../src/storage/library.ts';
import { Shelf } from '../../src/storage/shelf.ts';
import { FakeClock } from './fake-clock.ts';

/** A store in memory, which can be made to fail. */
class MemoryStore {
  readonly advice = 'here.';
  readonly texts = new Map<string, string>();
  isFull = false;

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
    new Library({
      shelf: new Shelf(store),
      clock,
      think: async (task, input) => runTask(task, input),
      randomText: () => `id${++count}`,
      freshSeed: () => `seed ${++count}`,
    });
  return { store, clock, window, library: window() };
}

/** Sits down to a record on a device of its own. */
export function sitDown(record: object, style = {}) {
  const { library, clock } = device();
  const sitting = library.open(library.imported(checkRecord(record)), style);
  return { ...sitting, library, clock };
}
