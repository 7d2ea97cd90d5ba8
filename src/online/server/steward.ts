import { briefFor } from '../../coach/brief.ts';
import type { Cancel } from '../../table/clock.ts';
import { askComputers } from '../../table/computers.ts';
import { type Duty, nextDuty } from '../room/duties.ts';
import type { Entry } from '../room/entries.ts';
import { type Room, STAND_IN } from '../room/room.ts';
import type { Context } from './context.ts';
import type { RoomLog } from './room-log.ts';

/** What the computers' answer depends on. */
function situationOf({ bout, levels }: Room): string {
  return `${bout?.number} ${bout?.position.length} ${levels}`;
}

/** Does a room's duties when they fall due: computers' moves, time-outs, deals, and giving up on the absent. */
export class Steward {
  readonly #log: RoomLog;
  readonly #context: Context;
  readonly #onError: (error: unknown) => void;
  #room: Room | undefined;
  #cancel: Cancel | undefined;
  #thought: { situation: string; move: Promise<string | null> } | undefined;
  #declined = '';

  constructor(log: RoomLog, context: Context, onError: (error: unknown) => void) {
    this.#log = log;
    this.#context = context;
    this.#onError = onError;
  }

  /** May be called at any time: a duty's moment comes from the room, not from when it was planned. */
  plan(room: Room): void {
    this.rest();
    if (room !== this.#room) [this.#room, this.#thought, this.#declined] = [room, undefined, ''];
    const duty = nextDuty(room, this.#declined !== '' && this.#declined === situationOf(room));
    if (!duty) return;
    // They think during their pause, so that its length does not show how hard the choice was.
    if (duty.kind === 'ask-computers') this.#computersMove(room).catch(() => {});
    const { clock } = this.#context;
    this.#cancel = clock.after(Math.max(0, duty.due - clock.now()), () =>
      this.#perform(room, duty).catch(this.#onError),
    );
  }

  rest(): void {
    this.#cancel?.();
    this.#cancel = undefined;
  }

  async #perform(room: Room, duty: Duty): Promise<void> {
    const { length } = room;
    const entry = await this.#entryFor(room, duty);
    if (!entry) return this.#cancel && this.plan(this.#log.room ?? room);
    await this.#log.change((current) => {
      if (current !== room || current.length !== length) return null;
      // A computer's mistake must not get into the log, where it would spoil the room for good.
      if (entry.kind === 'moved') room.bout?.position.check(entry.move);
      return entry;
    });
  }

  async #entryFor(room: Room, duty: Duty): Promise<Entry | null> {
    if (duty.kind === 'give-up-on') return { kind: 'absent', member: duty.member, left: false };
    const situation = situationOf(room);
    const move = await (duty.kind === 'ask-computers' ? this.#computersMove(room) : this.#standInsMove(room));
    if (move !== null) return { kind: 'moved', move };
    this.#declined = situation;
    return null;
  }

  #computersMove(room: Room): Promise<string | null> {
    const situation = situationOf(room);
    if (this.#thought?.situation === situation) return this.#thought.move;
    const move = room.bout ? askComputers(room.bout.position, room.levels, this.#context.think) : Promise.resolve(null);
    this.#thought = { situation, move };
    // A thread that failed is asked again.
    move.catch(() => (this.#thought = undefined));
    return move;
  }

  async #standInsMove({ bout }: Room): Promise<string | null> {
    if (!bout || bout.position.turn === null) return null;
    return this.#context.think('move', { brief: briefFor(bout.position, bout.position.turn), level: STAND_IN });
  }
}
