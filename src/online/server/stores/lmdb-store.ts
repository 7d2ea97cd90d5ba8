import {
  accessSync,
  closeSync,
  constants,
  mkdirSync,
  openSync,
  rmSync,
  statfsSync,
  statSync,
  writeSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { type Database, open, type RootDatabase } from 'lmdb';
import type { Clock } from '../../../session/table.ts';
import { ROOM_TIMES } from '../../limits.ts';
import { isDamaged } from './lmdb-file.ts';
import { type Broadcast, DamagedStoreError, type LogPart, type RoomStore } from './store.ts';

const SWEEP_INTERVAL = 3_600_000;

/** The space that has to be free for writing to go on. */
const SPARE_BYTES = 2 ** 20;

type EntryKey = [time: number, code: string, index: number];

/** The folder holds the seeds of unfinished games. */
const OWNER_ONLY = 0o700;

/** lmdb crashes the process if it cannot open its files, so check them first. */
function checkFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: OWNER_ONLY });
  accessSync(folder, constants.W_OK);
  closeSync(openSync(join(folder, 'lock.mdb'), 'a'));
  const path = resolve(folder, 'data.mdb');
  const file = openSync(path, 'a+');
  try {
    if (isDamaged(file)) throw new DamagedStoreError(path);
  } finally {
    closeSync(file);
  }
}

/** Throws unless the data file could grow. A small commit is no proof of that, since it may reuse pages. */
function checkSpace(folder: string): void {
  const path = join(folder, `space-${process.pid}.tmp`);
  const end = statSync(join(folder, 'data.mdb')).size;
  const spare = Buffer.alloc(SPARE_BYTES);
  const file = openSync(path, 'w');
  try {
    for (let done = 0; done < SPARE_BYTES; ) done += writeSync(file, spare, done, SPARE_BYTES - done, end + done);
  } finally {
    closeSync(file);
    rmSync(path);
  }
}

/**
 * Rooms in a folder. Processes on one machine may share it, but see each other's writes only at a heartbeat.
 *
 * Entries are kept in order of time, not by room, so that a commit for a hundred rooms rewrites a few pages and
 * not a hundred. Each stores the timestamp of its room's previous entry, and a room's head stores that of its last.
 */
export class LmdbStore implements RoomStore {
  readonly generation = 0;
  readonly #folder: string;
  readonly #clock: Clock;
  readonly #root: RootDatabase;
  /** By code: the time of the room's last entry, with the length of its log as the version. */
  readonly #heads: Database<number, string>;
  /** The time of the entry before, a space, and the entry. */
  readonly #entries: Database<string, EntryKey>;
  /** By process: its last heartbeat. */
  readonly #leases: Database<number, string>;
  #listener: (broadcast: Broadcast) => void = () => {};
  #sweptAt = 0;
  #mayBeFull = false;

  constructor(folder: string, clock: Clock) {
    checkFolder(folder);
    this.#folder = folder;
    this.#clock = clock;
    this.#root = open({
      path: folder,
      noSubdir: false,
      // If on, a write resolves before it is flushed to disk.
      overlappingSync: false,
      // If on, a failed commit also rejects an internal promise that cannot be caught. The threshold still batches.
      eventTurnBatching: false,
      // Documented, but missing from its types.
      ...{ txnStartThreshold: Number.POSITIVE_INFINITY },
    });
    this.#heads = this.#root.openDB({ name: 'heads', useVersions: true });
    this.#entries = this.#root.openDB({ name: 'entries', encoding: 'string' });
    this.#leases = this.#root.openDB({ name: 'leases' });
  }

  async append(code: string, length: number, entry: string): Promise<boolean> {
    const { value: before = 0, version = 0 } = this.#heads.getEntry(code) ?? {};
    if (version !== length) return false;
    this.#requireSpace();
    const now = this.#clock.now();
    const write = (): void => {
      void this.#entries.put([now, code, length], `${before} ${entry}`);
      void this.#heads.put(code, now, length + 1);
    };
    const written = length === 0 ? this.#heads.ifNoExists(code, write) : this.#heads.ifVersion(code, length, write);
    return written.catch(this.#onCommitError);
  }

  async read(code: string, from: number): Promise<LogPart> {
    // The snapshot that lmdb keeps may be from before another process's write.
    this.#root.resetReadTxn();
    const { value: time = 0, version: length = 0 } = this.#heads.getEntry(code) ?? {};
    if (this.#isExpired(time)) return { length: 0, entries: [] };
    return { length, entries: this.#walkBack([time, code, length - 1], from).map(({ entry }) => entry) };
  }

  async heartbeat(process: string): Promise<string[]> {
    const now = this.#clock.now();
    const { bavail, bsize } = statfsSync(this.#folder);
    this.#mayBeFull ||= bavail * bsize < SPARE_BYTES;
    this.#requireSpace();
    await this.#leases.put(process, now).catch(this.#onCommitError);
    if (now - this.#sweptAt >= SWEEP_INTERVAL)
      await this.#root.transaction(() => this.#sweep(now)).catch(this.#onCommitError);
    return [...this.#leases.getRange()].filter(({ value }) => now - value <= ROOM_TIMES.lease).map(({ key }) => key);
  }

  publish(broadcast: Broadcast): void {
    this.#listener(broadcast);
  }

  subscribe(listener: (broadcast: Broadcast) => void): void {
    this.#listener = listener;
  }

  /** Broadcasts stay in this process, so there is nothing to choose from. */
  async watch(): Promise<void> {}

  unwatch(): void {}

  close(): Promise<void> {
    return this.#root.close();
  }

  /** Keeps lmdb from trying a write that would fail, which its C code would print among the log's lines. */
  #requireSpace(): void {
    if (this.#mayBeFull) checkSpace(this.#folder);
    this.#mayBeFull = false;
  }

  /** A failed commit has its cause in a second promise, whose unhandled rejection would end the process. */
  readonly #onCommitError = async (error: Error & { commitError?: Promise<never> }): Promise<never> => {
    this.#mayBeFull = true;
    await Promise.race([error.commitError, setImmediate()]);
    throw error;
  };

  /** A room's entries from `from` to the one at `last`, oldest first. One that is missing is empty. */
  #walkBack(last: EntryKey, from: number): { key: EntryKey; entry: string }[] {
    const found = [];
    for (let key = last; key[2] >= from; ) {
      const text = this.#entries.get(key) ?? '0 ';
      const space = text.indexOf(' ');
      found.push({ key, entry: text.slice(space + 1) });
      key = [Number(text.slice(0, space)), key[1], key[2] - 1];
    }
    return found.reverse();
  }

  #isExpired(time: number): boolean {
    return this.#clock.now() - time > ROOM_TIMES.idleRoom;
  }

  #sweep(now: number): void {
    this.#sweptAt = now;
    for (const { key: code, value: time, version = 0 } of [...this.#heads.getRange({ versions: true })]) {
      if (!this.#isExpired(time)) continue;
      for (const { key } of this.#walkBack([time, code, version - 1], 0)) this.#entries.removeSync(key);
      this.#heads.removeSync(code);
    }
    for (const { key, value } of [...this.#leases.getRange()]) if (this.#isExpired(value)) this.#leases.removeSync(key);
  }
}
