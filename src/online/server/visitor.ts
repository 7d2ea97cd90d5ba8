import { createHash, randomInt } from 'node:crypto';
import { findGame } from '../../games/catalog.ts';
import { randomText } from '../../system/random.ts';
import { type Answer, Refusal, type RequestName, type Requests, ROOM_GAME } from '../protocol.ts';
import type { Entry } from '../room/entries.ts';
import * as lobby from '../room/lobby.ts';
import * as play from '../room/play.ts';
import type { Room } from '../room/room.ts';
import type { Allowances } from './allowances.ts';
import type { Caller } from './caller.ts';
import type { Context } from './context.ts';
import type { Guest, LiveRoom } from './live-room.ts';
import type { Rooms } from './rooms.ts';

type Handlers = { [Name in RequestName]: (request: Requests[Name]) => Promise<Answer> };

export interface Services {
  readonly context: Context;
  readonly rooms: Rooms;
  readonly allowances: Allowances;
}

/** The id is for a new member. It is random so that it is never given twice, even by a store that has lost entries. */
function identityOf(token: string): { id: number; key: string } {
  return { id: randomInt(2 ** 40), key: createHash('sha256').update(token).digest('base64url') };
}

/** Answers the requests of one connection, which is in at most one room. They come checked, and one at a time. */
export class Visitor implements Handlers {
  readonly #services: Services;
  readonly #guest: Guest;
  readonly #caller: Caller;
  #place: { live: LiveRoom; member: number } | null = null;

  constructor(services: Services, guest: Guest, caller: Caller) {
    this.#services = services;
    this.#guest = guest;
    this.#caller = caller;
  }

  get member(): number | undefined {
    return this.#place?.member;
  }

  async create({ token, name, game = ROOM_GAME, ...terms }: Requests['create']): Promise<Answer> {
    const { rooms, allowances, context } = this.#services;
    this.#mustBeOutside();
    const first = lobby.open(findGame(game), { ...identityOf(token), name }, terms);
    await allowances.newRooms.spend(this.#caller.address);
    const code = await rooms.create(first);
    context.log.info({ room: code }, 'room opened');
    return this.enter({ code, token });
  }

  async enter(request: Requests['enter']): Promise<Answer> {
    const { code } = request;
    const { rooms, allowances } = this.#services;
    this.#mustBeOutside();
    const { id, key } = identityOf(request.token);
    return rooms.use(code, async (live) => {
      // Past the limit a right code is refused like a wrong one, except to somebody who is a member already.
      const excess = await allowances.wrongCodes.spend(this.#caller.address).catch((refusal: Refusal) => refusal);
      const found = await live.log.catchUp().catch((error: unknown) => error);
      if (!(found instanceof Refusal && found.code === 'no-room') && !excess)
        await allowances.wrongCodes.refund(this.#caller.address);
      if (excess && !live.log.room?.memberWithKey(key)) throw excess;
      if (found instanceof Error) throw found;
      const room = await live.log.change((current) => lobby.enter(current, { id, key }, request));
      this.#place = { live, member: room.memberWithKey(key)?.id as number };
      await live.admit(this.#guest, this.#place.member);
      return { code, lan: this.#caller.lan };
    });
  }

  rename(request: Requests['rename']): Promise<Answer> {
    return this.#change(lobby.rename, request);
  }

  sit(request: Requests['sit']): Promise<Answer> {
    return this.#change(lobby.sit, request);
  }

  arrange(request: Requests['arrange']): Promise<Answer> {
    return this.#change(lobby.arrange, request);
  }

  computer(request: Requests['computer']): Promise<Answer> {
    return this.#change(lobby.computer, request);
  }

  remove(request: Requests['remove']): Promise<Answer> {
    return this.#change(lobby.remove, request);
  }

  lobby(request: Requests['lobby']): Promise<Answer> {
    return this.#change(lobby.reopen, request);
  }

  ready(request: Requests['ready']): Promise<Answer> {
    return this.#change(play.ready, request);
  }

  async start({ gameNumber }: Requests['start']): Promise<Answer> {
    const { freshSeed, log } = this.#services.context;
    await this.#change(lobby.start, { gameNumber, id: `room-${randomText(12)}`, seed: freshSeed() });
    log.info({ room: this.#place?.live.log.code, gameNumber: gameNumber + 1 }, 'game started');
    return {};
  }

  async move(request: Requests['move']): Promise<Answer> {
    const { live, member } = this.#inside();
    const delay = live.log.room ? play.handicap(live.log.room, member) : 0;
    if (delay > 0) await new Promise<void>((resolve) => this.#services.context.clock.after(delay, resolve));
    return this.#change(play.move, request);
  }

  async react({ reaction }: Requests['react']): Promise<Answer> {
    const { live, member } = this.#inside();
    const { code } = live.log;
    await this.#services.allowances.reactions.spend(`${code} ${member}`);
    this.#services.context.store.spread({ code, member, reaction });
    return {};
  }

  async record(request: Requests['record']): Promise<Answer> {
    return { record: play.recordOf(await this.#inside().live.log.catchUp(), request) };
  }

  /** Unlike a lost connection, this has no grace period. It counts only from a member's last window. */
  async leave(): Promise<Answer> {
    const { live, member } = this.#inside();
    await this.#services.rooms.use(live.log.code, async () => {
      await this.goOut();
      await live.log.change((room) =>
        room.attendance.of(member) === 'away' ? { kind: 'absent', member, left: true } : null,
      );
      await live.log.change(lobby.reseat);
    });
    return {};
  }

  async goOut(): Promise<void> {
    const live = this.#place?.live;
    this.#place = null;
    if (live) await this.#services.rooms.use(live.log.code, () => live.release(this.#guest));
  }

  #inside(): { live: LiveRoom; member: number } {
    if (!this.#place) throw new Refusal('bad-request', 'Create or enter a room first.');
    return this.#place;
  }

  #mustBeOutside(): void {
    if (this.#place) throw new Refusal('bad-request', 'This connection is in a room already. Leave that one first.');
  }

  async #change<Request>(
    decide: (room: Room, member: number, request: Request) => Entry | null,
    request: Request,
  ): Promise<Answer> {
    const { live, member } = this.#inside();
    await live.log.change((room) => {
      if (!room.isMember(member)) throw lobby.exclusion(room, member);
      return decide(room, member, request);
    });
    return {};
  }
}
