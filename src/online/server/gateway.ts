import { createServer, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { Server, type Socket } from 'socket.io';
import { msg } from '../../core/message.ts';
import { ROOM_LIMITS } from '../limits.ts';
import { type ErrorReply, PROTOCOL } from '../protocol.ts';
import { addressOf, isLocalRequest } from './client-address.ts';
import { Connection, type Services } from './connection.ts';
import { english, errorReply } from './english.ts';
import type { ServerContext } from './live-room.ts';
import type { ProxyWarner } from './proxy-warnings.ts';
import { createRateLimits } from './rate-limits.ts';
import { RoomRegistry } from './room-registry.ts';
import { acceptsOrigin, type Site } from './site.ts';
import { closeIfFlooding } from './transport.ts';

/** Connections past a limit that are accepted only to be sent the refusal. */
const OVERFLOW = 20;

/** Accepts the WebSockets of one process, checking their origin, their protocol version and the connection limits. */
export class Gateway {
  readonly #io: Server;
  readonly #services: Services;
  readonly #proxies: number;
  readonly #connections = new Set<Connection>();
  readonly #countByAddress = new Map<string, number>();

  constructor(context: ServerContext, site: Site, lan: string | undefined, warnOfProxy: ProxyWarner) {
    const { proxies = 0, publicUrl } = site;
    this.#proxies = proxies;
    this.#services = { context, rooms: new RoomRegistry(context), rateLimits: createRateLimits() };
    // This HTTP server never listens: `upgrade` passes WebSockets in, and plain requests never reach Socket.IO.
    this.#io = new Server(createServer(), {
      // Without long polling, a load balancer need not send a client to the same process twice.
      transports: ['websocket'],
      serveClient: false,
      maxHttpBufferSize: ROOM_LIMITS.messageBytes,
      pingInterval: 5000,
      pingTimeout: 10_000,
      connectTimeout: 10_000,
      allowRequest: (request, decide) => {
        const isAccepted = acceptsOrigin(site, request, request.headers.origin);
        if (!isAccepted) warnOfProxy('origin', request.headers);
        decide(isAccepted ? null : english.format(msg('http.wrongOrigin')), isAccepted);
      },
    });
    this.#io.engine.on('connection', closeIfFlooding);
    this.#io.use((socket, next) => {
      const refusal = this.#checkHandshake(socket);
      next(refusal && Object.assign(new Error(refusal.message), { data: refusal }));
    });
    this.#io.on('connection', (socket) => {
      const info = {
        address: addressOf(socket.request, proxies),
        lan: publicUrl ?? (isLocalRequest(socket.request) ? lan : undefined),
      };
      const connection = new Connection(socket, this.#services, info);
      this.#connections.add(connection);
      void connection.ended.then(() => this.#connections.delete(connection));
    });
  }

  get counts(): { rooms: number; connections: number } {
    return { rooms: this.#services.rooms.count, connections: this.#connections.size };
  }

  /** How many members are connected, apart from `member`. */
  countMembersExcept(member: number | undefined): number {
    const members = [...this.#connections].map((connection) => connection.member);
    return new Set(members.filter((one) => one !== undefined && one !== member)).size;
  }

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const address = addressOf(request, this.#proxies);
    const counts = this.#countByAddress;
    const count = counts.get(address) ?? 0;
    const isOverflowFull =
      count >= ROOM_LIMITS.connectionsPerAddress + OVERFLOW ||
      this.#io.engine.clientsCount >= ROOM_LIMITS.connections + OVERFLOW;
    if (isOverflowFull || socket.destroyed) {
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

  #checkHandshake({ handshake, request }: Socket): ErrorReply | undefined {
    if (handshake.auth.protocol !== PROTOCOL) {
      return errorReply('bad-request', msg('refusal.wrongProtocol', { protocol: PROTOCOL }));
    }
    if ((this.#countByAddress.get(addressOf(request, this.#proxies)) ?? 0) > ROOM_LIMITS.connectionsPerAddress) {
      return errorReply('too-many', msg('refusal.tooManyConnections'));
    }
    if (this.#connections.size >= ROOM_LIMITS.connections) {
      return errorReply('too-many', msg('refusal.serverFull'));
    }
    return undefined;
  }
}
