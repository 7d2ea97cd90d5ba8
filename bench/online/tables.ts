import { io, type Socket } from 'socket.io-client';
import { at, range } from '../../src/core/arrays.ts';
import { FEATURES } from '../../src/online/compat.ts';
import { PROTOCOL, type Reply, type ReplyData, type TableView, type Update } from '../../src/online/protocol.ts';
import { freshSeed } from '../../src/platform/system.ts';

export const PEOPLE = 4;

export interface BenchTable {
  /** Makes a move, and gives the milliseconds until every player had received its update. */
  move(): Promise<number>;
  close(): void;
}

/** Each table has an address of its own, as it would behind a proxy. */
function connect(url: string, table: number): Socket {
  const extraHeaders = { 'X-Forwarded-For': `10.0.${table >> 8}.${table & 255}` };
  return io(url, {
    transports: ['websocket'],
    auth: { protocol: PROTOCOL, features: FEATURES },
    forceNew: true,
    reconnection: false,
    extraHeaders,
    // One address has too few ports for 40,000 connections. Only Linux has the rest of 127.0.0.0/8 by default.
    ...(process.platform === 'linux' && { localAddress: `127.0.0.${1 + (table >> 11)}` }),
  });
}

async function request(socket: Socket, name: string, fields: object): Promise<ReplyData> {
  const reply: Reply = await socket.emitWithAck(name, fields);
  if (!reply.ok) throw new Error(`${name}: ${reply.message}`);
  return reply;
}

async function timeUpdates(sockets: readonly Socket[], cause: () => Promise<unknown>): Promise<number> {
  const updates = sockets.map((socket) => new Promise((resolve) => socket.once('update', resolve)));
  const start = performance.now();
  await Promise.all([cause(), ...updates]);
  return performance.now() - start;
}

function closeAll(sockets: readonly Socket[]): void {
  for (const socket of sockets) socket.disconnect();
}

export async function relayTable(url: string, table: number): Promise<BenchTable> {
  const sockets = range(PEOPLE).map(() => connect(url, table));
  await Promise.all(sockets.map((socket) => request(socket, 'enter', { code: String(table) })));
  let position = 0;
  const send = (): Promise<ReplyData> =>
    request(at(sockets, position % PEOPLE), 'move', {
      id: String(position),
      gameNumber: 1,
      position: position++,
      move: '0 play r7',
    });
  return { move: () => timeUpdates(sockets, send), close: () => closeAll(sockets) };
}

/** Four people at the default game, who start another whenever one ends. */
export async function roomTable(url: string, table: number): Promise<BenchTable> {
  const sockets = range(PEOPLE).map(() => connect(url, table));
  const [host, ...guests] = sockets as [Socket, ...Socket[]];
  const views: (TableView | undefined)[] = [];
  for (const [seat, socket] of sockets.entries()) socket.on('update', (update: Update) => (views[seat] = update.table));
  const { code } = await request(host, 'create', { token: freshSeed(), name: 'Host' });
  for (const guest of guests) await request(guest, 'enter', { code, token: freshSeed(), name: 'Guest' });
  let gameNumber = 0;
  async function start(): Promise<void> {
    await request(host, 'start', { gameNumber: gameNumber++ });
    while (!sockets.every((_, seat) => views[seat]?.position === 0)) await new Promise(setImmediate);
  }

  await start();
  return {
    async move() {
      if (views[0]?.turn === null) await start();
      // The seats turn by one from game to game.
      const mover = views.findIndex((view) => view?.seat === view?.turn);
      const { position, legal } = views[mover] as TableView;
      const time = await timeUpdates(sockets, () =>
        request(at(sockets, mover), 'move', { id: String(position), gameNumber, position, move: legal[0] }),
      );
      // On a busy machine a change of lag causes an update too, ahead of the move's.
      while (views.some((view) => view?.position === position)) await new Promise(setImmediate);
      return time;
    },
    close: () => closeAll(sockets),
  };
}

/** Hard computers that play game after game at no pace, with a spectator so that the room's timers run. */
export async function thinkingTable(
  url: string,
  table: number,
  onMove: () => void,
): Promise<Pick<BenchTable, 'close'>> {
  const socket = connect(url, table);
  await request(socket, 'create', { token: freshSeed(), name: 'Watcher', pace: 0 });
  await request(socket, 'sit', { seat: null });
  for (const seat of range(PEOPLE)) await request(socket, 'computer', { seat, bot: 'hard' });
  socket.on('update', ({ room }: Update) => {
    onMove();
    if (room?.stage === 'over') socket.emit('start', { gameNumber: room.gameNumber }, () => {});
  });
  await request(socket, 'start', { gameNumber: 0 });
  return { close: () => closeAll([socket]) };
}
