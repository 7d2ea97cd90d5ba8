import { describe, expect, it } from 'vitest';
import { ROOM_TIMES } from '../../src/online/limits.ts';
import { REACTION_TIME } from '../../src/session/computers.ts';
import { gameWhere, playUntil, syncAll } from '../support/rooms.ts';

const { grace, interval } = ROOM_TIMES;

const numberPlay = (moves) => moves.find((move) => /^\d play [rgby]\d$/.test(move));
const opensWithNumber = (position) => numberPlay(position.legalTexts(0)) && position.turn === 0;

/** Ada has played down to one card without the call. */
async function missedCall(names?: string[]) {
  const game = await gameWhere({ preset: 'official', players: 2, handSize: 2 }, opensWithNumber, {}, names);
  const [ada] = game.players;
  await ada.move(numberPlay(ada.table.legal));
  await syncAll(game.players);
  return game;
}

async function disconnect(player, observer) {
  player.socket.disconnect();
  await expect.poll(() => observer.seats).toContain(`${player.seats[player.table.seat]} (away)`);
}

describe('a move', () => {
  it('is checked for seat, turn and rules, and a refused one changes nothing', async () => {
    const { server, players } = await gameWhere({ players: 2 }, opensWithNumber);
    const [ada, bob] = players;
    const before = await server.entriesOf(ada.room.code);
    expect((await bob.move(ada.table.legal[0])).message).toBe('Your seat is 1.');
    expect((await bob.move('1 draw')).message).toBe('It is not your turn.');
    expect((await ada.move('0 pass')).message).toBe('You can pass only after drawing.');
    expect((await ada.move('nonsense')).message).toMatch(/not a move/);
    expect((await ada.move(ada.table.legal[0], { position: 1 })).error).toBe('stale');
    expect((await ada.move(ada.table.legal[0], { gameNumber: 2 })).error).toBe('stale');
    expect(await server.entriesOf(ada.room.code)).toEqual(before);
  });

  it('is made once when it is sent again, on any connection', async () => {
    const { server, players } = await gameWhere({ players: 2 }, opensWithNumber);
    const [ada] = players;
    const request = { id: 'once', gameNumber: 1, position: 0, move: ada.table.legal[0] };
    await ada.expectOk('move', request);
    const again = await server.reconnect(ada);
    await again.expectOk('move', request);
    expect(again.table.position).toBe(1);
    expect((await again.ask('move', { ...request, id: 'another' })).error).toBe('stale');
  });

  it('is not stale if only a call was made since', async () => {
    const { players } = await missedCall();
    const [ada, bob] = players;
    const { position } = bob.table;
    await ada.move('0 call');
    expect((await bob.move('1 catch', { position })).message).toBe('There is nobody to catch.');
    expect(await bob.move('1 draw', { position })).toEqual({ ok: true });
  });
});

describe('a race', () => {
  it('gives people the reaction time before a computer moves', async () => {
    const { players, advance } = await missedCall(['Ada']);
    await advance(REACTION_TIME - 1);
    expect(players[0].table.position).toBe(1);
    await advance(1);
    expect(players[0].table.position).toBe(2);
  });

  it('delays the move of a fast connection by the lag of the slowest, as far as one client may', async () => {
    const { server, players, advance } = await missedCall();
    const [ada] = players;
    // Ada answers the server's next ping 400 ms after it was sent.
    await new Promise((resolve) => {
      const { engine } = ada.socket.io;
      engine.on('packet', ({ type }) => {
        if (type === 'ping') server.clock.time += 400;
      });
      engine.once('pong', resolve);
    });
    // Bob's own ping may have been on its way meanwhile. A new connection has had none.
    const bob = await server.reconnect(players[1]);
    await ada.sync();
    await advance(ROOM_TIMES.heartbeat);
    expect(await server.entriesOf(ada.room.code)).toContainEqual(
      expect.objectContaining({ member: ada.room.you, lag: 400 }),
    );
    const caught = bob.move('1 catch');
    await expect.poll(() => server.clock.nextDelay).toBe(ROOM_TIMES.maxLagOfOne);
    expect(await ada.move('0 call')).toEqual({ ok: true });
    await server.clock.advance(ROOM_TIMES.maxLagOfOne);
    expect((await caught).message).toBe('There is nobody to catch.');
  });
});

describe('an absence', () => {
  it('has a grace period, after which a computer stands in until the player is back', async () => {
    const { server, players, advance } = await gameWhere({ players: 2 }, opensWithNumber);
    const [ada, bob] = players;
    await disconnect(ada, bob);
    await advance(grace - 1);
    expect([bob.table.position, bob.room.host]).toEqual([0, ada.room.you]);
    await advance(2);
    await advance(0);
    expect([bob.table.position, bob.seats[0], bob.room.host]).toEqual([1, 'Ada (stood-in)', bob.room.you]);
    const back = await server.reconnect(ada);
    expect(back.table).toMatchObject({ seat: 0, afresh: true });
    await bob.move(bob.table.legal[0]);
    await advance(grace * 2);
    expect([bob.table.position, bob.seats[0], bob.room.host]).toEqual([2, 'Ada', ada.room.you]);
  });

  it('stalls no choice of colour', async () => {
    const { players, advance } = await gameWhere(
      { preset: 'official', players: 2 },
      (position) => position.view(0).phase === 'naming',
    );
    await players[0].expectOk('leave');
    await advance(700);
    expect(players[1].table.events).toMatchObject([{ kind: 'named', seat: 0 }]);
  });

  it('stalls no challenge', async () => {
    const { players, advance } = await gameWhere({ preset: 'official', players: 2 }, (position) =>
      position.legalTexts(0).includes('0 play +4 red'),
    );
    const [ada, bob] = players;
    await ada.move('0 play +4 red');
    await disconnect(bob, ada);
    await advance(grace + 1);
    await advance(0);
    expect(ada.table.view).toMatchObject({ challengeable: null, pending: 0 });
  });

  it('of every player pauses the game', async () => {
    const { server, players, advance } = await gameWhere({ players: 2 }, opensWithNumber, { timer: 10_000 }, ['Ada']);
    await players[0].expectOk('leave');
    await advance(grace * 3);
    expect((await server.reconnect(players[0])).table).toMatchObject({ position: 0, timeLeft: 10_000 });
  });

  it('does not begin while the player has another connection', async () => {
    const { server, players } = await gameWhere({ players: 2 }, opensWithNumber);
    await (await server.reconnect(players[0])).expectOk('leave');
    expect((await players[1].sync()).seats).toEqual(['Ada', 'Bob']);
  });

  it('by removal hands the seat to a computer, which plays it to the end', async () => {
    const { server, players } = await gameWhere({ players: 2, handSize: 3 }, opensWithNumber);
    const [ada, bob] = players;
    await ada.expectOk('remove', { member: bob.room.you });
    await playUntil(server.clock, [ada]);
    expect([ada.room.stage, bob.table.position]).toEqual(['over', 0]);
  });
});

describe('the timer', () => {
  it('runs out once for a whole turn, draw and pass together', async () => {
    const mustDraw = (position) => position.legalTexts().join() === '0 draw' && position.view(0).pending === 0;
    const { players, advance } = await gameWhere({ preset: 'official', players: 2, handSize: 3 }, mustDraw, {
      timer: 10_000,
    });
    const [ada] = players;
    expect(ada.table.timeLeft).toBe(10_000);
    await advance(9999);
    expect(ada.table.position).toBe(0);
    await advance(1);
    await advance(700);
    expect(ada.table.position).toBe(2);
  });

  it('does not start again for the move after a draw', async () => {
    const { players, advance } = await gameWhere({ preset: 'official', players: 2 }, opensWithNumber, {
      timer: 10_000,
    });
    const [ada] = players;
    await advance(6000);
    await ada.move('0 draw');
    expect(ada.table).toMatchObject({ turn: 0, timeLeft: 4000 });
    await advance(4000);
    expect(ada.table.position).toBe(2);
  });

  it('is reset for the turn after a Skip that was played for the player', async () => {
    const mustSkip = (position) => /^0 play .skip$/.test(position.legalTexts().join());
    const { players, advance } = await gameWhere({ preset: 'official', players: 2, mustPlay: true }, mustSkip, {
      timer: 60_000,
    });
    const [ada] = players;
    await advance(60_000);
    expect(ada.table).toMatchObject({ position: 1, turn: 0, timeLeft: 60_000 });
    await advance(59_999);
    expect(ada.table.position).toBe(1);
    await advance(1);
    expect(ada.table.position).toBe(2);
  });

  it('between rounds waits for everybody, up to a limit', async () => {
    const { server, players, advance } = await gameWhere({ players: 2, handSize: 1, target: 5000 }, opensWithNumber);
    const [ada, bob] = players;
    const isBetweenRounds = () => ada.table.ready !== undefined;
    const ready = (player) => player.expectOk('ready', { gameNumber: 1, position: player.table.position });
    await playUntil(server.clock, players, isBetweenRounds);
    expect((await ada.move('0 deal')).message).toMatch(/when everybody is ready/);
    await advance(interval * 2);
    await ready(ada);
    expect([ada.table.ready, (await bob.sync()).table.ready]).toEqual([true, false]);
    await ready(bob);
    await advance(0);
    expect(ada.table.view.round).toBe(1);

    await playUntil(server.clock, players, isBetweenRounds);
    await ready(ada);
    await advance(interval - 1);
    expect(ada.table.view.round).toBe(1);
    await advance(1);
    expect(ada.table.view.round).toBe(2);
  });
});
