import { HueboxError } from '../../engine/errors.ts';
import { ROOM_LIMITS, ROOM_TIMES } from '../limits.ts';
import { Refusal } from '../protocol.ts';
import { type Entry, parseEntry } from '../room/entries.ts';
import { Room } from '../room/room.ts';
import type { Context } from './context.ts';

/** Looks at the room as it is, and returns the entry to add to it, if any. It may be asked more than once. */
export type Decision = (room: Room) => Entry | null;

function noSuchRoom(code: string): Refusal {
  const hours = ROOM_TIMES.idleRoom / 3_600_000;
  return new Refusal(
    'no-room',
    `There is no room ${code} here. Check the code; a room ends after ${hours} idle hours.`,
  );
}

/** This process's copy of one room. An entry is in the store before it is in the copy, and so before anybody hears. */
export class RoomLog {
  readonly code: string;
  /** Null until it has been read. Another object takes its place when it has to be read anew. */
  room: Room | null = null;
  readonly #context: Context;
  readonly #onChange: (room: Room) => void;
  #generation = 0;
  #queue: Promise<unknown> = Promise.resolve();
  #nextRead: Promise<Room> | null = null;

  constructor(code: string, context: Context, onChange: (room: Room) => void) {
    this.code = code;
    this.#context = context;
    this.#onChange = onChange;
  }

  /** Reads what other processes have added. */
  catchUp(): Promise<Room> {
    this.#nextRead ??= this.#inTurn(() => {
      this.#nextRead = null;
      return this.#read();
    });
    return this.#nextRead;
  }

  /** Where another process added an entry first, the decision is taken again on what the room has become. */
  change(decide: Decision): Promise<Room> {
    return this.#inTurn(async () => {
      for (let room = this.#trusted ?? (await this.#read()); ; room = await this.#read()) {
        const entry = decide(room);
        if (!entry) return room;
        if (room.length >= ROOM_LIMITS.logEntries)
          throw new Refusal('too-many', 'This room is used up. Make a new one.');
        if (!(await this.#context.store.append(this.code, room.length, JSON.stringify(entry)))) continue;
        room.apply(entry, this.#context.clock.now());
        this.#onChange(room);
        return room;
      }
    });
  }

  /** Catches up, unless the copy has reached `length` by the time that the writes in hand are done. */
  reach(length: number): Promise<Room> {
    return this.#inTurn(async () => (this.room && this.room.length >= length ? this.room : this.#read()));
  }

  get #trusted(): Room | null {
    return this.#generation === this.#context.store.generation ? this.room : null;
  }

  #inTurn(task: () => Promise<Room>): Promise<Room> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});
    return result;
  }

  async #read(): Promise<Room> {
    const { generation } = this.#context.store;
    const copy = this.#trusted;
    const known = copy?.length ?? 0;
    const { length, entries } = await this.#context.store.read(this.code, known);
    if (length < known) {
      this.room = null;
      return this.#read();
    }
    const room = this.#extended(copy, entries);
    this.room = room;
    this.#generation = generation;
    if (!room) throw noSuchRoom(this.code);
    if (entries.length > 0) this.#onChange(room);
    return room;
  }

  #extended(copy: Room | null, entries: readonly string[]): Room | null {
    const now = this.#context.clock.now();
    let room = copy;
    try {
      for (const entry of entries.map(parseEntry)) {
        if (room) room.apply(entry, now);
        else room = new Room(this.code, entry, now);
      }
      // Replays the game, so that a damaged move is found here.
      void room?.bout?.position;
      return room;
    } catch (error) {
      if (!(error instanceof HueboxError)) throw error;
      this.room = null;
      this.#context.log.error({ room: this.code }, 'room cannot be read');
      throw new Refusal('unreadable', `Room ${this.code} cannot be opened by this server. ${error.message}`);
    }
  }
}
