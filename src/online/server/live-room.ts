import { messageOf } from '../../engine/errors.ts';
import { type Notices, type Objection, Refusal } from '../protocol.ts';
import type { Bout } from '../room/bout.ts';
import type { Entry } from '../room/entries.ts';
import { exclusion } from '../room/lobby.ts';
import type { Room } from '../room/room.ts';
import { roomView, tableView } from '../room/views.ts';
import type { Rumour } from '../stores/store.ts';
import type { Context } from './context.ts';
import { RoomLog } from './room-log.ts';
import { Steward } from './steward.ts';

/** One connection, as a room knows it. */
export interface Guest {
  /** Its round trip in milliseconds. */
  readonly lag: number;
  tell<Name extends keyof Notices>(name: Name, ...notice: Parameters<Notices[Name]>): void;
  dismiss(objection: Objection): void;
}

interface Visit {
  readonly member: number;
  /** What the guest was last sent. */
  seen?: { room: Room; revision: number; stage: string; bout: Bout | null };
}

/** A room while this process has guests in it: it tells them of each change, and keeps the game going. */
export class LiveRoom {
  readonly log: RoomLog;
  readonly #context: Context;
  readonly #steward: Steward;
  readonly #visits = new Map<Guest, Visit>();

  constructor(code: string, context: Context) {
    this.#context = context;
    this.log = new RoomLog(code, context, (room) => this.#publish(room));
    this.#steward = new Steward(this.log, context, this.#onError);
  }

  /** Whether nobody is here, and the log says so too. */
  get isDeserted(): boolean {
    return this.#visits.size === 0 && !(this.log.room && this.#attendanceEntry(this.log.room));
  }

  /** The guest's first update comes with the entry that says they are connected, or else at once. */
  async admit(guest: Guest, member: number): Promise<void> {
    this.#visits.set(guest, { member });
    await this.#takeAttendance();
    if (this.log.room && !this.#visits.get(guest)?.seen) this.#publish(this.log.room);
  }

  /** Takes the guest out at once; the log follows. */
  async release(guest: Guest): Promise<void> {
    this.#visits.delete(guest);
    if (this.#visits.size === 0) this.#steward.rest();
    await this.#takeAttendance();
  }

  hear(rumour: Rumour): void {
    if ('length' in rumour) this.log.reach(rumour.length).catch(this.#onError);
    else
      for (const guest of this.#visits.keys())
        guest.tell('reaction', { member: rumour.member, reaction: rumour.reaction });
  }

  /** Makes up for all that can be missed: rumours, the death of a process, and writes while the store was away. */
  async mend(living: readonly string[]): Promise<void> {
    try {
      const room = await this.log.catchUp();
      await this.#takeAttendance();
      for (const { member, process } of room.attendance.connections()) {
        if (!living.includes(process)) await this.log.change(() => ({ kind: 'disconnected', member, process }));
      }
      if (this.#visits.size > 0) this.#steward.plan(room);
    } catch (error) {
      this.#onError(error);
    }
  }

  /** Failures that the next heartbeat mends are not logged again for every room. */
  readonly #onError = (error: unknown): void => {
    if (!(error instanceof Refusal))
      this.#context.log.error({ room: this.log.code, cause: messageOf(error) }, 'room failed');
    else if (error.code !== 'unavailable') this.#dismiss(() => true, error);
  };

  async #takeAttendance(): Promise<void> {
    try {
      while (this.log.room && this.#attendanceEntry(this.log.room))
        await this.log.change((room) => this.#attendanceEntry(room));
    } catch (error) {
      this.#onError(error);
    }
  }

  /** The next entry that brings the log into line with the connections that this process really has. */
  #attendanceEntry(room: Room): Entry | null {
    const { process } = this.#context;
    const lags = new Map<number, number>();
    for (const [{ lag }, { member }] of this.#visits) {
      // Only races need it, and a room that noted every spectator's link would never be idle.
      const isRacing = room.stage === 'playing' && room.seatOf(member) !== null;
      if (room.isMember(member)) lags.set(member, Math.min(isRacing ? lag : 0, lags.get(member) ?? lag));
    }
    for (const { member, lag } of room.attendance.connections().filter((one) => one.process === process)) {
      if (!lags.has(member)) return { kind: 'disconnected', member, process };
      if (lags.get(member) === lag) lags.delete(member);
    }
    const [unlogged] = lags;
    return unlogged ? { kind: 'connected', member: unlogged[0], process, lag: unlogged[1] } : null;
  }

  #dismiss(isUnwelcome: (member: number) => boolean, { code, message }: Refusal): void {
    for (const [guest, { member }] of this.#visits) {
      if (!isUnwelcome(member)) continue;
      this.#visits.delete(guest);
      guest.dismiss({ error: code, message });
    }
    if (this.#visits.size === 0) this.#steward.rest();
  }

  #publish(room: Room): void {
    const { bout, revision, stage } = room;
    const news = bout?.takeNews() ?? [];
    const now = this.#context.clock.now();
    const seen = { room, revision, stage, bout };
    for (const [guest, visit] of this.#visits) {
      const { member, seen: before } = visit;
      if (!room.isMember(member)) {
        this.#dismiss((other) => other === member, exclusion(room, member));
        continue;
      }
      const isSameRoom = before?.room === room && before.revision === revision && before.stage === stage;
      visit.seen = seen;
      guest.tell('update', {
        room: isSameRoom ? undefined : roomView(room, member),
        table: bout ? tableView(room, bout, member, before?.bout === bout ? news : null, now) : undefined,
      });
    }
    if (this.#visits.size > 0) this.#steward.plan(room);
  }
}
