import type { Logger } from 'pino';
import { HueboxError } from '../../core/errors.ts';
import { msg } from '../../core/message.ts';
import type { Clock } from '../../session/table.ts';
import { ROOM_TIMES } from '../limits.ts';
import { Refusal } from '../protocol.ts';
import { type Entry, formatEntry, parseEntry } from '../room/entries.ts';
import { Room } from '../room/room.ts';
import type { RoomStore } from './stores/store.ts';

export interface StoreContext {
  readonly store: RoomStore;
  readonly clock: Clock;
  /** Must never be given a token, a seed, a name or a card. */
  readonly log: Logger;
}

/** Returns the entry to append to the room, if any. It may be called more than once. */
type Decision = (room: Room) => Entry | null;

function noSuchRoom(code: string): Refusal {
  const hours = ROOM_TIMES.idleRoom / 3_600_000;
  return new Refusal('no-room', msg('refusal.noSuchRoom', { code, hours }));
}

/** This process's cache of one room. An entry is stored before it is applied, and so before any client is updated. */
export class RoomLog {
  readonly code: string;
  /** Null until it is loaded. A reload replaces the object. */
  room: Room | null = null;
  readonly #context: StoreContext;
  readonly #onChange: (room: Room) => void;
  #generation = 0;
  #queue: Promise<unknown> = Promise.resolve();
  #nextRead: Promise<Room> | null = null;

  constructor(code: string, context: StoreContext, onChange: (room: Room) => void) {
    this.code = code;
    this.#context = context;
    this.#onChange = onChange;
  }

  /** Reads what other processes have added. */
  catchUp(): Promise<Room> {
    this.#nextRead ??= this.#enqueue(() => {
      this.#nextRead = null;
      return this.#read();
    });
    return this.#nextRead;
  }

  /** Appends with optimistic concurrency: if another process appended first, catches up and decides again. */
  change(decide: Decision): Promise<Room> {
    return this.#enqueue(async () => {
      for (let room = this.#cached ?? (await this.#read()); ; room = await this.#read()) {
        const entry = decide(room);
        if (!entry) return room;
        if (!room.hasSpaceFor(entry)) throw new Refusal('too-many', msg('refusal.roomLogFull'));
        if (!(await this.#context.store.append(this.code, room.length, formatEntry(room.game, entry)))) continue;
        room.apply(entry, this.#context.clock.now());
        this.#onChange(room);
        return room;
      }
    });
  }

  /** Catches up, unless the cache has `length` entries once the queued writes are done. */
  catchUpTo(length: number): Promise<Room> {
    return this.#enqueue(async () => (this.room && this.room.length >= length ? this.room : this.#read()));
  }

  /** Null if the store may have lost entries since the room was read. */
  get #cached(): Room | null {
    return this.#generation === this.#context.store.generation ? this.room : null;
  }

  #enqueue(task: () => Promise<Room>): Promise<Room> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});
    return result;
  }

  async #read(): Promise<Room> {
    const { generation } = this.#context.store;
    const cached = this.#cached;
    const known = cached?.length ?? 0;
    const { length, entries } = await this.#context.store.read(this.code, known);
    if (length < known) {
      this.room = null;
      return this.#read();
    }
    const room = this.#applyAll(cached, entries);
    this.room = room;
    this.#generation = generation;
    if (!room) throw noSuchRoom(this.code);
    if (entries.length > 0) this.#onChange(room);
    return room;
  }

  #applyAll(cached: Room | null, entries: readonly string[]): Room | null {
    const now = this.#context.clock.now();
    let room = cached;
    try {
      for (const entry of entries.map(parseEntry)) {
        if (room) room.apply(entry, now);
        else room = new Room(this.code, entry, now);
      }
      // Replays the game, so that a damaged move is found here.
      void room?.current?.position;
      return room;
    } catch (error) {
      if (!(error instanceof HueboxError)) throw error;
      this.room = null;
      this.#context.log.error({ room: this.code }, 'room cannot be read');
      throw new Refusal('unreadable', msg('refusal.roomUnreadable', { code: this.code, cause: error.detail }));
    }
  }
}
