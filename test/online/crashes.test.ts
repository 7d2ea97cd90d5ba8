import { describe, expect, it } from 'vitest';
import { HueboxError } from '../../src/core/errors.ts';
import { createRngs } from '../../src/core/rng.ts';
import { listSaves } from '../../src/storage/saves.ts';
import { scratchFolder } from '../support/huebox.ts';
import { enterRoom } from '../support/online-profile.ts';
import { balancer, hasRedis, redisServer, served } from '../support/servers.ts';

const KILLS = 3;
/** Long rounds, with no races: each person's move is then judged at exactly the position that it names. */
const CARDS = { players: 3, handSize: 15, emptyPile: 'reshuffle' };
const DUEL = { preset: 'duel', lives: 9 };
const ROOMS = [
  { options: CARDS },
  { options: { ...CARDS, deck: 'modern', multiPlay: true, playOn: true } },
  { options: { ...CARDS, deck: 'ruthless', handLimit: 25 } },
  { options: { ...CARDS, handSize: 4, scoring: 'lowest', rounds: 2 } },
  { game: 'colour-match', options: { ...DUEL, players: 3 } },
  { game: 'colour-match', options: { ...DUEL, preview: 3, refill: false, power: false } },
];

/** A person whose press had no effect would press again a little later. */
const pressAgainLater = () => new Promise((resolve) => setTimeout(resolve, 100));

/** Plays to the end with the product's own client, and notes each move that it sent and each that was acknowledged. */
async function playOut(client, onAcknowledged) {
  const [sent, acknowledged] = [new Map(), new Map()];
  const changed = () => new Promise((resolve) => client.table.subscribe(resolve));
  await expect.poll(() => client.table).not.toBeNull();
  while (client.table.snapshot.turn !== null) {
    const { legal, position, wait } = client.table.snapshot;
    if (wait?.for === 'next-round') {
      client.table.proceed();
      await pressAgainLater();
    } else if (legal.length === 0) await changed();
    else {
      sent.set(position, legal[0]);
      try {
        await client.table.move(legal[0]);
        acknowledged.set(position, legal[0]);
        onAcknowledged();
      } catch (error) {
        if (!(error instanceof HueboxError)) throw error;
        await pressAgainLater();
      }
    }
  }
  return { sent, acknowledged };
}

/** Plays games in several rooms, and calls `kill` after seeded numbers of moves, while others are in flight. */
async function playThrough(port: number, seed: string, kill) {
  const server = `http://127.0.0.1:${port}`;
  const clients = [];
  for (const settings of ROOMS) {
    const host = await enterRoom({ server, name: 'Ada', roomSettings: { pace: 0, ...settings } });
    clients.push(host, await enterRoom({ server, name: 'Bob', code: host.room.code }));
  }
  await Promise.all(clients.filter(({ isHost }) => isHost).map((host) => host.start()));

  const rng = createRngs(seed).bots;
  let [kills, movesToGo, killing] = [0, 1 + rng.nextInt(20), null];
  const onAcknowledged = () => {
    if (killing || kills === KILLS || --movesToGo > 0) return;
    killing = kill(kills++).then(() => ([movesToGo, killing] = [1 + rng.nextInt(20), null]));
  };
  const notes = await Promise.all(clients.map((client) => playOut(client, onAcknowledged)));
  await killing;
  expect(kills).toBeGreaterThan(0);

  for (const [index, client] of clients.entries()) {
    const { record, seat } = client.table.snapshot;
    const { sent, acknowledged } = notes[index];
    const made = [...record.moves.entries()].filter(
      ([, move]) => move.startsWith(`${seat} `) && !move.endsWith('deal'),
    );
    expect(made).toEqual(expect.arrayContaining([...acknowledged]));
    expect([...sent]).toEqual(expect.arrayContaining(made));
    await expect.poll(() => listSaves(client.profile.store)).toMatchObject([{ moves: record.moves, outcome: {} }]);
  }
}

async function startServers(count: number, args: string[]) {
  const home = scratchFolder();
  const servers = await Promise.all(Array.from({ length: count }, () => served(args, { home })));
  const { port } = await balancer(() => servers.filter(Boolean).map((server) => ({ port: server.port })));
  async function restart(index: number) {
    const { child, ended } = servers[index];
    servers[index] = null;
    child.kill('SIGKILL');
    await ended;
    servers[index] = await served(args, { home });
  }
  return { servers, port, restart };
}

describe('no acknowledged move is lost or made twice, and every game ends', () => {
  it('through kill -9 on lmdb', async () => {
    const { port, restart } = await startServers(1, []);
    await playThrough(port, 'lmdb', () => restart(0));
  });

  it.skipIf(!hasRedis)('through kill -9 of one of two processes over Redis', async () => {
    const { port, restart } = await startServers(2, ['--redis', (await redisServer()).url]);
    await playThrough(port, 'two', (kill) => restart(kill % 2));
  });

  it.skipIf(!hasRedis)('through kill -9 of Redis itself', async () => {
    const redis = await redisServer();
    const { port, servers } = await startServers(2, ['--redis', redis.url]);
    await playThrough(port, 'redis', () => redis.kill().then(redis.launch));
    expect(servers.map(({ child }) => child.exitCode)).toEqual([null, null]);
  });
});
