import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import fc from 'fast-check';
import { Server } from 'socket.io';
import { expect, it, onTestFinished } from 'vitest';
import { HueboxError } from '../../src/core/errors.ts';
import { findSavedSeat, readSavedSeats } from '../../src/online/client/saved-seats.ts';
import { fileStore } from '../../src/platform/node/file-store.ts';
import { listSaves } from '../../src/storage/saves.ts';
import { LastCardControls } from '../../src/ui/shared/last-card/controls.ts';
import { withOption, withPreset } from '../../src/ui/shared/setup-form.ts';
import { device } from '../support/device.ts';
import { ROOT } from '../support/huebox.ts';
import { enterRoom, onlineProfile } from '../support/online-profile.ts';
import { playUntil, roomServer } from '../support/rooms.ts';
import { balancer } from '../support/servers.ts';

const SAMPLES = join(ROOT, 'test', 'samples', 'online');

async function ownRoom(roomSettings = {}, seed?: string) {
  const server = await roomServer({ seed });
  const front = await balancer(() => [{ port: server.port }]);
  const client = await enterRoom({ server: `http://127.0.0.1:${front.port}`, name: 'Ada', roomSettings });
  return { server, front, client };
}

/** Starts a mock server, and returns its address. */
async function otherServer(onConnection) {
  const http = createServer().listen(0, '127.0.0.1');
  const server = new Server(http);
  server.on('connection', onConnection);
  onTestFinished(() => server.close());
  await once(http, 'listening');
  return `http://127.0.0.1:${http.address().port}`;
}

it('resends a move whose reply was lost, and it is made once', async () => {
  const { server, front, client } = await ownRoom();
  const notices = [];
  client.subscribe((texts) => notices.push(...texts));
  await client.start();
  const moves = async () => (await server.entriesOf(client.room.code)).filter(({ kind }) => kind === 'moved');
  front.dropsReplies = true;
  const moved = client.table.move(client.table.snapshot.legal[0]);
  await expect.poll(moves).toHaveLength(1);
  front.cut();
  front.dropsReplies = false;
  await moved;
  expect([(await moves()).length, client.table.snapshot.position]).toEqual([1, 1]);
  expect(notices).toEqual(['Connection lost. Reconnecting…', 'Connected again.']);
});

it('keeps no seat in a locked room that turned it away', async () => {
  const { server, client } = await ownRoom();
  await client.request('lock', { locked: true });
  const profile = onlineProfile();
  await expect(enterRoom({ server: server.url, code: client.room.code, name: 'Bob' }, profile)).rejects.toThrow(
    /locked/,
  );
  expect(readSavedSeats(profile.store)).toEqual([]);
});

it('drops the refusal of a hint for a position that has passed', async () => {
  const { client } = await ownRoom({ hints: true });
  await client.start();
  const { table } = client;
  const [, hint] = await Promise.all([table.move(table.snapshot.legal[0]), table.hint()]);
  expect(hint).toBeNull();
});

it('makes one move of a double press, and keeps a call pressed just after the play', async () => {
  const { client } = await ownRoom({ options: { preset: 'official', handSize: 2 } }, 'seed 2');
  await client.start();
  const controls = new LastCardControls(client.table, client.profile.platform.clock);
  const index = controls.hand.findIndex(({ playable, card }) => playable && card.colour);
  controls.play(index);
  controls.play(index);
  controls.actions.find(({ name }) => name === 'call').run();
  await expect.poll(() => controls.log).toContainEqual(expect.stringMatching(/^You call/));
  expect([controls.snapshot.position, controls.feedback]).toEqual([2, null]);
});

it('holds back conflicting options until they are valid, and keeps the number of players when the preset changes', async () => {
  const { client } = await ownRoom({ options: { teams: true } });
  await client.changeSetup(withOption(client.setup, 'players', 5));
  expect([client.problem, client.room.options.players]).toEqual([expect.stringMatching(/^Teams need/), 4]);
  await client.changeSetup(withOption(client.setup, 'players', 6));
  await client.changeSetup(withPreset(client.setup, 'party'));
  expect(client.room.options).toMatchObject({ preset: 'party', players: 6, teams: false });
});

it('puts a game that ended while its player was away among their past games, once', async () => {
  const server = await roomServer();
  const [ada] = await server.gather(['Ada'], { options: { players: 2, handSize: 2 } });
  const { profile, savedSeat } = await enterRoom({ server: server.url, code: ada.room.code, name: 'Bob' }).then(
    async (client) => {
      await ada.expectOk('start', { gameNumber: 0 });
      await client.leave();
      return { profile: client.profile, savedSeat: client.savedSeat };
    },
  );
  await playUntil(server.clock, [await ada.sync()]);
  const { record } = ada.table;
  await ada.expectOk('start', { gameNumber: 1 });
  await (await enterRoom({ server: server.url, savedSeat }, profile)).leave();
  expect(listSaves(profile.store)).toMatchObject([{ ...record, outcome: {} }]);
  expect(readSavedSeats(profile.store)).toMatchObject([{ token: savedSeat.token, kept: 1 }]);
});

it('uses a token only for its own server, and deletes that of a room which no longer exists', async () => {
  const { server, client } = await ownRoom();
  const { profile, savedSeat } = client;
  expect(findSavedSeat(profile.store, savedSeat.server, savedSeat.code)).toMatchObject(savedSeat);
  expect(findSavedSeat(profile.store, 'http://elsewhere.test', savedSeat.code)).toBeUndefined();
  await expect(enterRoom({ server: server.url, savedSeat: { ...savedSeat, code: 'BBBBBB' } }, profile)).rejects.toThrow(
    /no room BBBBBB/,
  );
  expect(readSavedSeats(profile.store)).toEqual([]);
});

it('keeps the token of a room that the server cannot read', async () => {
  const { server, client } = await ownRoom();
  const { profile, savedSeat } = client;
  const change = { options: { ...client.room.options, laterRule: true } };
  const { length } = await server.entriesOf(savedSeat.code);
  await server.store.append(savedSeat.code, length, JSON.stringify({ kind: 'arranged', change }));
  await expect(enterRoom({ server: server.url, savedSeat }, profile)).rejects.toMatchObject({ code: 'unreadable' });
  await expect.poll(() => server.clock.advance().then(() => client.exitReason)).toMatch(/cannot be opened/);
  expect(readSavedSeats(profile.store)).toMatchObject([{ token: savedSeat.token }]);
});

it('plays on a newer server that has another option, and says that it cannot save the record', async () => {
  const server = await roomServer();
  const newer = (message) => JSON.parse(JSON.stringify(message).replaceAll('"preset":', '"laterRule":false,"preset":'));
  const asked = [];
  const url = await otherServer((socket) => {
    const upstream = server.connect().socket.on('update', (update) => socket.emit('update', newer(update)));
    socket.onAny(async (name, request, answer) => {
      asked.push(request);
      answer(newer(await upstream.emitWithAck(name, request)));
    });
  });
  const client = await enterRoom({ server: url, name: 'Ada', roomSettings: { options: { players: 2, handSize: 1 } } });
  const notices = [];
  client.subscribe((texts) => notices.push(...texts));
  await client.arrange({ pace: 0 });
  expect([client.problem, asked.at(-1).options.laterRule]).toEqual([null, false]);
  await client.start();
  while (client.room.stage === 'playing' && client.exitReason === null) {
    const { legal, turn } = client.table.snapshot;
    if (turn === 0) await client.table.move(legal[0]);
    else await server.clock.advance().then(() => client.request('ready', { gameNumber: 0, position: 0 }));
  }
  await expect.poll(() => notices).toContainEqual(expect.stringMatching(/not among your past games.*Update Huebox/));
  expect([client.exitReason, client.table.snapshot.record.seed, client.savedSeat.kept]).toEqual([null, 'seed', 0]);
});

it('opens the stored samples: a seat token takes its player back into a room of format 1', async () => {
  const server = await roomServer();
  const entries = readFileSync(join(SAMPLES, 'room.jsonl'), 'utf8').trim().split('\n');
  const store = device().store;
  store.write('seats/seat-sample', fileStore(SAMPLES).read('seats/seat-sample'));
  const profile = onlineProfile(store);
  const savedSeat = findSavedSeat(profile.store, 'http://192.168.1.20:4837', 'BCDFGH');
  for (const [index, entry] of entries.entries()) await server.store.append('BCDFGH', index, entry);
  expect(new Set(entries.map((entry) => JSON.parse(entry).kind)).size).toBe(9);

  const client = await enterRoom({ server: server.url, savedSeat }, profile);
  expect(client.room).toMatchObject({
    stage: 'playing',
    gameNumber: 2,
    timer: 30_000,
    seats: [{ name: 'Ada' }, { name: 'Bob' }, { bot: 'medium' }],
  });
  expect(client.table.snapshot).toMatchObject({
    seat: 1,
    position: 5,
    view: { hand: ['g8', 'g9', 'gskip', 'b4', 'yskip', 'yrev'] },
  });
  await client.leave();
  expect(listSaves(profile.store)).toMatchObject([{ seed: 'sample', outcome: { winners: [0], scores: [77, 0, 0] } }]);
});

it('opens the stored sample of an evening: two games, a tally, a lock, a hint and a removed player', async () => {
  const server = await roomServer();
  const entries = readFileSync(join(SAMPLES, 'evening.jsonl'), 'utf8').trim().split('\n');
  for (const [index, entry] of entries.entries()) await server.store.append('BCDFGH', index, entry);
  const { room, table } = await server.enter('BCDFGH', {}, { token: `token-${'1'.padStart(26, '0')}` });
  expect(table).toMatchObject({ seat: 1, position: 2 });
  expect(room).toMatchObject({
    game: 'colour-match',
    locked: true,
    hintsUsed: [0, 1],
    removed: [{ name: 'Cy' }],
    tally: { games: 1, rows: [{ name: 'Coral', wins: 1, points: 50 }, { name: 'Bob' }, { name: 'Ada' }] },
  });
});

it('accepts or clearly refuses a fuzzed update, and passes on no control character', async () => {
  const [{ room, table }] = await (await roomServer()).begin(['Ada']);
  const junk = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constant('\x1b[2J'), fc.constant([{ name: '\x1b[2J' }]));
  const corrupted = (part) =>
    fc.tuple(fc.constantFrom(...Object.keys(part)), junk).map(([key, value]) => ({ ...part, [key]: value }));
  const update = fc.oneof(
    junk,
    fc.record({ room: corrupted(room) }),
    fc.record({ room: fc.constant(room), table: corrupted(table) }),
  );
  const updates = fc.sample(update, { seed: 1, numRuns: 100 });
  const server = await otherServer((socket) =>
    socket.on('enter', (_, answer) => socket.emit('update', updates.pop()) && answer({ ok: true, code: room.code })),
  );
  const joinRequest = { server, code: room.code, name: 'Ada' };
  const outcomes = await Promise.all([...updates].map(() => enterRoom(joinRequest).catch((error) => error)));
  const refusals = outcomes.filter((outcome) => outcome instanceof HueboxError);
  expect(new Set(refusals.map(({ message }) => message))).toEqual(new Set([expect.stringMatching(/cannot read/)]));
  for (const client of outcomes.filter((outcome) => !refusals.includes(outcome))) {
    expect(JSON.stringify(client.room)).not.toContain('\\u001b');
  }
});
