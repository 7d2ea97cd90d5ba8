import { join } from 'node:path';
import { io } from 'socket.io-client';
import { expect, onTestFinished } from 'vitest';
import { resolveOptions } from '../../src/core/options.ts';
import { Position } from '../../src/core/position.ts';
import { lastCard } from '../../src/games/last-card/game.ts';
import { FEATURES } from '../../src/online/compat.ts';
import { PROTOCOL } from '../../src/online/protocol.ts';
import { startServer } from '../../src/online/server/server.ts';
import { LmdbStore } from '../../src/online/server/stores/lmdb-store.ts';
import { executeTask } from '../../src/session/tasks.ts';
import { FakeClock } from './fake-clock.ts';
import { scratchFolder } from './huebox.ts';

let tokens = 0;

/** A raw protocol client that records everything it receives. */
export class Player {
  readonly socket;
  readonly token: string;
  readonly received = [];
  room;
  table;

  constructor(url: string, { token = `token-${String(++tokens).padStart(26, '0')}`, ...options } = {}) {
    this.token = token;
    this.socket = io(url, {
      transports: ['websocket'],
      auth: { protocol: PROTOCOL, features: FEATURES },
      forceNew: true,
      reconnection: false,
      ...options,
    });
    this.socket.onAny((name, message) => this.received.push({ name, message }));
    this.socket.on('update', ({ room = this.room, table }) => Object.assign(this, { room, table }));
    onTestFinished(() => void this.socket.disconnect());
  }

  async ask(name: string, request: unknown = {}) {
    const reply = await this.socket.emitWithAck(name, request);
    this.received.push({ name: 'reply', message: reply });
    return reply;
  }

  async expectOk(name: string, request: unknown = {}) {
    const reply = await this.ask(name, request);
    expect(reply).toMatchObject({ ok: true });
    return reply;
  }

  /** Resolves once everything that the server sent earlier has arrived. */
  async sync() {
    await this.socket.emitWithAck('ready', { gameNumber: 0, position: 0 });
    return this;
  }

  move(move: string, change = {}) {
    const { position } = this.table;
    return this.ask('move', { id: `${position} ${move}`, gameNumber: this.room.gameNumber, position, move, ...change });
  }

  /** The names at the table, each with any absence. */
  get seats() {
    return this.room.seats.map(({ name, absence }) => (absence ? `${name} (${absence})` : name));
  }
}

/** A real server in this process, on a real store, with a fake clock and fixed seeds. */
export async function roomServer({
  folder = scratchFolder(),
  clock = new FakeClock(),
  seed = 'seed',
  proxies = 0,
  store = new LmdbStore(join(folder, 'rooms'), clock),
} = {}) {
  let games = 0;
  /** The tasks that its computers have run. */
  const tasks = [];
  const overrides = {
    store,
    clock,
    runTask: async (task, input) => {
      tasks.push(task);
      return executeTask(task, input);
    },
    freshSeed: () => (++games > 1 ? `${seed} ${games}` : seed),
  };
  const server = await startServer({ port: 0, host: '127.0.0.1', proxies, overrides });
  onTestFinished(() => server.close());
  const connect = (options?) => new Player(server.url, options);
  const enter = async (code: string, request: object, options?) => {
    const player = connect(options);
    await player.expectOk('enter', { code, token: player.token, ...request });
    return player;
  };

  /** A room that the first of `names` has made and the others have joined. */
  async function gather(names: string[], roomSettings = {}) {
    const host = connect();
    const { code } = await host.expectOk('create', { token: host.token, name: names[0], ...roomSettings });
    const players = [host];
    for (const name of names.slice(1)) players.push(await enter(code, { name }));
    await syncAll(players);
    return players;
  }

  async function begin(names: string[], roomSettings = {}) {
    const players = await gather(names, roomSettings);
    await players[0].expectOk('start', { gameNumber: 0 });
    await syncAll(players);
    return players;
  }

  const entriesOf = async (code: string) => (await store.read(code, 0)).entries.map((entry) => JSON.parse(entry));
  const reconnect = ({ room, token }: Player) => enter(room.code, {}, { token });
  return { ...server, store, clock, folder, tasks, connect, enter, gather, begin, reconnect, entriesOf };
}

export function syncAll(players: Player[]) {
  return Promise.all(players.map((player) => player.sync()));
}

/** Each person makes their first legal move, and the clock runs for the computers, until `isDone`. */
export async function playUntil(clock: FakeClock, players: Player[], isDone = () => players[0].table.turn === null) {
  while (!isDone()) {
    const mover = players.find(({ table }) => table.turn === table.seat && table.legal.length > 0);
    if (mover) expect(await mover.move(mover.table.legal[0])).toEqual({ ok: true });
    else await clock.advance();
    await syncAll(players);
  }
}

/** The first seed whose opening position matches. */
export function seedWhere(options, matches) {
  const setup = (seed) => ({ seed, options: resolveOptions(lastCard.options, options) });
  let count = 0;
  while (!matches(new Position(lastCard, setup(`seed ${count}`)))) count++;
  return `seed ${count}`;
}

/** Starts a game on the first seed whose opening position matches. */
export async function gameWhere(options, matches, roomSettings = {}, names = ['Ada', 'Bob']) {
  const server = await roomServer({ seed: seedWhere(options, matches) });
  const players = await server.begin(names, { options, ...roomSettings });
  const advance = async (time?: number) => {
    await server.clock.advance(time);
    await syncAll(players.filter(({ socket }) => socket.connected));
  };
  return { server, players, advance };
}
