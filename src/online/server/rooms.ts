import { randomInt } from 'node:crypto';
import { range } from '../../engine/lists.ts';
import type { Cancel } from '../../table/clock.ts';
import { ROOM_TIMES } from '../limits.ts';
import { CODE_LENGTH, CODE_LETTERS } from '../link.ts';
import type { Entry } from '../room/entries.ts';
import type { Context } from './context.ts';
import { LiveRoom } from './live-room.ts';

/** Rooms are mended this many at a time, so that a heartbeat does not hold up the moves of a busy server. */
const BATCH = 50;

/** No letter comes twice, since "TTT" is easily misheard. That leaves 13 million codes. */
function randomCode(): string {
  const letters = [...CODE_LETTERS];
  return range(CODE_LENGTH)
    .flatMap(() => letters.splice(randomInt(letters.length), 1))
    .join('');
}

/** The rooms that this process has guests in. One that has none lives in the store alone, and stands still. */
export class Rooms {
  readonly #context: Context;
  readonly #live = new Map<string, { room: LiveRoom; users: number }>();
  #stopHeart: Cancel | undefined;
  #isClosed = false;

  constructor(context: Context) {
    this.#context = context;
    context.store.listen((rumour) => this.#live.get(rumour.code)?.room.hear(rumour));
  }

  get count(): number {
    return this.#live.size;
  }

  /** Stores a new room, and returns its code. */
  async create(first: Entry): Promise<string> {
    for (;;) {
      const code = randomCode();
      if (await this.#context.store.append(code, 0, JSON.stringify(first))) return code;
    }
  }

  /** Keeps a room in memory for as long as `work` takes, and after that if it has guests. */
  async use<Result>(code: string, work: (room: LiveRoom) => Promise<Result>): Promise<Result> {
    const held = this.#live.get(code) ?? { room: new LiveRoom(code, this.#context), users: 0 };
    this.#live.set(code, held);
    held.users++;
    this.#stopHeart ??= this.#context.clock.after(0, () => this.#beat());
    try {
      return await work(held.room);
    } finally {
      if (--held.users === 0 && held.room.isDeserted) this.#live.delete(code);
    }
  }

  close(): void {
    this.#isClosed = true;
    this.#stopHeart?.();
  }

  async #beat(): Promise<void> {
    const { store, clock, process } = this.#context;
    const living = await store.heartbeat(process).catch(() => null);
    const codes = [...this.#live.keys()];
    while (living && codes.length > 0 && !this.#isClosed) {
      const batch = codes.splice(0, BATCH).filter((code) => this.#live.has(code));
      await Promise.all(batch.map((code) => this.use(code, (room) => room.mend(living))));
      await new Promise(setImmediate);
    }
    // With no rooms there is nothing to write, unless it is to find out that the store is back.
    const goesOn = !this.#isClosed && (this.#live.size > 0 || !living);
    this.#stopHeart = goesOn ? clock.after(ROOM_TIMES.heartbeat, () => this.#beat()) : undefined;
  }
}
