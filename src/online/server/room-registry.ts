import type { Cancel } from '../../session/table.ts';
import { ROOM_TIMES } from '../limits.ts';
import { LiveRoom, type ServerContext } from './live-room.ts';

/** Rooms are reconciled in batches, so that a heartbeat does not block the moves of a busy server. */
const BATCH = 50;

interface HeldRoom {
  readonly room: LiveRoom;
  users: number;
  /** Pending until the room may be read. */
  opening?: Promise<void>;
}

/** The rooms in which this process has clients. A room with none exists only in the store, and its timers do not run. */
export class RoomRegistry {
  readonly #context: ServerContext;
  readonly #live = new Map<string, HeldRoom>();
  #cancelHeartbeat: Cancel | undefined;
  #isClosed = false;
  #wasStoreAway = false;

  constructor(context: ServerContext) {
    this.#context = context;
    context.store.subscribe((broadcast) => this.#live.get(broadcast.code)?.room.onBroadcast(broadcast));
  }

  get count(): number {
    return this.#live.size;
  }

  /** Keeps a room in memory for as long as `work` takes, and after that if it has clients. */
  async use<Result>(code: string, work: (room: LiveRoom) => Promise<Result>): Promise<Result> {
    const held = this.#live.get(code) ?? this.#open(code);
    held.users++;
    this.#cancelHeartbeat ??= this.#context.clock.after(0, () => this.#heartbeat());
    try {
      if (held.opening) await held.opening;
      return await work(held.room);
    } finally {
      if (--held.users === 0 && held.room.isEmpty) {
        this.#live.delete(code);
        this.#context.store.unwatch(code);
      }
    }
  }

  close(): void {
    this.#isClosed = true;
    this.#cancelHeartbeat?.();
  }

  /** Watches a room before it is read, so that no change falls between the two. */
  #open(code: string): HeldRoom {
    const { store, process } = this.#context;
    const held: HeldRoom = { room: new LiveRoom(code, this.#context), users: 0 };
    // An idle process's lease has expired, so the others would mark its new players as away.
    const lease = this.#cancelHeartbeat ? undefined : store.heartbeat(process).catch(() => {});
    held.opening = Promise.all([store.watch(code), lease]).then(() => (held.opening = undefined));
    this.#live.set(code, held);
    return held;
  }

  async #heartbeat(): Promise<void> {
    const { store, clock, process } = this.#context;
    const liveProcesses = await store.heartbeat(process).catch(() => null);
    // An outage lets every lease expire, so the other processes get one heartbeat to renew theirs.
    const codes = this.#wasStoreAway ? [] : [...this.#live.keys()];
    this.#wasStoreAway = !liveProcesses;
    while (liveProcesses && codes.length > 0 && !this.#isClosed) {
      const batch = codes.splice(0, BATCH).filter((code) => this.#live.has(code));
      await Promise.all(batch.map((code) => this.use(code, (room) => room.reconcile(liveProcesses))));
      await new Promise(setImmediate);
    }
    // With no rooms the heartbeat stops, unless it has to detect the end of an outage.
    const repeats = !this.#isClosed && (this.#live.size > 0 || !liveProcesses);
    this.#cancelHeartbeat = repeats ? clock.after(ROOM_TIMES.heartbeat, () => this.#heartbeat()) : undefined;
  }
}
