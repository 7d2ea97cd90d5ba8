import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { PROTOCOL, SOCKET_PATH } from '../protocol.ts';
import { type Addresses, listen } from './listen.ts';
import type { RoomService, RoomServiceOptions } from './room-service.ts';
import { withinSite } from './site.ts';
import { webApp } from './web-app.ts';

export interface ServerOptions extends RoomServiceOptions {
  readonly port: number;
  readonly host: string;
}

export interface RunningServer extends Addresses {
  /** Loads the room service now. By default the first WebSocket does, so that serving the app starts quickly. */
  openRooms(): Promise<RoomService>;
  close(): Promise<void>;
}

/** Serves the browser app and online rooms. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  let opening: Promise<RoomService> | undefined;
  let service: RoomService | undefined;
  let closing: Promise<void> | undefined;
  const openRooms = (): Promise<RoomService> =>
    (opening ??= import('./room-service.ts').then(
      async ({ openRoomService }) => (service = await openRoomService(options, lanUrls[0])),
    ));
  const health = (): object => ({
    protocol: PROTOCOL,
    store: service?.storeFailure() ? 'away' : 'ok',
    ...(service?.gateway.counts ?? { rooms: 0, connections: 0 }),
  });

  const app = webApp(fileURLToPath(new URL('./web/', import.meta.url)), options, health);
  const http = createServer((request, response) => {
    const { url = '', headers } = request;
    if (url.includes(SOCKET_PATH) && url.includes('transport=websocket')) service?.warnOfProxy('upgrade', headers);
    app(request, response);
  });
  http.on('upgrade', async (request, socket, head) => {
    // From here on Node no longer listens for the socket's errors.
    socket.on('error', () => socket.destroy());
    const isForRooms = withinSite(options, request.url)?.startsWith(SOCKET_PATH);
    if (!isForRooms && request.url?.includes(SOCKET_PATH)) service?.warnOfProxy('path', request.headers);
    const rooms = isForRooms ? await openRooms().catch(() => null) : null;
    if (rooms && !closing) rooms.gateway.upgrade(request, socket, head);
    else socket.destroy();
  });

  async function close(): Promise<void> {
    http.close().closeAllConnections();
    await (await opening?.catch(() => undefined))?.gateway.close();
  }

  const addresses = await listen(http, options.port, options.host);
  const { basePath = '' } = options;
  const lanUrls = addresses.lanUrls.map((url) => url + basePath);
  return {
    port: addresses.port,
    url: addresses.url + basePath,
    lanUrls,
    openRooms,
    close: () => (closing ??= close()),
  };
}
