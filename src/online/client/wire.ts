import { io, type Socket } from 'socket.io-client';
import { HueboxError } from '../../engine/errors.ts';
import { isFields } from '../../engine/fields.ts';
import { printable } from '../../engine/text.ts';
import {
  type Answer,
  type Notices,
  type Objection,
  PROTOCOL,
  Refusal,
  type Reply,
  type RequestName,
  type Requests,
  SOCKET_PATH,
} from '../protocol.ts';

const PATIENCE = 10_000;
const LONGEST_MESSAGE = 300;

/** No answer came, so the request may or may not have been carried out. */
export class LostError extends HueboxError {
  constructor() {
    super('The connection to the server is lost. Try again when it is back.');
  }
}

export interface WireListener extends Notices {
  connected(): void;
  /** The wire is trying again by itself. */
  dropped(): void;
  /** The server answered and said no, so the wire has stopped trying. */
  turnedAway(refusal: Refusal): void;
}

export function refusalFrom({ error, message }: Objection): Refusal {
  return new Refusal(error, printable(String(message).slice(0, LONGEST_MESSAGE)));
}

/** A connection to a room server that comes back by itself. All that we ask of Socket.IO's client is here. */
export class Wire {
  readonly #socket: Socket;

  constructor(server: string, listener: WireListener) {
    const { origin, pathname } = new URL(server);
    const socket = io(origin, {
      path: pathname.replace(/\/$/, '') + SOCKET_PATH,
      transports: ['websocket'],
      auth: { protocol: PROTOCOL },
      forceNew: true,
      timeout: PATIENCE,
      reconnectionDelay: 300,
      reconnectionDelayMax: 3000,
    });
    socket.on('connect', listener.connected);
    socket.on('disconnect', (reason) => reason !== 'io client disconnect' && listener.dropped());
    socket.on('connect_error', ({ data }: Error & { data?: unknown }) => {
      if (socket.active) listener.dropped();
      else
        listener.turnedAway(
          refusalFrom({ error: 'refused', message: 'The server turned you away.', ...(isFields(data) && data) }),
        );
    });
    socket.on('update', listener.update).on('reaction', listener.reaction).on('dismissed', listener.dismissed);
    this.#socket = socket;
  }

  /** Rejects with a Refusal or a LostError. */
  async ask<Name extends RequestName>(name: Name, request: Requests[Name]): Promise<Answer> {
    const socket = this.#socket;
    // Socket.IO would hold it and send it on reconnecting, ahead of the request that enters the room.
    if (!socket.connected) throw new LostError();
    const { id } = socket;
    const reply: Reply | null = await socket
      .timeout(PATIENCE)
      .emitWithAck(name, request)
      .catch(() => null);
    if (reply?.ok) return reply;
    if (reply) throw refusalFrom(reply);
    // A link that has gone silent is replaced.
    if (socket.connected && socket.id === id) socket.io.engine.close();
    throw new LostError();
  }

  close(): void {
    this.#socket.disconnect();
  }
}
