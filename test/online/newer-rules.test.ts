import { describe, expect, it } from 'vitest';
import { checkRecord, positionOf } from '../../src/games/list.ts';
import { ROOM_TIMES } from '../../src/online/limits.ts';
import { LastCardControls } from '../../src/ui/shared/last-card/controls.ts';
import { enterRoom } from '../support/online-profile.ts';
import { gameWhere, playUntil, roomServer, seedWhere, syncAll } from '../support/rooms.ts';

const TIMER = 10_000;
const PACE = 700;

const canPlay = (pattern) => (position) =>
  position.turn === 0 && position.legalTexts(0).some((move) => pattern.test(move));
const legalLike = (player, pattern) => player.table.legal.find((move) => pattern.test(move));

describe('a run of cards', () => {
  const options = { players: 2, multiPlay: true, handSize: 12 };

  it('has one turn timer, and a computer finishes it when the time is up', async () => {
    const { players, advance } = await gameWhere(options, canPlay(/more$/), { timer: TIMER });
    const [ada, bob] = players;
    await advance(4000);
    await ada.move(legalLike(ada, /more$/));
    expect(ada.table).toMatchObject({ turn: 0, view: { phase: 'run' }, timeLeft: TIMER - 4000 });
    await advance(TIMER - 4000);
    expect(ada.table.position).toBeGreaterThan(1);
    while (bob.table.turn === 0) await advance();
    expect(bob.table.timeLeft).toBe(TIMER);
  });

  it('is picked and played in one action', async () => {
    const server = await roomServer({ seed: seedWhere(options, canPlay(/more$/)) });
    const client = await enterRoom({ server: server.url, name: 'Ada', roomSettings: { options } });
    await client.start();
    const controls = new LastCardControls(client.table, client.profile.platform.clock);
    const [, , code] = client.table.snapshot.legal.find((move) => move.endsWith('more')).split(' ');
    const first = controls.hand.findIndex(({ card }) => card.code === code);
    const second = controls.hand.findIndex(({ card }, index) => index !== first && card.face === code.slice(1));
    const run = (action) => controls.actions.find(({ name }) => name === action).run();
    run('pick');
    for (const index of [first, second]) if (controls.hand[index].pick === null) controls.play(index);
    run('play-picked');
    await expect.poll(() => controls.snapshot.turn).toBe(1);
    expect([controls.snapshot.position, controls.hand.length, controls.feedback]).toEqual([2, 10, null]);
  });
});

it("gives the seat that names Roulette's colour a timer of its own, and names one when the time is up", async () => {
  const { players, advance } = await gameWhere({ preset: 'ruthless', players: 3 }, canPlay(/roulette$/), {
    timer: TIMER,
  });
  const [ada, bob] = players;
  await advance(4000);
  await ada.move('0 play roulette');
  await bob.sync();
  expect(bob.table).toMatchObject({ turn: 1, view: { phase: 'roulette' }, timeLeft: TIMER });
  expect(bob.table.legal).toEqual(['red', 'green', 'blue', 'yellow'].map((colour) => `1 colour ${colour}`));
  await advance(TIMER);
  expect(ada.table.events).toContainEqual(expect.objectContaining({ kind: 'turned-up', seat: 1 }));
});

describe('a player who is out', () => {
  const options = { preset: 'official', players: 6, handSize: 9, handLimit: 10, target: 5000 };
  const opensPlainly = (position) =>
    position.turn === 0 && position.view(null).pending === 0 && position.legalTexts(0).includes('0 draw');

  /** Ada and Bob draw, and so are knocked out, unless Bob is to stay in. */
  async function knockedOut(roomSettings = {}, bobStays = false) {
    const game = await gameWhere(options, opensPlainly, { pace: PACE, ...roomSettings });
    const [ada, bob] = game.players;
    await ada.move('0 draw');
    if (!bobStays) await (await bob.sync()).move('1 draw');
    await syncAll(game.players);
    return { ...game, ada, bob };
  }

  /** Runs the computers, and returns how long the rest of the round took. */
  async function finishRound({ server, advance, ada }) {
    const began = server.clock.now();
    while (!ada.table.view.ending) await advance();
    return server.clock.now() - began;
  }

  it('has no moves and no timer, and is waited for before the next deal', async () => {
    const game = await knockedOut({ timer: TIMER });
    const { ada, bob, advance } = game;
    expect(ada.table).toMatchObject({ legal: [], canSkip: true, view: { knockedOut: [0, 1] } });
    await finishRound(game);
    const tables = ada.received.flatMap(({ message }) => message.table ?? []);
    expect(tables.filter(({ position, turn, view }) => position > 1 && !view.ending && turn < 2)).toEqual([]);
    expect([ada.table.ready, ada.table.canSkip]).toEqual([false, undefined]);
    for (const player of [ada, bob]) await player.expectOk('ready', { gameNumber: 1, position: player.table.position });
    await advance(0);
    expect(ada.table.view).toMatchObject({ round: 1, knockedOut: [] });
  });

  it('skips to the end of the round once every connected player has asked, and only in that round', async () => {
    const game = await knockedOut();
    const { server, ada, bob, advance } = game;
    await server.enter(ada.room.code, { name: 'Watcher', spectate: true });
    await ada.expectOk('skip', { gameNumber: 1 });
    await advance(0);
    expect([ada.table.position, ada.table.canSkip, bob.table.canSkip]).toEqual([2, undefined, true]);
    await bob.expectOk('skip', { gameNumber: 1 });
    expect(await finishRound(game)).toBe(0);

    for (const player of [ada, bob]) await player.expectOk('ready', { gameNumber: 1, position: player.table.position });
    await advance(0);
    await playUntil(server.clock, [ada, bob], () => ada.table.turn > 1);
    const { position } = ada.table;
    await advance(PACE - 1);
    expect(ada.table.position).toBe(position);
  });

  it('cannot hurry a player who is still in, until that one leaves', async () => {
    const game = await knockedOut({}, true);
    const { server, ada, bob, advance } = game;
    for (const player of [ada, bob]) await player.expectOk('skip', { gameNumber: 1 });
    expect((await server.entriesOf(ada.room.code)).filter(({ kind }) => kind === 'skipping')).toHaveLength(1);
    await advance(ROOM_TIMES.grace);
    expect(ada.table.position).toBe(1);
    await bob.expectOk('leave');
    expect(await finishRound(game)).toBe(0);
  });

  it('is still skipping after a restart of the server', async () => {
    const { server, ada, bob } = await knockedOut();
    await bob.expectOk('leave');
    await ada.expectOk('skip', { gameNumber: 1 });
    await server.close();
    const next = await roomServer({ folder: server.folder });
    const back = await next.reconnect(ada);
    expect(
      await finishRound({ server: next, ada: back, advance: () => next.clock.advance().then(() => back.sync()) }),
    ).toBe(0);
  });

  it("skips through the client's table", async () => {
    const server = await roomServer({ seed: seedWhere(options, opensPlainly) });
    const client = await enterRoom({ server: server.url, name: 'Ada', roomSettings: { options } });
    await client.start();
    await client.table.move('0 draw');
    expect(client.table.snapshot.canSkip).toBe(true);
    client.table.skip();
    await expect.poll(() => client.table.snapshot.canSkip).toBeUndefined();
    await expect
      .poll(() => server.clock.advance(0).then(() => client.table.snapshot.wait))
      .toEqual({ for: 'next-round' });
  });
});

it.each([
  { preset: 'ruthless', multiPlay: true, playOn: true, handLimit: 14, rounds: 2, scoring: 'lowest' },
  { preset: 'party', deck: 'modern', multiPlay: true, playOn: true, handSize: 3 },
])('plays a game to its end by the turn timer and a stand-in under %j', async (options) => {
  const server = await roomServer();
  const [ada, bob] = await server.begin(['Ada', 'Bob'], { options, timer: TIMER });
  await bob.expectOk('leave');
  await expect.poll(() => server.clock.advance(10 * TIMER).then(() => ada.table.turn)).toBeNull();
  expect(positionOf(checkRecord(ada.table.record)).outcome().winners).toEqual(ada.table.view.winners);
});
