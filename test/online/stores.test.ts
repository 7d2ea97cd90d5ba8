import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { ROOM_TIMES } from '../../src/online/limits.ts';
import { LmdbStore } from '../../src/online/server/stores/lmdb-store.ts';
import { RedisStore } from '../../src/online/server/stores/redis-store.ts';
import { inEnglish } from '../support/english.ts';
import { FakeClock } from '../support/fake-clock.ts';
import { scratchFolder } from '../support/huebox.ts';
import { roomServer } from '../support/rooms.ts';
import { hasRedis, redisServer } from '../support/servers.ts';

function closing(store) {
  onTestFinished(() => store.close());
  return store;
}

const STORES = {
  lmdb: async () => closing(new LmdbStore(scratchFolder(), new FakeClock())),
  ...(hasRedis && { redis: async () => closing(await RedisStore.connect((await redisServer()).url)) }),
};

it.each(Object.keys(STORES))(
  '%s accepts one of two appends at the log length, and none at another index',
  async (name) => {
    const store = await STORES[name]();
    expect(await store.append('ROOM', 1, 'too early')).toBe(false);
    expect(await store.append('ROOM', 0, 'first')).toBe(true);
    expect(await Promise.all(['é', 'rival'].map((entry) => store.append('ROOM', 1, entry)))).toEqual([true, false]);
    expect(await store.append('ROOM', 0, 'too late')).toBe(false);
    expect(await store.read('ROOM', 1)).toEqual({ length: 2, entries: ['é'] });
    expect(await store.read('ROO', 0)).toEqual({ length: 0, entries: [] });
    await store.heartbeat('one');
    expect((await store.heartbeat('two')).sort()).toEqual(['one', 'two']);
  },
);

describe('on lmdb', () => {
  it('an idle room ends after the stated time, and is deleted', async () => {
    const storeClock = new FakeClock();
    const server = await roomServer({ store: new LmdbStore(scratchFolder(), storeClock) });
    const [ada] = await server.gather(['Ada']);
    const { code } = ada.room;
    storeClock.time += ROOM_TIMES.idleRoom;
    expect((await server.store.read(code, 0)).length).toBeGreaterThan(0);
    storeClock.time += 1;
    await server.clock.advance(0);
    await ada.sync();
    expect(ada.received).toContainEqual({
      name: 'dismissed',
      message: {
        error: 'no-room',
        message: expect.stringContaining('24 idle hours'),
        reason: 'refusal.noSuchRoom',
        params: { code, hours: 24 },
      },
    });
    expect(await server.store.append(code, 0, 'the code is free')).toBe(true);
  });

  it('a file that is no database is refused, and left as it is', () => {
    const folder = join(scratchFolder(), 'rooms');
    mkdirSync(folder);
    writeFileSync(join(folder, 'data.mdb'), 'not a database');
    expect(() => inEnglish(() => new LmdbStore(folder, new FakeClock()))).toThrow(/damaged/);
    expect(readFileSync(join(folder, 'data.mdb'), 'utf8')).toBe('not a database');
  });

  it.each([
    ['{"kind":"opened","format":2}', /newer Huebox/],
    ['{"kind":"started","seed":"secret"', /An entry of its log is damaged\.$/],
  ])('a room that begins %s is refused with the reason', async (entry, reason) => {
    const server = await roomServer();
    await server.store.append('BCDFGH', 0, entry);
    const player = server.connect();
    expect((await player.ask('enter', { code: 'BCDFGH', token: player.token, name: 'Ada' })).message).toMatch(reason);
  });

  it('the players of a process that died are away once its lease expires', async () => {
    const server = await roomServer();
    const [ada, bob] = await server.begin(['Ada', 'Bob']);
    const { code, you: member } = bob.room;
    await server.store.heartbeat('doomed');
    const length = (await server.entriesOf(code)).length;
    await server.store.append(code, length, JSON.stringify({ kind: 'connected', member, process: 'doomed', lag: 0 }));
    await bob.expectOk('leave');
    await server.clock.advance(ROOM_TIMES.lease - 1);
    expect((await ada.sync()).seats[1]).toBe('Bob');
    await server.clock.advance(ROOM_TIMES.heartbeat + 1);
    expect((await ada.sync()).seats[1]).toBe('Bob (away)');
  });
});

describe.skipIf(!hasRedis)('on Redis', () => {
  async function twoServers(redis, settings = { options: { players: 2 } }) {
    const open = async () => roomServer({ store: await RedisStore.connect(redis.url) });
    const servers = [await open(), await open()];
    const [ada] = await servers[0].gather(['Ada'], settings);
    const bob = await servers[1].enter(ada.room.code, { name: 'Bob' });
    await ada.expectOk('start', { gameNumber: 0 });
    await expect.poll(() => bob.table?.position).toBe(0);
    return { servers, ada, bob };
  }

  it('two processes serve one room, which expires when idle', async () => {
    const redis = await redisServer();
    const { ada, bob } = await twoServers(redis);
    await ada.move(ada.table.legal[0]);
    await ada.expectOk('react', { reaction: 'nice' });
    await expect.poll(() => bob.received.map(({ name }) => name)).toContain('reaction');
    await expect.poll(() => bob.table.position).toBe(1);
    expect(bob.seats).toEqual(['Ada', 'Bob']);
    const client = new Redis(redis.url);
    onTestFinished(() => client.disconnect());
    expect(await client.pttl(`huebox:room:${ada.room.code}`)).toBeGreaterThan(ROOM_TIMES.idleRoom / 2);
  });

  it("a process hears the rooms that it serves and the first release's channel, and no other room", async () => {
    const redis = await redisServer();
    const { servers, ada, bob } = await twoServers(redis);
    const [cy] = await servers[0].gather(['Cy']);
    const client = new Redis(redis.url);
    onTestFinished(() => client.disconnect());
    const listeners = async ({ room }) => (await client.pubsub('NUMSUB', `huebox:room:${room.code}`))[1];
    expect([await listeners(ada), await listeners(cy)]).toEqual([2, 1]);
    await client.publish(
      'huebox:rumours',
      JSON.stringify({ code: ada.room.code, member: ada.room.you, reaction: 'wow' }),
    );
    await expect.poll(() => bob.received.map(({ name }) => name)).toContain('reaction');
    await bob.expectOk('leave');
    await expect.poll(() => listeners(ada)).toBe(1);
  });

  it.each([
    ['a computer', { options: { players: 3 }, pace: 100 }, 2, 100],
    ['a player who is out of time', { options: { players: 2 }, timer: 10_000 }, 0, 10_000],
  ])('one process thinks for %s, and the other only if that move does not come', async (_, settings, seat, due) => {
    const { servers, ada, bob } = await twoServers(await redisServer(), settings);
    while (ada.table.turn !== seat) {
      const { position, turn } = ada.table;
      const mover = [ada, bob][turn];
      await mover.move(mover.table.legal[0]);
      await expect.poll(() => [ada.table.position, bob.table.position]).toEqual([position + 1, position + 1]);
    }
    const processes = (await servers[0].entriesOf(ada.room.code)).flatMap((entry) => entry.process ?? []);
    const second = servers[processes[0] < processes[1] ? 1 : 0];
    // The first process's clock stands still, as if it had hung.
    const { position } = ada.table;
    await second.clock.advance(due + ROOM_TIMES.takeOver - 1);
    expect([second.tasks, (await ada.sync()).table.position]).toEqual([[], position]);
    await second.clock.advance(1);
    await expect.poll(() => second.clock.advance(0).then(() => ada.table.position)).toBe(position + 1);
    expect(second.tasks).toEqual(['move']);
  });

  it('nobody is shown as away after an outage in which every lease expired', async () => {
    const redis = await redisServer();
    const { servers, ada, bob } = await twoServers(redis);
    await redis.kill();
    await servers[0].clock.advance(ROOM_TIMES.heartbeat);
    await redis.launch();
    const client = new Redis(redis.url);
    onTestFinished(() => client.disconnect());
    await client.del('huebox:processes');
    const leasesAfterHeartbeat = ({ clock }) => clock.advance().then(() => client.zcard('huebox:processes'));
    for (const [index, server] of servers.entries())
      await expect.poll(() => leasesAfterHeartbeat(server)).toBe(index + 1);
    await servers[0].clock.advance(ROOM_TIMES.heartbeat);
    expect(await servers[0].entriesOf(ada.room.code)).not.toContainEqual(
      expect.objectContaining({ kind: 'disconnected' }),
    );
    expect((await bob.sync()).seats).toEqual(['Ada', 'Bob']);
  });

  it('a process that was idle has a lease before its first player is connected', async () => {
    const server = await roomServer({ store: await RedisStore.connect((await redisServer()).url) });
    const heartbeat = vi.spyOn(server.store, 'heartbeat');
    await server.openRooms();
    heartbeat.mockClear();
    await server.gather(['Ada']);
    expect(heartbeat).toHaveBeenCalled();
  });

  it('moves are refused during an outage, and accepted after it', async () => {
    const redis = await redisServer();
    const { servers, ada, bob } = await twoServers(redis);
    const [move] = ada.table.legal;
    await redis.kill();
    expect(await ada.move(move)).toEqual({
      ok: false,
      error: 'unavailable',
      message: expect.stringMatching(/cannot store anything just now/),
      reason: 'refusal.storeUnavailable',
      params: {},
    });
    expect(await (await fetch(`${servers[0].url}/healthz`)).json()).toMatchObject({ store: 'away' });
    expect((await bob.sync()).table.position).toBe(0);
    await redis.launch();
    await expect.poll(async () => (await ada.move(move)).ok, { interval: 100 }).toBe(true);
    await expect.poll(() => servers[1].clock.advance().then(() => bob.table.position), { interval: 100 }).toBe(1);
  });

  it('a room that Redis has lost ends, and is not served from the cache', async () => {
    const redis = await redisServer([]);
    const { ada } = await twoServers(redis);
    await redis.kill();
    await redis.launch();
    await expect.poll(async () => (await ada.move(ada.table.legal[0])).error, { interval: 100 }).toBe('no-room');
  });
});
