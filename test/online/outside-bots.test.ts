// `huebox join LINK --bot PATH`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { checkRecord, positionOf } from '../../src/games/list.ts';
import { ROOM_TIMES } from '../../src/online/limits.ts';
import { questionFor } from '../../src/session/bot-request.ts';
import { REACTION_TIME } from '../../src/session/computers.ts';
import { hasRelease, releasedProgram } from '../released/build.ts';
import { huebox, ROOT, scratchFolder, start } from '../support/huebox.ts';
import { isRunning, joinedEvents, LEARNER, loggingBot } from '../support/own-bots.ts';
import { savesIn, storedIn } from '../support/records.ts';
import { Player, playUntil, roomServer, seedWhere } from '../support/rooms.ts';
import { balancer, served } from '../support/servers.ts';

const NAME = 'mine.mjs (bot)';
const SHORT = { options: { players: 2, handSize: 2 }, pace: 0 };

const joinArgs = (url: string, host: Player, path: string) => [
  'join',
  `${url}/#/room/${host.room.code}`,
  '--bot',
  path,
];

async function seatBot(url: string, host: Player, bot = loggingBot(), home = scratchFolder()) {
  const running = start(joinArgs(url, host, bot.path), { home });
  await expect.poll(() => host.seats).toContain(NAME);
  return { ...running, ...bot, home };
}

/** The host makes their first legal move and reads the scores, until `isDone`. The bot plays in real time. */
async function playWithBot(host: Player, clock?, isDone = () => host.table.turn === null) {
  while (!isDone()) {
    const { turn, seat, legal, ready, position } = host.table;
    if (ready === false) await host.expectOk('ready', { gameNumber: host.room.gameNumber, position });
    else if (turn === seat && legal.length > 0) await host.move(legal[0]);
    const latest = async () => {
      await clock?.advance(0);
      return (await host.sync()).table.position;
    };
    await expect.poll(latest, { interval: 10 }).toBeGreaterThan(position);
  }
}

/** The views and events that a seat had at each position of a game. */
function observationsOf(record, seat: number) {
  return record.moves.map((_, length) => {
    const { view, events } = questionFor(positionOf(checkRecord(record), length), seat);
    return JSON.parse(JSON.stringify({ view, events }));
  });
}

describe('huebox join --bot', () => {
  it('plays a match and then a duel, with the questions of a local game, and leaves at Ctrl-C', async () => {
    const server = await roomServer();
    const [ada] = await server.gather(['Ada'], { ...SHORT, options: { ...SHORT.options, target: 5000, rounds: 2 } });
    const bot = await seatBot(server.url, ada);
    expect(ada.room.seats[1]).toMatchObject({ member: expect.any(Number), outsideBot: true });
    await ada.expectOk('start', { gameNumber: 0 });
    await playWithBot(ada, server.clock);
    const { record } = ada.table;
    expect(record.seats).toEqual([{ name: 'Ada' }, { name: NAME, bot: 'medium', outsideBot: true }]);
    const observations = observationsOf(record, 1);
    for (const { view, events } of bot.questions()) expect(observations).toContainEqual({ view, events });
    expect(bot.questions().at(-1).view.round).toBe(1);

    await ada.expectOk('lobby', { gameNumber: 1 });
    await ada.expectOk('arrange', { game: 'colour-match', options: { preset: 'duel', moves: 2 } });
    await ada.expectOk('start', { gameNumber: 1 });
    await playWithBot(ada, server.clock);
    expect(bot.questions().at(-1)).toMatchObject({ game: 'colour-match', seat: 0 });
    await expect.poll(() => savesIn(bot.home)).toHaveLength(2);

    bot.child.kill('SIGINT');
    const { status, stdout, stderr } = await bot.ended;
    expect([status, stderr, isRunning(bot.questions()[0].pid)]).toEqual([0, '', false]);
    expect(stdout).toMatch(/^mine\.mjs \(bot\) is in room \w+\. Ctrl-C[\s\S]*mine\.mjs \(bot\) plays/);
    expect(JSON.stringify(storedIn(bot.home))).not.toContain(bot.path);
    await expect.poll(() => ada.seats).toContain(`${NAME} (stood-in)`);
  });

  it('sends only new events, and the outcome, to a bot that asks', async () => {
    const server = await roomServer();
    const [ada] = await server.gather(['Ada'], SHORT);
    const bot = await seatBot(server.url, ada, loggingBot('', LEARNER));
    await ada.expectOk('start', { gameNumber: 0 });
    await playWithBot(ada, server.clock);
    const end = positionOf(checkRecord(ada.table.record));
    await expect
      .poll(() => bot.questions().at(-1))
      .toMatchObject({ outcome: end.outcome(), eventsFrom: expect.any(Number) });
    expect(joinedEvents(bot.questions())).toEqual(JSON.parse(JSON.stringify(end.seenBy(1))));
  });

  it('leaves when the bot fails, and the same command takes the seat back, but a person gets another', async () => {
    const server = await roomServer();
    const [ada] = await server.gather(['Ada'], { options: { players: 2 }, pace: 0 });
    const broken = await seatBot(server.url, ada, loggingBot('throw new Error("oops");'));
    await ada.expectOk('start', { gameNumber: 0 });
    await playWithBot(ada, server.clock, () => broken.questions().length > 0 || ada.table.turn === 1);
    const stderr = expect.stringMatching(/failed \(line 4: oops\)\. It has left the room/);
    expect(await broken.ended).toMatchObject({ status: 1, stderr });
    expect((await ada.sync()).seats).toEqual(['Ada', `${NAME} (stood-in)`]);

    start(joinArgs(server.url, ada, '').slice(0, 2), { home: broken.home });
    await expect.poll(() => ada.room.spectators).toMatchObject([{ name: 'Player' }]);
    const mended = await seatBot(server.url, ada, loggingBot(), broken.home);
    await expect.poll(() => ada.table.position > 1 && mended.questions().length > 0).toBe(true);
    await ada.expectOk('remove', { member: ada.room.seats[1].member });
    expect(await mended.ended).toMatchObject({ status: 1, stderr: expect.stringContaining('removed') });
  });

  it('has the whole round in its question after a lost connection', async () => {
    const server = await roomServer();
    const front = await balancer(() => [{ port: Number(new URL(server.url).port), host: '127.0.0.1' }]);
    const [ada] = await server.gather(['Ada'], { options: { players: 2, handSize: 15 }, pace: 0 });
    const bot = await seatBot(`http://127.0.0.1:${front.port}`, ada);
    await ada.expectOk('start', { gameNumber: 0 });
    await playWithBot(ada, server.clock, () => ada.table.position > 32 && ada.table.turn === 0);
    front.cut();
    await expect.poll(() => bot.output.stdout).toMatch(/Reconnecting[\s\S]*\n.+\n/i);
    await playWithBot(ada, server.clock);
    const observations = observationsOf(ada.table.record, 1);
    for (const { view, events } of bot.questions()) expect(observations).toContainEqual({ view, events });
    expect(bot.questions().at(-1).events.length).toBeGreaterThan(33);
  });

  it.each([
    [['--bot', 'hard'], 2, 'which the host sets in the lobby'],
    [['--bot', 'run:no-such-program-here'], 1, 'could not be started'],
    [['--bot', 'x.js', '--spectate'], 2, 'cannot be used with'],
  ])('refuses %j before it enters', async (flags, status, cause) => {
    const server = await roomServer();
    const [ada] = await server.gather(['Ada']);
    const result = await huebox([...joinArgs(server.url, ada, '').slice(0, 2), ...flags]);
    expect(result).toMatchObject({ status, stderr: expect.stringContaining(cause) });
    expect((await server.entriesOf(ada.room.code)).map(({ kind }) => kind)).toEqual(['opened', 'connected']);
  });
});

describe('a room with an outside bot', () => {
  async function roomWithBot(settings, seed?: string) {
    const server = await roomServer({ seed });
    const [ada] = await server.gather(['Ada'], settings);
    const bot = await server.enter(ada.room.code, { name: 'Rob', outsideBot: true });
    return { server, ada: await ada.sync(), bot };
  }

  it('keeps the mark in its name, and never makes it the host', async () => {
    const { server, ada, bot } = await roomWithBot({});
    await bot.expectOk('rename', { name: 'A name of 24 characters.' });
    expect(bot.seats[1]).toBe('A name of 24 ch (bot)');
    await ada.expectOk('leave');
    expect((await bot.sync()).room.host).toBe(null);
    const cy = await server.enter(bot.room.code, { name: 'Cy' });
    expect(cy.room.host).toBe(cy.room.you);
  });

  it('neither waits for it between rounds nor lets it hurry the people', async () => {
    const { server, ada, bot } = await roomWithBot({ options: { ...SHORT.options, target: 5000, rounds: 2 } });
    await ada.expectOk('start', { gameNumber: 0 });
    await bot.sync();
    await playUntil(server.clock, [ada, bot], () => ada.table.ready === false);
    const { position } = ada.table;
    expect([ada.table.waitingFor, bot.table.ready]).toEqual([[0], true]);
    await bot.expectOk('ready', { gameNumber: 1, position });
    await server.clock.advance(2 * ROOM_TIMES.interval);
    expect((await ada.sync()).table.position).toBe(position);
    await ada.expectOk('ready', { gameNumber: 1, position });
    await expect.poll(() => server.clock.advance(0).then(() => ada.table.position)).toBe(position + 1);
  });

  it.each([
    ['', REACTION_TIME],
    [' call', 350],
  ])('tells it to wait as a computer would, after "play%s"', async (call, pause) => {
    const options = { preset: 'official', players: 2, handSize: 2 };
    const isPlain = (move: string) => /^0 play [rgby]\d$/.test(move);
    const seed = seedWhere(options, (position) => position.legalTexts(0).some(isPlain));
    const { ada, bot } = await roomWithBot({ options, pace: 350 }, seed);
    await ada.expectOk('start', { gameNumber: 0 });
    await ada.move(`${ada.table.legal.find(isPlain)}${call}`);
    expect([(await bot.sync()).table.pause, ada.table.pause]).toEqual([pause, undefined]);
  });

  it('opens from the stored sample, for the bot with its stored seat', async () => {
    const server = await roomServer();
    const read = (path: string) => readFileSync(join(ROOT, 'test', 'samples', 'online', path), 'utf8');
    const { code, token } = JSON.parse(read('seats/seat-bot.json'));
    const entries = read('outside-bot.jsonl').trim().split('\n');
    for (const [index, entry] of entries.entries()) await server.store.append(code, index, entry);
    const { room, table } = await server.enter(code, {}, { token });
    expect(room).toMatchObject({ stage: 'playing', seats: [{}, { member: room.you, outsideBot: true }] });
    expect([table.seat, room.host === room.you]).toEqual([1, false]);
  });
});

describe.skipIf(!hasRelease)('the first release', () => {
  it('shows the bot as one in its client', async () => {
    const server = await roomServer();
    const [ada] = await server.gather(['Ada']);
    await seatBot(server.url, ada);
    const args = [...joinArgs(server.url, ada, '').slice(0, 2), '--name', 'Old'];
    expect((await huebox(args, { program: releasedProgram() })).stdout).toContain(NAME);
  });

  it('has a server on which the bot plays a match, and leaves rather than be the host', async () => {
    const { url } = await served([], { program: releasedProgram() });
    const ada = new Player(url);
    await ada.expectOk('create', {
      token: ada.token,
      name: 'Ada',
      pace: 0,
      options: { ...SHORT.options, target: 5000 },
    });
    const bot = await seatBot(url, ada);
    await ada.expectOk('start', { gameNumber: 0 });
    await playWithBot(ada, undefined, () => ada.table.view.round === 1);
    expect(bot.questions().length).toBeGreaterThan(0);
    const cy = new Player(url);
    await cy.expectOk('enter', { code: ada.room.code, token: cy.token, name: 'Cy' });
    await ada.expectOk('leave');
    expect(await bot.ended).toMatchObject({ status: 1, stderr: expect.stringContaining('made the bot the host') });
    await expect.poll(() => cy.room.host).toBe(cy.room.you);
  });
});
