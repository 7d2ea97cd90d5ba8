import { describe, expect, it } from 'vitest';
import { resolveOptions } from '../../src/engine/options.ts';
import { Position } from '../../src/engine/position.ts';
import { lastCard } from '../../src/last-card/game.ts';
import { ROOM_TIMES } from '../../src/online/limits.ts';
import { MOMENT } from '../../src/table/local-table.ts';
import { playUntil, roomServer, syncAll } from '../support/rooms.ts';

const { grace, interval } = ROOM_TIMES;

/** A game whose first position suits a test, found by trying seeds. */
async function gameWhere(options, suits, terms = {}, names = ['Ada', 'Bob']) {
  const origin = (seed) => ({ seed, options: resolveOptions(lastCard.options, options) });
  let count = 0;
  while (!suits(new Position(lastCard, origin(`seed ${count}`)))) count++;
  const server = await roomServer({ seed: `seed ${count}` });
  const players = await server.begin(names, { options, ...terms });
  const pass = async (time) => {
    await server.clock.advance(time);
    await syncAll(players.filter(({ socket }) => socket.connected));
  };
  return { server, players, pass };
}

const numberPlay = (moves) => moves.find((move) => /^\d play [rgby]\d$/.test(move));
const opensPlainly = (position) => numberPlay(position.legalTexts(0)) && position.turn === 0;

/** Ada has played down to one card without the call. */
async function exposure(names?: string[]) {
  const game = await gameWhere({ preset: 'official', players: 2, handSize: 2 }, opensPlainly, {}, names);
  const [ada] = game.players;
  await ada.move(numberPlay(ada.table.legal));
  await syncAll(game.players);
  return game;
}

async function dropOut(player, witness) {
  player.socket.disconnect();
  await expect.poll(() => witness.seats).toContain(`${player.seats[player.table.seat]} (away)`);
}

describe('a move', () => {
  it('is checked for seat, turn and rules, and a refused one changes nothing', async () => {
    const { server, players } = await gameWhere({ players: 2 }, opensPlainly);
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
    const { server, players } = await gameWhere({ players: 2 }, opensPlainly);
    const [ada] = players;
    const request = { id: 'once', gameNumber: 1, position: 0, move: ada.table.legal[0] };
    await ada.must('move', request);
    const again = await server.comeBack(ada);
    await again.must('move', request);
    expect(again.table.position).toBe(1);
    expect((await again.ask('move', { ...request, id: 'another' })).error).toBe('stale');
  });

  it('still counts where only a call came between', async () => {
    const { players } = await exposure();
    const [ada, bob] = players;
    const { position } = bob.table;
    await ada.move('0 call');
    expect((await bob.move('1 catch', { position })).message).toBe('There is nobody to catch.');
    expect(await bob.move('1 draw', { position })).toEqual({ ok: true });
  });
});

describe('a race', () => {
  it('gives people a moment before a computer acts', async () => {
    const { players, pass } = await exposure(['Ada']);
    await pass(MOMENT - 1);
    expect(players[0].table.position).toBe(1);
    await pass(1);
    expect(players[0].table.position).toBe(2);
  });

  it('holds the move from a quick link for as long as the slow one needs', async () => {
    const { server, players, pass } = await exposure();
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
    const bob = await server.comeBack(players[1]);
    await ada.sync();
    await pass(ROOM_TIMES.heartbeat);
    expect(await server.entriesOf(ada.room.code)).toContainEqual(
      expect.objectContaining({ member: ada.room.you, lag: 400 }),
    );
    const caught = bob.move('1 catch');
    await expect.poll(() => server.clock.nextDelay).toBe(400);
    expect(await ada.move('0 call')).toEqual({ ok: true });
    await server.clock.advance(400);
    expect((await caught).message).toBe('There is nobody to catch.');
  });
});

describe('an absence', () => {
  it('is waited out, then a computer stands in until the player is back', async () => {
    const { server, players, pass } = await gameWhere({ players: 2 }, opensPlainly);
    const [ada, bob] = players;
    await dropOut(ada, bob);
    await pass(grace - 1);
    expect([bob.table.position, bob.room.host]).toEqual([0, ada.room.you]);
    await pass(2);
    await pass(0);
    expect([bob.table.position, bob.seats[0], bob.room.host]).toEqual([1, 'Ada (stood-in)', bob.room.you]);
    const back = await server.comeBack(ada);
    expect(back.table).toMatchObject({ seat: 0, afresh: true });
    await bob.move(bob.table.legal[0]);
    await pass(grace * 2);
    expect([bob.table.position, bob.seats[0], bob.room.host]).toEqual([2, 'Ada', ada.room.you]);
  });

  it('stalls no choice of colour', async () => {
    const { players, pass } = await gameWhere(
      { preset: 'official', players: 2 },
      (position) => position.view(0).phase === 'naming',
    );
    await players[0].must('leave');
    await pass(700);
    expect(players[1].table.events).toMatchObject([{ kind: 'named', seat: 0 }]);
  });

  it('stalls no challenge', async () => {
    const { players, pass } = await gameWhere({ preset: 'official', players: 2 }, (position) =>
      position.legalTexts(0).includes('0 play +4 red'),
    );
    const [ada, bob] = players;
    await ada.move('0 play +4 red');
    await dropOut(bob, ada);
    await pass(grace + 1);
    await pass(0);
    expect(ada.table.view).toMatchObject({ challengeable: null, pending: 0 });
  });

  it('of everybody leaves the game as it is', async () => {
    const { server, players, pass } = await gameWhere({ players: 2 }, opensPlainly, { timer: 10_000 }, ['Ada']);
    await players[0].must('leave');
    await pass(grace * 3);
    expect((await server.comeBack(players[0])).table).toMatchObject({ position: 0, timeLeft: 10_000 });
  });

  it('does not begin while another window has the seat', async () => {
    const { server, players } = await gameWhere({ players: 2 }, opensPlainly);
    await (await server.comeBack(players[0])).must('leave');
    expect((await players[1].sync()).seats).toEqual(['Ada', 'Bob']);
  });

  it('by removal hands the seat to a computer, which plays it to the end', async () => {
    const { server, players } = await gameWhere({ players: 2, handSize: 3 }, opensPlainly);
    const [ada, bob] = players;
    await ada.must('remove', { member: bob.room.you });
    await playUntil(server.clock, [ada]);
    expect([ada.room.stage, bob.table.position]).toEqual(['over', 0]);
  });
});

describe('time', () => {
  it('runs out once for a whole turn, draw and pass together', async () => {
    const mustDraw = (position) => position.legalTexts().join() === '0 draw' && position.view(0).pending === 0;
    const { players, pass } = await gameWhere({ preset: 'official', players: 2, handSize: 3 }, mustDraw, {
      timer: 10_000,
    });
    const [ada] = players;
    expect(ada.table.timeLeft).toBe(10_000);
    await pass(9999);
    expect(ada.table.position).toBe(0);
    await pass(1);
    await pass(700);
    expect(ada.table.position).toBe(2);
  });

  it('does not start again for the move after a draw', async () => {
    const { players, pass } = await gameWhere({ preset: 'official', players: 2 }, opensPlainly, { timer: 10_000 });
    const [ada] = players;
    await pass(6000);
    await ada.move('0 draw');
    expect(ada.table).toMatchObject({ turn: 0, timeLeft: 4000 });
    await pass(4000);
    expect(ada.table.position).toBe(2);
  });

  it('is whole again for the turn after a Skip that was played for the player', async () => {
    const mustSkip = (position) => /^0 play .skip$/.test(position.legalTexts().join());
    const { players, pass } = await gameWhere({ preset: 'official', players: 2, mustPlay: true }, mustSkip, {
      timer: 60_000,
    });
    const [ada] = players;
    await pass(60_000);
    expect(ada.table).toMatchObject({ position: 1, turn: 0, timeLeft: 60_000 });
    await pass(59_999);
    expect(ada.table.position).toBe(1);
    await pass(1);
    expect(ada.table.position).toBe(2);
  });

  it('between rounds waits for everybody, but not for ever', async () => {
    const { server, players, pass } = await gameWhere({ players: 2, handSize: 1, target: 5000 }, opensPlainly);
    const [ada, bob] = players;
    const isAtRest = () => ada.table.ready !== undefined;
    const ready = (player) => player.must('ready', { gameNumber: 1, position: player.table.position });
    await playUntil(server.clock, players, isAtRest);
    expect((await ada.move('0 deal')).message).toMatch(/when everybody is ready/);
    await pass(interval * 2);
    await ready(ada);
    expect([ada.table.ready, (await bob.sync()).table.ready]).toEqual([true, false]);
    await ready(bob);
    await pass(0);
    expect(ada.table.view.round).toBe(1);

    await playUntil(server.clock, players, isAtRest);
    await ready(ada);
    await pass(interval - 1);
    expect(ada.table.view.round).toBe(1);
    await pass(1);
    expect(ada.table.view.round).toBe(2);
  });
});
