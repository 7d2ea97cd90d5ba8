import { createHash, randomInt } from 'node:crypto';
import type { Socket } from 'socket.io';
import { HueboxError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { msg } from '../../core/message.ts';
import type { Options } from '../../core/options.ts';
import { findGame } from '../../games/list.ts';
import { randomText } from '../../platform/system.ts';
import { botRequest } from '../../session/bot-request.ts';
import {
  downgradeRecord,
  downgradeUpdate,
  type Feature,
  missingFeatures,
  OutdatedClient,
  refusalToUpdate,
} from '../compat.ts';
import {
  type ErrorReply,
  Refusal,
  type Reply,
  type ReplyData,
  type RequestName,
  type Requests,
  ROOM_GAME,
  type ServerEvents,
  type Update,
} from '../protocol.ts';
import { type Entry, formatEntry } from '../room/entries.ts';
import * as lobby from '../room/lobby.ts';
import * as play from '../room/play.ts';
import type { Room, RoomGame } from '../room/room.ts';
import type { ClientInfo } from './client-address.ts';
import { errorReply, logCause } from './english.ts';
import type { Client, LiveRoom, ServerContext } from './live-room.ts';
import { type RateLimits, RequestCounter } from './rate-limits.ts';
import { readFeatures, readRequest, readRequestName } from './requests.ts';
import { codesFor } from './room-codes.ts';
import type { RoomRegistry } from './room-registry.ts';
import { monitorTransport } from './transport.ts';

const TOO_MANY_REQUESTS: Reply = { ok: false, ...errorReply('too-many', msg('refusal.tooManyRequests')) };

export interface Services {
  readonly context: ServerContext;
  readonly rooms: RoomRegistry;
  readonly rateLimits: RateLimits;
}

interface Membership {
  readonly live: LiveRoom;
  readonly member: number;
}

type Handlers = {
  readonly [Name in RequestName]: (connection: Connection, request: Requests[Name]) => Promise<ReplyData>;
};

/** The id is for a new member. It is random so that it is never reused, even if the store has lost entries. */
function identityOf(token: string): { id: number; key: string } {
  return { id: randomInt(2 ** 40), key: createHash('sha256').update(token).digest('base64url') };
}

/** Does nothing to a member who has a connection. */
async function markLeft({ log }: LiveRoom, member: number): Promise<void> {
  await log.change((room) =>
    room.presence.statusOf(member) === 'away' ? { kind: 'absent', member, left: true } : null,
  );
  await log.change(lobby.reseat);
}

/** One socket, which is in at most one room. Its requests are validated, handled one at a time, and always answered. */
export class Connection implements Client {
  static readonly #handlers: Handlers = {
    create: (self, request) => self.#create(request),
    enter: (self, request) => self.#enter(request),
    leave: (self) => self.#leave(),
    rename: (self, request) => self.#change(lobby.rename, request),
    sit: (self, request) => self.#change(lobby.sit, request),
    arrange: (self, request) => self.#arrange(request),
    computer: (self, request) => self.#change(lobby.computer, request),
    remove: (self, request) => self.#change(lobby.remove, request),
    face: (self, request) => self.#change(lobby.face, request),
    queue: (self, request) => self.#change(lobby.queue, request),
    readmit: (self, request) => self.#change(lobby.readmit, request),
    lock: (self, request) => self.#change(lobby.lock, request),
    order: (self, request) => self.#change(lobby.order, request),
    end: (self, request) => self.#change(lobby.end, request),
    hint: (self, request) => self.#hint(request),
    start: (self, request) => self.#start(request),
    lobby: (self, request) => self.#change(lobby.reopen, request),
    move: (self, request) => self.#move(request),
    ready: (self, request) => self.#change(play.ready, request),
    skip: (self, request) => self.#change(play.skip, request),
    react: (self, request) => self.#react(request),
    record: (self, request) => self.#record(request),
  };

  lag = 0;
  /** Settles once the socket has closed and has been removed from its room. */
  readonly ended: Promise<void>;
  readonly #socket: Socket;
  readonly #services: Services;
  readonly #info: ClientInfo;
  /** The features that the client does not know. */
  readonly #missing: readonly Feature[];
  readonly #requests = new RequestCounter();
  #queue: Promise<void> = Promise.resolve();
  #membership: Membership | null = null;

  constructor(socket: Socket, services: Services, info: ClientInfo) {
    this.#socket = socket;
    this.#services = services;
    this.#info = info;
    this.#missing = missingFeatures(readFeatures(socket.handshake.auth.features));
    socket.onAny((name: unknown, ...args: unknown[]) => this.#receive(name, args));
    this.ended = new Promise((resolve) =>
      socket.once('disconnect', () => resolve(this.#enqueue(() => this.#detach()))),
    );
    monitorTransport(socket.conn, services.context.clock, (lag) => (this.lag = lag));
  }

  get member(): number | undefined {
    return this.#membership?.member;
  }

  send<Name extends keyof ServerEvents>(name: Name, ...args: Parameters<ServerEvents[Name]>): void {
    this.#socket.emit(name as string, ...args);
  }

  update(update: Update, room: Room): void {
    if (this.#missing.length === 0) this.send('update', update);
    else this.#updateOlderClient(update, room);
  }

  dismiss(reply: ErrorReply): void {
    void this.#detach();
    this.send('dismissed', reply);
  }

  #updateOlderClient(update: Update, { game, config, current }: Room): void {
    const refusal = update.room && refusalToUpdate(this.#missing, game, config.options);
    if (refusal) {
      // It leaves, so that nobody waits for it. If the store is down, its grace period runs out instead.
      this.#leave().catch(() => {});
      this.send('dismissed', errorReply(refusal.code, refusal.detail));
    } else this.send('update', downgradeUpdate(this.#missing, update, game, current?.position));
  }

  #enqueue(task: () => Promise<void>): Promise<void> {
    this.#queue = this.#queue.then(task);
    return this.#queue;
  }

  #receive(name: unknown, args: unknown[]): void {
    const acknowledge = args.at(-1);
    // The protocol ignores a request without an acknowledgement callback.
    if (typeof acknowledge !== 'function') return;
    if (this.#requests.add() > 1) acknowledge(TOO_MANY_REQUESTS);
    else void this.#enqueue(async () => this.#socket.connected && acknowledge(await this.#handle(name, args[0])));
  }

  async #handle(event: unknown, input: unknown): Promise<Reply> {
    try {
      const name = readRequestName(event);
      return { ok: true, ...(await Connection.#handlers[name](this, readRequest(name, input) as never)) };
    } catch (error) {
      if (error instanceof HueboxError) {
        return { ok: false, ...errorReply(error instanceof Refusal ? error.code : 'refused', error.detail) };
      }
      this.#services.context.log.error({ cause: logCause(error) }, 'request failed');
      return { ok: false, ...errorReply('unavailable', msg('refusal.serverError')) };
    }
  }

  async #change<Request>(
    decide: (room: Room, member: number, request: Request) => Entry | null,
    request: Request,
  ): Promise<ReplyData> {
    const { live, member } = this.#requireRoom();
    await live.log.change((room) => {
      if (!room.isMember(member)) throw lobby.nonMemberRefusal(room, member);
      return decide(room, member, request);
    });
    return {};
  }

  async #create(request: Requests['create']): Promise<ReplyData> {
    const { token, name, face, game: gameName = ROOM_GAME, ...settings } = request;
    const { rateLimits, context } = this.#services;
    this.#requireNoRoom();
    const game = findGame(gameName);
    const identity = identityOf(token);
    const first = lobby.open(game, { ...identity, name, face }, settings);
    this.#requireFeatures(game, first.arrangement.options);
    await rateLimits.newRooms.consume(this.#info.address);
    const codes = codesFor(request);
    for (;;) {
      const code = codes.next().value;
      const isNew = await context.store.append(code, 0, formatEntry(game, first));
      if (isNew) context.log.info({ room: code }, 'room opened');
      if (isNew || (await this.#isStillWaitingFor(code, identity.key))) return this.#enter({ code, token });
    }
  }

  /** Whether this is a room that the same client made, in its first lobby, and has not left. */
  #isStillWaitingFor(code: string, key: string): Promise<boolean> {
    return this.#services.rooms.use(code, async ({ log }) => {
      const room = await log.catchUp().catch((error: unknown) => {
        if (error instanceof Refusal && error.code !== 'unavailable') return null;
        throw error;
      });
      const creator = room?.config.members[0];
      return room?.gameNumber === 0 && creator?.key === key && room.presence.statusOf(creator.id) !== 'left';
    });
  }

  async #enter(request: Requests['enter']): Promise<ReplyData> {
    const { code } = request;
    const { rooms, rateLimits } = this.#services;
    const { address, lan } = this.#info;
    this.#requireNoRoom();
    const { id, key } = identityOf(request.token);
    return rooms.use(code, async (live) => {
      const found = await live.log.catchUp().catch((error: unknown) => error);
      const known = live.log.room?.memberWithKey(key);
      if (found instanceof Refusal && found.code === 'no-room') await rateLimits.wrongCodes.consume(address);
      // Past the limit a right code is refused like a wrong one, except for an existing member.
      else if (!known) await rateLimits.wrongCodes.check(address);
      if (found instanceof Error) throw found;
      // Each return is written to the room's log.
      if (known) await rateLimits.returns.consume(`${code} ${known.id}`);
      const room = await live.log
        .change((latest) => {
          const entry = lobby.enter(latest, { id, key }, request);
          this.#requireFeatures(latest.game, latest.config.options);
          return entry;
        })
        .catch(async (error: unknown) => {
          // A member who was away when the rules changed cannot come back, so nobody should wait for them.
          if (known && error instanceof OutdatedClient) await markLeft(live, known.id);
          throw error;
        });
      this.#membership = { live, member: room.memberWithKey(key)?.id as number };
      await live.add(this, this.#membership.member);
      return { code, lan };
    });
  }

  /** Unlike a lost connection, this has no grace period. It takes effect only on a member's last connection. */
  async #leave(): Promise<ReplyData> {
    const { live, member } = this.#requireRoom();
    await this.#services.rooms.use(live.log.code, async () => {
      await this.#detach();
      await markLeft(live, member);
    });
    return {};
  }

  #arrange(request: Requests['arrange']): Promise<ReplyData> {
    return this.#change((room, member) => {
      const entry = lobby.arrange(room, member, request);
      const { game = room.config.game, options } = entry?.kind === 'arranged' ? entry.change : {};
      if (options) this.#requireFeatures(findGame(game), options);
      return entry;
    }, request);
  }

  async #start({ gameNumber }: Requests['start']): Promise<ReplyData> {
    const { freshSeed, log } = this.#services.context;
    await this.#change(lobby.start, { gameNumber, id: `room-${randomText(12)}`, seed: freshSeed() });
    log.info({ room: this.#membership?.live.log.code, gameNumber: gameNumber + 1 }, 'game started');
    return {};
  }

  async #move(request: Requests['move']): Promise<ReplyData> {
    const { live, member } = this.#requireRoom();
    const delay = live.log.room ? play.lagCompensation(live.log.room, member) : 0;
    if (delay > 0) await new Promise<void>((resolve) => this.#services.context.clock.after(delay, resolve));
    return this.#change(play.move, request);
  }

  async #react({ reaction }: Requests['react']): Promise<ReplyData> {
    const { live, member } = this.#requireRoom();
    const { code, room } = live.log;
    // The host does not see a table view among the people, and so could not remove one that is a nuisance.
    if (room?.member(member)?.display) throw new HueboxError(msg('refusal.spectating'));
    await this.#services.rateLimits.reactions.consume(`${code} ${member}`);
    this.#services.context.store.publish({ code, member, reaction });
    return {};
  }

  async #record(request: Requests['record']): Promise<ReplyData> {
    const { live, member } = this.#requireRoom();
    const { record, players } = play.finishedGame(await live.log.catchUp(), request);
    const seat = players.indexOf(member);
    return { record: downgradeRecord(this.#missing, record), seat: seat < 0 ? undefined : seat };
  }

  /** Everybody is told of the hint before it is worked out. */
  async #hint(request: Requests['hint']): Promise<ReplyData> {
    const { live, member } = this.#requireRoom();
    const { rateLimits, context } = this.#services;
    await rateLimits.hints.consume(`${live.log.code} ${member}`);
    const room = await live.log.change((latest) => play.hint(latest, member, request));
    const seat = play.seatToHint(room, member, request);
    const { position, seats } = room.current as RoomGame;
    const names = seats.map(({ name }) => name);
    const { move, reason } = await context.runTask('hint', {
      request: botRequest(position, seat),
      level: 'hard',
      names,
    });
    const { error: _, ...sentence } = errorReply('refused', reason);
    return { hint: { move, ...sentence } };
  }

  async #detach(): Promise<void> {
    const live = this.#membership?.live;
    this.#membership = null;
    if (live) await this.#services.rooms.use(live.log.code, () => live.remove(this));
  }

  #requireRoom(): Membership {
    if (!this.#membership) throw new Refusal('bad-request', msg('refusal.notInRoom'));
    return this.#membership;
  }

  #requireFeatures(game: Game, options: Options): void {
    const refusal = refusalToUpdate(this.#missing, game, options);
    if (refusal) throw refusal;
  }

  #requireNoRoom(): void {
    if (this.#membership) throw new Refusal('bad-request', msg('refusal.alreadyInRoom'));
  }
}
