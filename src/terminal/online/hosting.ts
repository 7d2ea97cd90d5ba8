import { HueboxError } from '../../engine/errors.ts';
import { range } from '../../engine/lists.ts';
import { counted } from '../../engine/text.ts';
import { RoomClient } from '../../online/client/room-client.ts';
import type { Wish } from '../../online/client/room-session.ts';
import { readTickets, type Ticket } from '../../online/client/tickets.ts';
import { nameOf } from '../../online/client/words.ts';
import { DEFAULT_PORT } from '../../online/port.ts';
import { Refusal, type Terms, UNNAMED } from '../../online/protocol.ts';
import { isHueboxAt } from '../../online/server/health.ts';
import { EVERY_ADDRESS, PortInUseError } from '../../online/server/listen.ts';
import type { RoomService } from '../../online/server/room-service.ts';
import { type RunningServer, startServer } from '../../online/server/server.ts';
import type { Library } from '../../storage/library.ts';

/** Tried in order, so that a host who starts again is most likely at the address that friends already have. */
const PORTS = range(10).map((step) => DEFAULT_PORT + step);

export const ROOM_IS_KEPT = 'The room is kept, and "huebox host" goes on with it.';

interface Address {
  readonly port?: number;
  readonly host?: string;
}

interface RoomWish {
  /** For a new room. Absent, the last room is taken up again if it is still there. */
  readonly terms?: Partial<Terms>;
  readonly isNew?: boolean;
  /** Whether the name was asked for, and so replaces the one in the last room. */
  readonly renames?: boolean;
}

async function serveAnywhere(host: string): Promise<RunningServer> {
  for (const port of PORTS) {
    // macOS and Windows let a port be taken for the network while another server has it for this machine.
    if (await isHueboxAt(port)) continue;
    try {
      return await startServer({ port, host });
    } catch (error) {
      if (!(error instanceof PortInUseError)) throw error;
    }
  }
  return startServer({ port: 0, host });
}

/** A server for the home network, and its own player's way into a room on it. */
export class Hosting {
  readonly #library: Library;
  readonly #server: RunningServer;
  readonly #rooms: RoomService;
  #client: RoomClient | undefined;

  private constructor(library: Library, server: RunningServer, rooms: RoomService) {
    this.#library = library;
    this.#server = server;
    this.#rooms = rooms;
  }

  static async start(library: Library, { port, host = EVERY_ADDRESS }: Address): Promise<Hosting> {
    const server = await (port === undefined ? serveAnywhere(host) : startServer({ port, host }));
    const rooms = await server.openRooms();
    const trouble = rooms.trouble();
    if (trouble === null) return new Hosting(library, server, rooms);
    await server.close();
    throw new HueboxError(`Rooms cannot be stored: ${trouble}. Set HUEBOX_HOME to a folder that can be written.`);
  }

  /** Who can reach the server, in a few words. */
  get reach(): string {
    return this.#server.lanUrls.length > 0 ? 'serving your home network' : 'serving this computer only';
  }

  get link(): string {
    return this.#client?.link ?? '';
  }

  /** How many people besides the host are connected, to any room. */
  get others(): number {
    return this.#rooms.gateway.peopleBesides(this.#client?.room.you);
  }

  get company(): string {
    const { others } = this;
    return others === 0 ? 'Nobody else is here.' : `${counted(others, 'friend is', 'friends are')} still here.`;
  }

  /** Enters the last room, or makes a new one. Only `isNew` leaves a game in progress behind. */
  async open(name: string, { terms, isNew, renames }: RoomWish = {}): Promise<RoomClient> {
    const last = isNew ? undefined : await this.#resume(readTickets(this.#library.shelf).find(({ hosted }) => hosted));
    if (!last) return this.#create(name, terms);
    const { room } = last;
    const oldName = nameOf(room, room.you);
    const hasNewName = renames && name !== oldName;
    if (room.stage === 'playing' && (terms || hasNewName)) {
      const fixed = terms ? 'its rules, timer and pace are set' : `you are ${oldName}`;
      throw new HueboxError(
        `A game is in progress in room ${room.code}, where ${fixed}. Run "huebox host" to go on with it, or add --new.`,
      );
    }
    if (terms) return last.leave().then(() => this.#create(name, terms));
    if (hasNewName) await last.backToLobby().then(() => last.rename(name));
    return last;
  }

  /** For a host who has left their seat. */
  async goBack(): Promise<RoomClient> {
    const ticket = this.#client?.ticket;
    return (await this.#resume(ticket)) ?? this.#create(ticket?.name ?? UNNAMED, this.#client?.terms);
  }

  stop(): Promise<void> {
    this.#client?.close();
    return this.#server.close();
  }

  /** Undefined where the room is gone. */
  async #resume(ticket: Ticket | undefined): Promise<RoomClient | undefined> {
    return ticket && this.#enter({ server: this.#server.url, ticket }).catch(unlessGone);
  }

  #create(name: string, terms: Partial<Terms> = {}): Promise<RoomClient> {
    return this.#enter({ server: this.#server.url, name, terms, hosted: true });
  }

  async #enter(wish: Wish): Promise<RoomClient> {
    this.#client = await RoomClient.enter(this.#library, wish);
    return this.#client;
  }
}

function unlessGone(error: unknown): undefined {
  if (!(error instanceof Refusal)) throw error;
  if (error.code === 'unreadable') throw new HueboxError(`${error.message} "huebox host --new" starts another.`);
  if (!['no-room', 'removed'].includes(error.code)) throw error;
}
