import { HueboxError } from '../../engine/errors.ts';
import { range } from '../../engine/lists.ts';
import { counted } from '../../engine/text.ts';
import { RoomClient } from '../../online/client/room-client.ts';
import { readTickets, type Ticket } from '../../online/client/tickets.ts';
import { DEFAULT_PORT } from '../../online/port.ts';
import { Refusal, type Terms } from '../../online/protocol.ts';
import { isHueboxAt } from '../../online/server/health.ts';
import { EVERY_ADDRESS, PortInUseError } from '../../online/server/listen.ts';
import type { RoomService } from '../../online/server/room-service.ts';
import { type RunningServer, startServer } from '../../online/server/server.ts';
import type { Library } from '../../storage/library.ts';

/** Tried in order, so that a host who starts again is most likely at the address that friends already have. */
const PORTS = range(10).map((step) => DEFAULT_PORT + step);

export const ROOM_IS_KEPT = 'The room is kept, and "huebox host" goes on with it.';

export interface HostingWish {
  readonly port?: number;
  readonly host?: string;
  /** For a new room. Absent, the last room is taken up again if it is still there. */
  readonly terms?: Partial<Terms>;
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
  readonly #lastTicket: Ticket | undefined;
  #client: RoomClient | undefined;
  readonly #terms: Partial<Terms>;

  private constructor(library: Library, server: RunningServer, rooms: RoomService, terms?: Partial<Terms>) {
    this.#library = library;
    this.#server = server;
    this.#rooms = rooms;
    this.#terms = terms ?? {};
    this.#lastTicket = terms ? undefined : readTickets(library.shelf).find(({ hosted }) => hosted);
  }

  static async start(library: Library, { port, host = EVERY_ADDRESS, terms }: HostingWish): Promise<Hosting> {
    const server = await (port === undefined ? serveAnywhere(host) : startServer({ port, host }));
    const rooms = await server.openRooms();
    const trouble = rooms.trouble();
    if (trouble === null) return new Hosting(library, server, rooms, terms);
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

  async enter(name: string): Promise<RoomClient> {
    const server = this.#server.url;
    const ticket = this.#client?.ticket ?? this.#lastTicket;
    const resumed = await (ticket && RoomClient.enter(this.#library, { server, ticket }).catch(unlessGone));
    const client =
      resumed ?? (await RoomClient.enter(this.#library, { server, name, terms: this.#terms, hosted: true }));
    this.#client = client;
    return client;
  }

  stop(): Promise<void> {
    this.#client?.close();
    return this.#server.close();
  }
}

function unlessGone(error: unknown): undefined {
  if (!(error instanceof Refusal && ['no-room', 'removed'].includes(error.code))) throw error;
}
