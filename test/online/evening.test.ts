import { describe, expect, it } from 'vitest';
import { range } from '../../src/core/arrays.ts';
import { ROOM_LIMITS, ROOM_TIMES } from '../../src/online/limits.ts';
import { Room } from '../../src/online/room/room.ts';
import { playUntil, roomServer, syncAll } from '../support/rooms.ts';

const SHORT = { options: { handSize: 1, players: 3 } };
const NO_FEATURES = { auth: { protocol: 1 } };

describe('an evening', () => {
  it('keeps a tally by person through a new name and a restart, and passes the first turn on', async () => {
    const server = await roomServer();
    const players = await server.begin(['Ada', 'Bob'], SHORT);
    const [ada, bob] = players;
    const wins = [0, 0, 0];
    const finish = async (turned: number) => {
      await playUntil(server.clock, players);
      for (const seat of ada.table.view.winners) wins[(seat + turned) % 3]++;
    };
    await finish(0);
    expect(bob.room.tally.games).toBe(1);
    await ada.expectOk('lobby', { gameNumber: 1 });
    await bob.expectOk('rename', { name: 'Rob' });
    expect(bob.seats).toEqual(['Rob', 'Coral', 'Ada']);
    expect(bob.room.tally.rows.map(({ name }) => name)).toContain('Rob');
    await ada.expectOk('start', { gameNumber: 1 });
    await syncAll(players);
    await finish(1);
    await ada.expectOk('start', { gameNumber: 2 });
    expect(ada.seats).toEqual(['Coral', 'Ada', 'Rob']);
    expect((await bob.expectOk('record', { gameNumber: 2 })).seat).toBe(0);
    await server.close();

    const { tally } = (await (await roomServer({ folder: server.folder })).reconnect(bob)).room;
    expect(tally.games).toBe(2);
    expect(Object.fromEntries(tally.rows.map((row) => [row.name, row.wins]))).toEqual({
      Ada: wins[0],
      Rob: wins[1],
      Coral: wins[2],
    });
  });

  it('lets only the host order the seats, lock the room, end a game and readmit', async () => {
    const [, bob] = await (await roomServer()).gather(['Ada', 'Bob']);
    const requests = { order: { names: [] }, lock: { locked: true }, end: { gameNumber: 0 }, readmit: { member: 1 } };
    for (const [name, request] of Object.entries(requests))
      expect((await bob.ask(name, request)).reason).toBe('refusal.hostOnly');
  });

  it('has its seats put in order by name, which is safe to repeat', async () => {
    const [ada] = await (await roomServer()).gather(['Ada', 'Bob'], SHORT);
    const names = ['Coral', 'Bob', 'Ada'];
    for (const _ of range(2)) await ada.expectOk('order', { names });
    expect(ada.seats).toEqual(names);
    expect((await ada.ask('order', { names: ['Ada', 'Ada', 'Bob'] })).reason).toBe('refusal.seatsChanged');
  });

  it('counts nothing for a game that the host ends, and gives out no record of it', async () => {
    const [ada] = await (await roomServer()).begin(['Ada', 'Bob']);
    await ada.expectOk('end', { gameNumber: 1 });
    expect(ada.room).toMatchObject({ stage: 'lobby', played: [], tally: { games: 0 } });
    expect((await ada.ask('record', { gameNumber: 1 })).reason).toBe('refusal.noSuchGame');
  });

  it('lets a removed player back by the link, but not by a reconnection, nor once locked until readmitted', async () => {
    const server = await roomServer();
    const [ada, bob] = await server.gather(['Ada', 'Bob']);
    const { code, you: member } = bob.room;
    const knock = (request = {}) => server.connect().ask('enter', { code, token: bob.token, name: 'Bob', ...request });
    await ada.expectOk('remove', { member });
    expect([(await knock()).error, (await knock({ rejoin: true })).ok]).toEqual(['removed', true]);
    await ada.expectOk('remove', { member });
    await ada.expectOk('lock', { locked: true });
    expect((await knock({ rejoin: true })).error).toBe('removed');
    expect((await knock({ token: 'n'.repeat(26) })).reason).toBe('refusal.locked');
    expect(ada.room.removed).toMatchObject([{ member, name: 'Bob' }]);
    await ada.expectOk('readmit', { member });
    expect([(await knock()).ok, (await ada.sync()).seats[1]]).toEqual([true, 'Bob']);
  });

  it('gives a player who is removed and readmitted during a game their seat and their hand back', async () => {
    const server = await roomServer();
    const [ada, bob] = await server.begin(['Ada', 'Bob']);
    const { view } = bob.table;
    for (const request of ['remove', 'readmit']) await ada.expectOk(request, { member: bob.room.you });
    expect((await server.reconnect(bob)).table).toMatchObject({ seat: 1, view });
  });

  it('puts fewer points first in the tally under `scoring=lowest`', async () => {
    const server = await roomServer();
    const players = await server.begin(['Ada'], { options: { handSize: 3, scoring: 'lowest' } });
    await playUntil(server.clock, players);
    const points = players[0].room.tally.rows.map((row) => row.points);
    expect(new Set(points).size).toBeGreaterThan(2);
    expect(points).toEqual(points.toSorted((first, second) => first - second));
  });

  it('gives hints only where the host allows them, and tells everybody once', async () => {
    const server = await roomServer();
    const request = { gameNumber: 1, position: 0 };
    const [plain] = await server.begin(['Ada', 'Bob']);
    expect((await plain.ask('hint', request)).reason).toBe('refusal.noHints');
    const [ada, bob] = await server.begin(['Ada', 'Bob'], { hints: true });
    for (const _ of range(2)) expect(ada.table.legal).toContain((await ada.expectOk('hint', request)).hint.move);
    expect((await bob.ask('hint', request)).ok).toBe(false);
    expect(bob.room.hintsUsed).toEqual([1, 0, 0, 0]);
  });

  it('has a table view that gets no seat and no hand, and is never the host', async () => {
    const server = await roomServer();
    const [ada] = await server.gather(['Ada']);
    const screen = await server.enter(ada.room.code, { name: 'Player', display: true });
    expect((await screen.ask('sit', { seat: 1 })).ok).toBe(false);
    expect((await screen.ask('react', { reaction: 'wow' })).ok).toBe(false);
    await ada.expectOk('start', { gameNumber: 0 });
    await ada.expectOk('leave');
    expect((await screen.sync()).room).toMatchObject({ host: null, spectators: [] });
    expect(screen.table).toMatchObject({ seat: null, view: { hand: [] } });
  });
});

describe('somebody who wants a seat', () => {
  it('gets a new one at a full table', async () => {
    const server = await roomServer();
    const [ada] = await server.gather(['Ada', 'Bob'], { options: { players: 2 } });
    const cy = await server.enter(ada.room.code, { name: 'Cy', spectate: true });
    await cy.expectOk('queue', { wantsSeat: true });
    expect(cy.seats).toEqual(['Ada', 'Bob', 'Cy']);
  });

  it("takes an absent player's in the next game of teams, and else brings a computer along", async () => {
    const server = await roomServer();
    const [ada, bob] = await server.begin(['Ada', 'Bob', 'Cy', 'Di'], { options: { teams: true } });
    const ed = await server.enter(ada.room.code, { name: 'Ed' });
    expect(ed.room.spectators).toMatchObject([{ name: 'Ed', wantsSeat: true }]);
    bob.socket.disconnect();
    await expect.poll(() => ada.seats).toContain('Bob (away)');
    await server.clock.advance(ROOM_TIMES.grace);
    await expect.poll(() => ada.seats).toContain('Bob (stood-in)');
    await ada.expectOk('end', { gameNumber: 1 });
    expect(ada.seats).toEqual(['Ada', 'Ed', 'Cy', 'Di']);
    expect((await server.reconnect(bob)).seats).toEqual(['Ada', 'Ed', 'Cy', 'Di', 'Bob', 'Hazel']);
  });
});

describe('entering', () => {
  it('by 120 people at once with the right codes counts as no wrong guess', async () => {
    const server = await roomServer();
    const hosts = await Promise.all(range(4).map(() => server.gather(['Ada'])));
    const guests = range(120).map(() => server.connect());
    await Promise.all(guests.map((guest) => guest.ask('leave')));
    const replies = await Promise.all(
      guests.map((guest, index) =>
        guest.ask('enter', { code: hosts[index % 4][0].room.code, token: guest.token, name: 'Guest' }),
      ),
    );
    expect(replies.filter(({ ok }) => !ok)).toEqual([]);
  });

  it('by a repeated `create` finds the first room, until it is left or has had a game', async () => {
    const server = await roomServer();
    const token = 't'.repeat(26);
    const create = async (fields = {}) => {
      const player = server.connect();
      await player.expectOk('create', { token, name: 'Ada', ...fields });
      return player;
    };
    const [first, again, other] = [await create(), await create(), await create({ pace: 0 })];
    expect([again.room.code, again.room.you]).toEqual([first.room.code, first.room.you]);
    await again.expectOk('start', { gameNumber: 0 });
    await other.expectOk('leave');
    const codes = [first, other, await create(), await create({ pace: 0 })].map(({ room }) => room.code);
    expect(new Set(codes).size).toBe(4);
  });

  it('by a repeated `create` finds the first room whatever the order of the options', async () => {
    const server = await roomServer();
    const create = (options) => server.connect().expectOk('create', { token: 't'.repeat(26), name: 'Ada', options });
    expect(await create({ players: 3, handSize: 5 })).toEqual(await create({ handSize: 5, players: 3 }));
  });

  it('has a limit of its own in the log, which blocks neither a move nor going', async () => {
    const server = await roomServer();
    const [ada] = await server.begin(['Ada', 'Bob']);
    const [first, ...rest] = await server.entriesOf(ada.room.code);
    const room = new Room(ada.room.code, first, 0);
    const coming = rest.find(({ kind }) => kind === 'connected');
    for (const _ of range(ROOM_LIMITS.logEntries)) room.apply(coming, 0);
    const kinds = ['connected', 'disconnected', 'absent', 'moved'];
    expect(kinds.map((kind) => room.hasSpaceFor({ kind }))).toEqual([false, true, true, true]);
  });

  it('again and again is slowed down, and blocks no move', async () => {
    const server = await roomServer();
    const [ada, bob] = await server.begin(['Ada', 'Bob']);
    const request = { code: bob.room.code, token: bob.token };
    for (const _ of range(ROOM_LIMITS.returns.points)) {
      await bob.expectOk('leave');
      await bob.expectOk('enter', request);
    }
    await bob.expectOk('leave');
    expect((await bob.ask('enter', request)).reason).toBe('refusal.tooManyReturns');
    expect(await ada.move(ada.table.legal[0])).toEqual({ ok: true });
  });

  it("tells a watcher's shortened name from a player's", async () => {
    const server = await roomServer();
    const [host] = await server.gather(['🙂'.repeat(13)]);
    await server.enter(host.room.code, { name: '🙂'.repeat(14), spectate: true });
    const old = await server.enter(host.room.code, { name: 'Bob' }, NO_FEATURES);
    expect([old.seats[0], old.room.spectators[0].name]).toEqual(['🙂'.repeat(12), `${'🙂'.repeat(10)} 2`]);
  });

  it('cleans a name, and sends the first release at most 24 units of a long one, in records too', async () => {
    const server = await roomServer();
    const long = '🙂'.repeat(13);
    const players = await server.gather([long, `${long}🙃`, '\u3164'], { options: { handSize: 1 } });
    const old = await server.enter(players[0].room.code, { name: 'Play\u200ber' }, NO_FEATURES);
    await players[0].expectOk('start', { gameNumber: 0 });
    players.push(old);
    await syncAll(players);
    await playUntil(server.clock, players);
    const short = ['🙂'.repeat(12), `${'🙂'.repeat(10)} 2`, 'Player', 'Player 2'];
    expect([players[0].seats[0], old.seats, old.table.record.seats.map(({ name }) => name)]).toEqual([
      long,
      short,
      short,
    ]);
  });
});
