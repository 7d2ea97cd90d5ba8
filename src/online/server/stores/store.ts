import { HueboxError } from '../../../core/errors.ts';
import { msg, type Phrase } from '../../../core/message.ts';
import { systemCause } from '../../../platform/node/system-error.ts';
import { type Reaction, Refusal } from '../../protocol.ts';

/** A pub/sub message between processes: a log's new length, or a reaction. Delivery is not guaranteed. */
export type Broadcast = { readonly code: string } & (
  | { readonly length: number }
  | { readonly member: number; readonly reaction: Reaction }
);

export interface LogPart {
  /** Of the whole log; 0 where there is no such room, or it has expired. */
  readonly length: number;
  readonly entries: readonly string[];
}

/** Stores rooms, as a log of entries for each code. Processes only cache them. Any call may reject. */
export interface RoomStore {
  /** Changes whenever the store may have lost entries, after which every cached room is invalid. */
  readonly generation: number;
  /** Appends durably, if the log still has `length` entries. After a rejection the entry may or may not be stored. */
  append(code: string, length: number, entry: string): Promise<boolean>;
  read(code: string, from: number): Promise<LogPart>;
  /** Renews this process's lease, and returns the processes whose leases have not expired. */
  heartbeat(process: string): Promise<string[]>;
  /** Sends to every process that watches the room, including this one. A store that broadcasts appends does so by itself. */
  publish(broadcast: Broadcast): void;
  subscribe(listener: (broadcast: Broadcast) => void): void;
  /** Resolves once the room's broadcasts reach this process. It never rejects. */
  watch(code: string): Promise<void>;
  unwatch(code: string): void;
  close(): Promise<void>;
}

/** A failure that does not pass until somebody deals with the file. */
export class DamagedStoreError extends HueboxError {
  constructor(file: string) {
    super(msg('roomStore.damagedFile', { file }));
  }
}

interface StoreSource {
  /** Whether a refusal may name a damaged file. */
  readonly namesFiles: boolean;
  /** Called when the store is first needed, and again for as long as it throws. */
  open(): RoomStore;
  /** With the cause when the store starts to fail, and with null when it works again. */
  report(failure: Phrase | null): void;
}

/** Opens a store lazily, turns its failures into `unavailable` refusals, and reports each outage's start and end. */
export class MonitoredStore implements RoomStore {
  /** Why the store last failed; null while it works. */
  failure: Phrase | null = null;
  readonly #source: StoreSource;
  #store: RoomStore | undefined;
  #listener: (broadcast: Broadcast) => void = () => {};

  constructor(source: StoreSource) {
    this.#source = source;
  }

  get generation(): number {
    return this.#store?.generation ?? 0;
  }

  async append(code: string, length: number, entry: string): Promise<boolean> {
    const isAdded = await this.#use((store) => store.append(code, length, entry));
    // Reads succeed on a full disk, so only a write ends an outage.
    if (isAdded) this.#setFailure(null);
    return isAdded;
  }

  read(code: string, from: number): Promise<LogPart> {
    return this.#use((store) => store.read(code, from));
  }

  async heartbeat(process: string): Promise<string[]> {
    const liveProcesses = await this.#use((store) => store.heartbeat(process));
    this.#setFailure(null);
    return liveProcesses;
  }

  publish(broadcast: Broadcast): void {
    this.#store?.publish(broadcast);
  }

  subscribe(listener: (broadcast: Broadcast) => void): void {
    this.#listener = listener;
  }

  async watch(code: string): Promise<void> {
    await this.#use((store) => store.watch(code)).catch(() => {});
  }

  unwatch(code: string): void {
    this.#store?.unwatch(code);
  }

  async close(): Promise<void> {
    await this.#store?.close();
  }

  async #use<Result>(action: (store: RoomStore) => Promise<Result>): Promise<Result> {
    try {
      if (!this.#store) {
        this.#store = this.#source.open();
        this.#store.subscribe((broadcast) => this.#listener(broadcast));
      }
      return await action(this.#store);
    } catch (error) {
      this.#setFailure(systemCause(error));
      if (error instanceof DamagedStoreError && this.#source.namesFiles)
        throw new Refusal('unavailable', msg('refusal.storeDamaged', { cause: error.detail }));
      throw new Refusal('unavailable', msg('refusal.storeUnavailable'));
    }
  }

  #setFailure(failure: Phrase | null): void {
    if ((failure === null) !== (this.failure === null)) this.#source.report(failure);
    this.failure = failure;
  }
}
