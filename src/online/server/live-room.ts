import { STAND_IN } from '../../core/seats.ts';
import { botRequest } from '../../session/bot-request.ts';
import { ComputerScheduler } from '../../session/computers.ts';
import type { Cancel } from '../../session/table.ts';
import type { TaskRunner } from '../../session/task-runner.ts';
import { ROOM_TIMES } from '../limits.ts';
import { type ErrorReply, Refusal, type ServerEvents, type Update } from '../protocol.ts';
import type { Entry } from '../room/entries.ts';
import { nonMemberRefusal } from '../room/lobby.ts';
import { nextTimedAction, type TimedAction } from '../room/play.ts';
import type { Room, RoomGame } from '../room/room.ts';
import { roomView, tableView } from '../room/views.ts';
import { errorReply, logCause } from './english.ts';
import { RoomLog, type StoreContext } from './room-log.ts';
import type { Broadcast } from './stores/store.ts';

/** What the rooms of one process share. */
export interface ServerContext extends StoreContext {
  /** Identifies this run of this process among those that share the store. */
  readonly process: string;
  readonly runTask: TaskRunner;
  freshSeed(): string;
}

/** What a room needs of a connection. */
export interface Client {
  /** The round-trip time in milliseconds. */
  readonly lag: number;
  /** Sends an update, as far as the client can read it. */
  update(update: Update, room: Room): void;
  send<Name extends keyof ServerEvents>(name: Name, ...args: Parameters<ServerEvents[Name]>): void;
  dismiss(reply: ErrorReply): void;
}

interface Subscription {
  readonly member: number;
  /** The state at the client's last update. */
  sent?: { room: Room; revision: number; stage: string; current: RoomGame | null };
}

/** A room while this process has clients in it. It sends them each change, and runs the room's timers. */
export class LiveRoom {
  readonly log: RoomLog;
  readonly #context: ServerContext;
  readonly #computers: ComputerScheduler;
  readonly #clients = new Map<Client, Subscription>();
  #cancelTimer: Cancel | undefined;

  constructor(code: string, context: ServerContext) {
    this.#context = context;
    this.log = new RoomLog(code, context, (room) => this.#publish(room));
    this.#computers = new ComputerScheduler(context.clock, context.runTask, this.#onError);
  }

  /** Whether there are no clients, and the log has recorded that. */
  get isEmpty(): boolean {
    return this.#clients.size === 0 && !(this.log.room && this.#presenceEntry(this.log.room));
  }

  /** The client's first update follows its `connected` entry, or is sent at once if no entry is needed. */
  async add(client: Client, member: number): Promise<void> {
    this.#clients.set(client, { member });
    await this.#syncPresence();
    if (this.log.room && !this.#clients.get(client)?.sent) this.#publish(this.log.room);
  }

  /** Removes the client synchronously, and then updates the log. */
  async remove(client: Client): Promise<void> {
    this.#clients.delete(client);
    if (this.#clients.size === 0) this.#cancelScheduled();
    await this.#syncPresence();
  }

  onBroadcast(broadcast: Broadcast): void {
    if ('length' in broadcast) {
      this.log.catchUpTo(broadcast.length).catch(this.#onError);
      return;
    }
    const { member, reaction } = broadcast;
    for (const client of this.#clients.keys()) client.send('reaction', { member, reaction });
  }

  /** Recovers from lost broadcasts, dead processes, and writes that failed during an outage of the store. */
  async reconcile(liveProcesses: readonly string[]): Promise<void> {
    try {
      const room = await this.log.catchUp();
      await this.#syncPresence();
      for (const { member, process } of room.presence.connections()) {
        if (!liveProcesses.includes(process)) await this.log.change(() => ({ kind: 'disconnected', member, process }));
      }
      this.#schedule(room);
    } catch (error) {
      this.#onError(error);
    }
  }

  /** An outage is logged once by the store, not by each room, and the next heartbeat retries what failed. */
  readonly #onError = (error: unknown): void => {
    if (!(error instanceof Refusal)) {
      this.#context.log.error({ room: this.log.code, cause: logCause(error) }, 'room failed');
    } else if (error.code !== 'unavailable') this.#dismiss(() => true, error);
  };

  #publish(room: Room): void {
    const { current, revision, stage } = room;
    const events = current?.takeEvents() ?? [];
    const now = this.#context.clock.now();
    const sent = { room, revision, stage, current };
    for (const [client, subscription] of this.#clients) {
      const { member, sent: before } = subscription;
      if (!room.isMember(member)) {
        this.#dismiss((other) => other === member, nonMemberRefusal(room, member));
        continue;
      }
      const isSameRoom = before?.room === room && before.revision === revision && before.stage === stage;
      subscription.sent = sent;
      client.update(
        {
          room: isSameRoom ? undefined : roomView(room, member),
          table: current
            ? tableView(room, current, member, before?.current === current ? events : null, now)
            : undefined,
        },
        room,
      );
    }
    this.#schedule(room);
  }

  #dismiss(matches: (member: number) => boolean, { code, detail }: Refusal): void {
    for (const [client, { member }] of this.#clients) {
      if (!matches(member)) continue;
      this.#clients.delete(client);
      client.dismiss(errorReply(code, detail));
    }
    if (this.#clients.size === 0) this.#cancelScheduled();
  }

  /** Idempotent: an action's due time comes from the room's state, not from the time of this call. */
  #schedule(room: Room): void {
    this.#cancelScheduled();
    if (this.#clients.size === 0) return;
    const position = room.current?.position;
    const action = nextTimedAction(room, position !== undefined && this.#computers.mayMove(position, room.levels));
    if (!action) return;
    const { clock } = this.#context;
    // One process thinks. The others step in only if its move does not come.
    if (action.kind === 'mark-absent' || this.#isFirstProcess(room)) this.#start(room, action);
    else {
      const delay = Math.max(0, action.due + ROOM_TIMES.takeOver - clock.now());
      this.#cancelTimer = clock.after(delay, () => this.#start(room, action));
    }
  }

  #start(room: Room, action: TimedAction): void {
    const { length, levels, current } = room;
    const { clock } = this.#context;
    const delay = Math.max(0, action.due - clock.now());
    if (current && action.kind === 'computers-move') {
      this.#computers.schedule(current.position, levels, delay, (move) =>
        move === null ? this.#schedule(room) : this.#appendIfCurrent(room, length, { kind: 'moved', move }),
      );
    } else this.#cancelTimer = clock.after(delay, () => this.#run(room, action).catch(this.#onError));
  }

  #isFirstProcess({ presence }: Room): boolean {
    return presence.connections().every(({ process }) => process >= this.#context.process);
  }

  #cancelScheduled(): void {
    this.#computers.cancel();
    this.#cancelTimer?.();
  }

  async #run(room: Room, action: TimedAction): Promise<void> {
    const { length } = room;
    if (action.kind === 'mark-absent') {
      return this.#appendIfCurrent(room, length, { kind: 'absent', member: action.member, left: false });
    }
    const position = room.current?.position;
    if (!position || position.turn === null) return;
    const move = await this.#context.runTask('move', { request: botRequest(position, position.turn), level: STAND_IN });
    if (move !== null) await this.#appendIfCurrent(room, length, { kind: 'moved', move });
  }

  /** Appends an entry that was decided when `room` had `length` entries, unless the room has changed since. */
  async #appendIfCurrent(room: Room, length: number, entry: Entry): Promise<void> {
    await this.log.change((latest) => {
      if (latest !== room || latest.length !== length) return null;
      // An illegal move in the log would make the room unreadable for good.
      if (entry.kind === 'moved') room.current?.position.check(entry.move);
      return entry;
    });
  }

  async #syncPresence(): Promise<void> {
    try {
      while (this.log.room && this.#presenceEntry(this.log.room)) {
        await this.log.change((room) => this.#presenceEntry(room));
      }
    } catch (error) {
      this.#onError(error);
    }
  }

  /** The next entry that is needed for the log to match this process's connections. */
  #presenceEntry(room: Room): Entry | null {
    const { process } = this.#context;
    const lags = new Map<number, number>();
    for (const [{ lag }, { member }] of this.#clients) {
      // Only races use the lag. Logging every spectator's would keep the room from ever expiring.
      const isPlaying = room.stage === 'playing' && room.seatOf(member) !== null;
      if (room.isMember(member)) lags.set(member, Math.min(isPlaying ? lag : 0, lags.get(member) ?? lag));
    }
    for (const { member, lag } of room.presence.connections().filter((one) => one.process === process)) {
      if (!lags.has(member)) return { kind: 'disconnected', member, process };
      if (lags.get(member) === lag) lags.delete(member);
    }
    const [unlogged] = lags;
    return unlogged ? { kind: 'connected', member: unlogged[0], process, lag: unlogged[1] } : null;
  }
}
