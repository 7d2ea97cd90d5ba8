import { accessSync, closeSync, constants, mkdirSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { type Database, open, type RootDatabase } from 'lmdb';
import type { Clock } from '../../table/clock.ts';
import { ROOM_TIMES } from '../limits.ts';
import type { LogPart, RoomStore, Rumour } from './store.ts';

const SWEEP_INTERVAL = 3_600_000;
/** Unfinished games have their seeds here. */
const OWNER_ONLY = 0o700;
/** What the first page of a data file has in its header, on a little-endian machine. */
const MAGIC = Buffer.from('dec0efbe', 'hex');

/** lmdb takes the whole process down where it cannot open its file, so what can be seen beforehand is looked at. */
function checkFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: OWNER_ONLY });
  accessSync(folder, constants.W_OK);
  closeSync(openSync(join(folder, 'lock.mdb'), 'a'));
  const file = openSync(join(folder, 'data.mdb'), 'a+');
  const header = Buffer.alloc(64);
  const size = readSync(file, header, 0, header.length, 0);
  closeSync(file);
  if (size > 0 && !header.includes(MAGIC)) throw new Error('data.mdb there is damaged, and has to be moved away');
}

/** A failed commit names its cause in a second promise, whose rejection would end the process if nobody took it. */
async function committed<Result>(write: Promise<Result>): Promise<Result> {
  try {
    return await write;
  } catch (error) {
    (error as { commitError?: Promise<never> }).commitError?.catch(() => {});
    throw error;
  }
}

/** Rooms in a folder. Processes on one machine may share it, but hear of each other only at each heartbeat. */
export class LmdbStore implements RoomStore {
  readonly generation = 0;
  readonly #clock: Clock;
  readonly #root: RootDatabase;
  /** By code: when the room last changed, with the length of its log as the version. */
  readonly #heads: Database<number, string>;
  readonly #entries: Database<string, [string, number]>;
  /** By process: its last heartbeat. */
  readonly #leases: Database<number, string>;
  #hear: (rumour: Rumour) => void = () => {};
  #sweptAt = 0;

  constructor(folder: string, clock: Clock) {
    checkFolder(folder);
    this.#clock = clock;
    // With `overlappingSync` a write is reported before it is on the disk.
    // With `eventTurnBatching` a failed commit also rejects a promise that nobody is given.
    this.#root = open({ path: folder, noSubdir: false, overlappingSync: false, eventTurnBatching: false });
    this.#heads = this.#root.openDB({ name: 'heads', useVersions: true });
    this.#entries = this.#root.openDB({ name: 'entries', encoding: 'string' });
    this.#leases = this.#root.openDB({ name: 'leases' });
  }

  async append(code: string, length: number, entry: string): Promise<boolean> {
    const write = (): void => {
      void this.#entries.put([code, length], entry);
      void this.#heads.put(code, this.#clock.now(), length + 1);
    };
    return committed(length === 0 ? this.#heads.ifNoExists(code, write) : this.#heads.ifVersion(code, length, write));
  }

  async read(code: string, from: number): Promise<LogPart> {
    // The snapshot that lmdb keeps may be from before another process's write.
    this.#root.resetReadTxn();
    const { value: changedAt = 0, version: length = 0 } = this.#heads.getEntry(code) ?? {};
    if (this.#isExpired(changedAt)) return { length: 0, entries: [] };
    if (length <= from) return { length, entries: [] };
    const range = this.#entries.getRange({ start: [code, from], end: [code, length] });
    return { length, entries: [...range].map(({ value }) => value) };
  }

  async heartbeat(process: string): Promise<string[]> {
    const now = this.#clock.now();
    await committed(this.#leases.put(process, now));
    if (now - this.#sweptAt >= SWEEP_INTERVAL) await committed(this.#root.transaction(() => this.#sweep(now)));
    return [...this.#leases.getRange()].filter(({ value }) => now - value <= ROOM_TIMES.lease).map(({ key }) => key);
  }

  spread(rumour: Rumour): void {
    this.#hear(rumour);
  }

  listen(hear: (rumour: Rumour) => void): void {
    this.#hear = hear;
  }

  close(): Promise<void> {
    return this.#root.close();
  }

  #isExpired(time: number): boolean {
    return this.#clock.now() - time > ROOM_TIMES.idleRoom;
  }

  #sweep(now: number): void {
    this.#sweptAt = now;
    for (const { key: code, value, version = 0 } of [...this.#heads.getRange({ versions: true })]) {
      if (!this.#isExpired(value)) continue;
      for (let index = 0; index < version; index++) this.#entries.removeSync([code, index]);
      this.#heads.removeSync(code);
    }
    for (const { key, value } of [...this.#leases.getRange()]) if (this.#isExpired(value)) this.#leases.removeSync(key);
  }
}
