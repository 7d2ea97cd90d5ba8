import { io, type Socket } from 'socket.io-client';
import { HueboxError } from '../../core/errors.ts';
import { type Message, msg } from '../../core/message.ts';
import { FEATURES } from '../compat.ts';
import {
  PROTOCOL,
  Refusal,
  type Reply,
  type ReplyData,
  type RequestName,
  type Requests,
  type ServerEvents,
  SOCKET_PATH,
} from '../protocol.ts';
import { readRefusal } from './refusals.ts';

const TIMEOUT = 10_000;
/** Inside a room a request is sent again after a reconnection, so a dead link is given up sooner. */
const TIMEOUT_IN_ROOM = 6000;

/** No answer came, so the request may or may not have been carried out. */
export class ConnectionLostError extends HueboxError {
  constructor() {
    super(msg('client.connectionLost'));
  }
}

export interface SocketListener extends ServerEvents {
  connected(): void;
  /** The socket is reconnecting. */
  disconnected(): void;
  /** The server refused the handshake, so the socket does not reconnect. */
  refused(refusal: Refusal): void;
}

/** A connection to a room server that reconnects automatically. It is the only user of Socket.IO's client. */
export class RoomSocket {
  readonly #socket: Socket;

  constructor(server: string, listener: SocketListener) {
    const { origin, pathname } = new URL(server);
    const socket = io(origin, {
      path: pathname.replace(/\/$/, '') + SOCKET_PATH,
      transports: ['websocket'],
      auth: { protocol: PROTOCOL, features: FEATURES },
      forceNew: true,
      timeout: TIMEOUT,
      reconnectionDelay: 300,
      reconnectionDelayMax: 3000,
    });
    socket.on('connect', listener.connected);
    socket.on('disconnect', (reason) => {
      // After a sleep, Socket.IO buffers a request while it still counts as connected, and would send it ahead of
      // the one that enters the room. Without its packet, the request fails like any other that was cut off.
      socket.sendBuffer = [];
      if (reason !== 'io client disconnect') listener.disconnected();
    });
    socket.on('connect_error', ({ data }: Error & { data?: unknown }) => {
      if (socket.active) listener.disconnected();
      else listener.refused(readRefusal(data));
    });
    socket.on('update', listener.update).on('reaction', listener.reaction).on('dismissed', listener.dismissed);
    this.#socket = socket;
  }

  get isConnected(): boolean {
    return this.#socket.connected;
  }

  /** Rejects with a Refusal or a ConnectionLostError. `ifTooOld` replaces the words of a server of the first release. */
  async request<Name extends RequestName>(
    name: Name,
    request: Requests[Name],
    ifTooOld?: Message | null,
  ): Promise<ReplyData> {
    const socket = this.#socket;
    // Socket.IO would buffer it and send it on reconnecting, ahead of the request that enters the room.
    if (!socket.connected) throw new ConnectionLostError();
    const { id } = socket;
    const reply: Reply | null = await socket
      .timeout(name === 'create' || name === 'enter' ? TIMEOUT : TIMEOUT_IN_ROOM)
      .emitWithAck(name, request)
      .catch(() => null);
    if (reply?.ok) return reply;
    // Only the first release gives no `reason`.
    if (ifTooOld && reply?.error === 'refused' && reply.reason === undefined) throw new Refusal('refused', ifTooOld);
    if (reply) throw readRefusal(reply);
    // The request timed out on an open connection, so force a reconnection.
    if (socket.connected && socket.id === id) socket.io.engine.close();
    throw new ConnectionLostError();
  }

  close(): void {
    this.#socket.disconnect();
  }
}
