import { createServer, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { Server, type Socket } from 'socket.io';
import { ROOM_LIMITS } from '../limits.ts';
import { type Objection, PROTOCOL } from '../protocol.ts';
import { freshAllowances, Rate } from './allowances.ts';
import { addressOf, isFromHere, isOwnOrigin } from './caller.ts';
import { Connection } from './connection.ts';
import type { Context } from './context.ts';
import { Rooms } from './rooms.ts';
import type { Services } from './visitor.ts';

/** Connections past the limit that are let in only to be told so. */
const TOLD_OF_LIMIT = 20;

/** Takes the WebSockets of one process, and turns away those that may not come in. */
export class Gateway {
  readonly #io: Server;
  readonly #services: Services;
  readonly #proxies: number;
  readonly #connections = new Set<Connection>();
  readonly #countByAddress = new Map<string, number>();

  constructor(context: Context, proxies: number, lan: string | undefined) {
    this.#proxies = proxies;
    this.#services = { context, rooms: new Rooms(context), allowances: freshAllowances() };
    // On a server that never listens: upgrades are handed over, and plain requests never reach Socket.IO.
    this.#io = new Server(createServer(), {
      // Without long polling, a load balancer need not send a client to the same process twice.
      transports: ['websocket'],
      serveClient: false,
      maxHttpBufferSize: ROOM_LIMITS.messageBytes,
      pingInterval: 5000,
      pingTimeout: 10_000,
      connectTimeout: 10_000,
      allowRequest: (request, decide) => {
        const isOwn = isOwnOrigin(request, proxies);
        decide(isOwn ? null : "This page is not the server's own.", isOwn);
      },
    });
    this.#io.engine.on('connection', closeIfFlooding);
    this.#io.use((socket, next) => {
      const objection = this.#objectionTo(socket);
      next(objection && Object.assign(new Error(objection.message), { data: objection }));
    });
    this.#io.on('connection', (socket) => {
      const caller = { address: addressOf(socket.request, proxies), lan: isFromHere(socket.request) ? lan : undefined };
      const connection = new Connection(socket, this.#services, caller);
      this.#connections.add(connection);
      void connection.ended.then(() => this.#connections.delete(connection));
    });
  }

  get counts(): { rooms: number; connections: number } {
    return { rooms: this.#services.rooms.count, connections: this.#connections.size };
  }

  /** How many members are connected, not counting one. */
  peopleBesides(member: number | undefined): number {
    const members = [...this.#connections].map((connection) => connection.member);
    return new Set(members.filter((one) => one !== undefined && one !== member)).size;
  }

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const address = addressOf(request, this.#proxies);
    const counts = this.#countByAddress;
    const count = counts.get(address) ?? 0;
    const isHopeless =
      count >= ROOM_LIMITS.connectionsPerAddress + TOLD_OF_LIMIT ||
      this.#io.engine.clientsCount >= ROOM_LIMITS.connections + TOLD_OF_LIMIT;
    if (isHopeless || socket.destroyed) {
      socket.destroy();
      return;
    }
    counts.set(address, count + 1);
    socket.once('close', () => {
      const left = (counts.get(address) ?? 1) - 1;
      if (left > 0) counts.set(address, left);
      else counts.delete(address);
    });
    this.#io.engine.handleUpgrade(request, socket, head);
  }

  /** Clients see their transport close, after which they reconnect by themselves. */
  async close(): Promise<void> {
    this.#services.rooms.close();
    const ended = [...this.#connections].map((connection) => connection.ended);
    await this.#io.close();
    await Promise.all(ended);
    await this.#services.context.store.close();
  }

  #objectionTo({ handshake, request }: Socket): Objection | undefined {
    if (handshake.auth.protocol !== PROTOCOL) {
      return { error: 'bad-request', message: `This server speaks protocol ${PROTOCOL}. Update Huebox on both sides.` };
    }
    if ((this.#countByAddress.get(addressOf(request, this.#proxies)) ?? 0) > ROOM_LIMITS.connectionsPerAddress) {
      return { error: 'too-many', message: 'Too many connections come from your address. Close some, and try again.' };
    }
    if (this.#connections.size >= ROOM_LIMITS.connections) {
      return { error: 'too-many', message: 'This server is full. Try again later.' };
    }
    return undefined;
  }
}

/** Counts everything, requests or not. A client that goes on far past the refusals is closed. */
function closeIfFlooding(link: Socket['conn']): void {
  const rate = new Rate();
  link.on('packet', () => rate.add() > 2 && link.close(true));
}
