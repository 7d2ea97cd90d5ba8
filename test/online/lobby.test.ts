import { describe, expect, it } from 'vitest';
import { playUntil, roomServer, syncAll } from '../support/rooms.ts';

const SHORT = { options: { players: 2, handSize: 2 } };

describe('a lobby', () => {
  it('seats people in order of arrival, and computers in the other seats', async () => {
    const [ada, bob] = await (await roomServer()).gather(['Ada', 'Bob']);
    expect(ada.room.code).toMatch(/^[BCDFGHJKLPQRSTVWXZ]{6}$/);
    expect(bob.room).toMatchObject({ stage: 'lobby', host: ada.room.you, options: { preset: 'simple' } });
    expect(bob.room.seats).toEqual([
      { name: 'Ada', member: ada.room.you, face: 0 },
      { name: 'Bob', member: bob.room.you, face: 1 },
      { name: 'Coral', bot: 'easy' },
      { name: 'Olive', bot: 'easy' },
    ]);
  });

  it('makes names unique and printable', async () => {
    const [ada] = await (await roomServer()).gather(['Teal', 'teal', 'You', 'A\x1b[2J\u202e'], {
      options: { players: 10, handSize: 5 },
    });
    expect([...ada.seats.slice(0, 4), ada.seats[9]]).toEqual([
      'Teal',
      'teal 2',
      'Player',
      'A\ufffd[2J\ufffd',
      'Teal 3',
    ]);
  });

  it('grows the table for a newcomer where the rules allow, and lets them watch where not', async () => {
    const server = await roomServer();
    const [ada] = await server.gather(['Ada', 'Bob', 'Cy'], SHORT);
    expect(ada.room.options.players).toBe(3);
    const [host] = await server.gather(['A', 'B', 'C', 'D', 'E'], { options: { teams: true } });
    expect(host.seats).toEqual(['A', 'B', 'C', 'D', 'E', 'Hazel']);
    const [duellist] = await server.gather(['A', 'B', 'C', 'D', 'E'], { game: 'colour-match' });
    expect(duellist.room.spectators).toMatchObject([{ name: 'E', wantsSeat: true }]);
    expect((await host.ask('arrange', { options: { players: 4 } })).message).toMatch(/5 people have seats/);
  });

  it("shows everybody the host's settings, and refuses them from anybody else", async () => {
    const [ada, bob] = await (await roomServer()).gather(['Ada', 'Bob']);
    await ada.expectOk('arrange', { options: { preset: 'party', players: 3 }, timer: 20_000, pace: 100 });
    await ada.expectOk('computer', { seat: 2, bot: 'hard' });
    expect((await ada.ask('arrange', { timer: 30 })).error).toBe('bad-request');
    const hostOnly = {
      arrange: { timer: 0 },
      computer: { seat: 2, bot: 'easy' },
      start: { gameNumber: 0 },
      remove: { member: ada.room.you },
    };
    for (const [name, request] of Object.entries(hostOnly)) {
      expect(await bob.ask(name, request)).toEqual({
        ok: false,
        error: 'refused',
        message: 'Only the host, Ada, can do that.',
        reason: 'refusal.hostOnly',
        params: { host: 'Ada' },
      });
    }
    expect(bob.room).toMatchObject({
      options: { jumpIn: true },
      timer: 20_000,
      pace: 100,
      seats: [{}, {}, { bot: 'hard' }],
    });
    expect((await ada.ask('arrange', { options: { teams: true, players: 3 } })).message).toMatch(/Teams need/);
  });

  it('lets people change their name and their seat, or watch', async () => {
    const [ada, bob] = await (await roomServer()).gather(['Ada', 'Bob']);
    await bob.expectOk('rename', { name: 'Rob' });
    await bob.expectOk('sit', { seat: 3 });
    expect(bob.seats).toEqual(['Ada', 'Jasper', 'Coral', 'Rob']);
    expect((await bob.ask('sit', { seat: 0 })).message).toBe("That is Ada's seat.");
    await ada.expectOk('sit', { seat: null });
    expect(ada.room).toMatchObject({ host: ada.room.you, spectators: [{ name: 'Ada' }] });
  });

  it('dismisses a player whom the host removes, and refuses their token afterwards', async () => {
    const server = await roomServer();
    const [ada, bob] = await server.gather(['Ada', 'Bob']);
    await ada.expectOk('remove', { member: bob.room.you });
    expect(ada.seats).not.toContain('Bob');
    expect((await bob.ask('react', { reaction: 'ouch' })).ok).toBe(false);
    expect(bob.received).toContainEqual({ name: 'dismissed', message: expect.objectContaining({ error: 'removed' }) });
    expect((await bob.ask('enter', { code: ada.room.code, token: bob.token, name: 'Bob' })).error).toBe('removed');
  });

  it('frees the seat of a host who leaves, and makes the next person host', async () => {
    const [ada, bob] = await (await roomServer()).gather(['Ada', 'Bob']);
    await ada.expectOk('leave');
    await bob.sync();
    expect(bob.room.host).toBe(bob.room.you);
    expect(bob.seats).toEqual(['Iris', 'Bob', 'Coral', 'Olive']);
  });

  it('relays only the fixed reactions, with a rate limit', async () => {
    const [ada, bob] = await (await roomServer()).gather(['Ada', 'Bob']);
    expect((await ada.ask('react', { reaction: 'free text' })).error).toBe('bad-request');
    const replies = await Promise.all(Array.from({ length: 6 }, () => ada.ask('react', { reaction: 'wow' })));
    expect(replies.map(({ error }) => error).filter(Boolean)).toEqual(['too-many']);
    await bob.sync();
    expect(bob.received.filter(({ name }) => name === 'reaction')).toEqual(
      Array(5).fill({ name: 'reaction', message: { member: ada.room.you, reaction: 'wow' } }),
    );
  });

  it('starts a rematch with a new seed, and one game for repeated requests', async () => {
    const server = await roomServer();
    const players = await server.begin(['Ada', 'Bob'], SHORT);
    const [ada, bob] = players;
    expect((await ada.ask('start', { gameNumber: 1 })).message).toBe('The game is not over yet.');
    await playUntil(server.clock, players);
    const first = ada.table.record;
    await Promise.all([ada.expectOk('start', { gameNumber: 1 }), ada.expectOk('start', { gameNumber: 1 })]);
    await syncAll(players);
    expect(bob.room).toMatchObject({ gameNumber: 2, stage: 'playing', played: [1] });
    expect((await bob.expectOk('record', { gameNumber: 1 })).record).toEqual(first);
    expect((await bob.ask('record', { gameNumber: 2 })).ok).toBe(false);
    await playUntil(server.clock, players);
    expect(ada.table.record.seats).toEqual(first.seats.toReversed());
    expect(ada.table.record.seed).not.toBe(first.seed);
    await ada.expectOk('lobby', { gameNumber: 2 });
    expect([(await bob.sync()).room.stage, bob.table]).toEqual(['lobby', undefined]);
  });

  it('makes somebody who joins during a game a spectator, and seats them for the next', async () => {
    const server = await roomServer();
    const players = await server.begin(['Ada', 'Bob'], SHORT);
    const cy = await server.enter(players[0].room.code, { name: 'Cy' });
    expect(cy.table).toMatchObject({ seat: null, legal: [], view: { hand: [] } });
    expect((await cy.move('0 draw')).message).toBe('You are watching this game.');
    await playUntil(server.clock, players);
    await players[0].expectOk('start', { gameNumber: 1 });
    expect((await cy.sync()).table.seat).toBe(2);
  });

  it('refuses a game for one', async () => {
    const player = (await roomServer()).connect();
    const request = { token: player.token, name: 'A', game: 'colour-match', options: { preset: 'classic' } };
    expect((await player.ask('create', request)).message).toBe('A room needs at least two players.');
  });
});
