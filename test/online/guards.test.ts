import { once } from 'node:events';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { errorText } from '../../src/messages/translator.ts';
import { readRefusal } from '../../src/online/client/refusals.ts';
import { ROOM_LIMITS } from '../../src/online/limits.ts';
import { roomServer } from '../support/rooms.ts';

const times = (count: number, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const from = (address: string) => ({ extraHeaders: { 'X-Forwarded-For': address } });
const outcomeOf = ({ socket }) =>
  new Promise((resolve) =>
    socket
      .once('connect', () => resolve('connected'))
      .once('connect_error', (error) => resolve(error.data ?? 'refused')),
  );

describe('a connection', () => {
  it("is accepted with the server's own Origin or with none, and refused with any other", async () => {
    const server = await roomServer();
    const withOrigin = (Origin) => outcomeOf(server.connect({ extraHeaders: { Origin } }));
    expect(await withOrigin(server.url)).toBe('connected');
    for (const origin of ['http://elsewhere.test', 'http://127.0.0.1:1', 'null'])
      expect(await withOrigin(origin)).toBe('refused');
  });

  it('is told which protocol the server speaks', async () => {
    const server = await roomServer();
    const refusal = await outcomeOf(server.connect({ auth: { protocol: 2 } }));
    expect(refusal.message).toMatch(/speaks protocol 1/);
    expect(refusal).toMatchObject({ error: 'bad-request', reason: 'refusal.wrongProtocol', params: { protocol: 1 } });
  });

  it('is closed for a message past the size limit', async () => {
    const [ada] = await (await roomServer()).gather(['Ada']);
    ada.socket.emit('rename', { name: 'x'.repeat(ROOM_LIMITS.messageBytes) }, () => {});
    await once(ada.socket, 'disconnect');
    expect(ada.seats[0]).toBe('Ada');
  });

  it('is refused past the rate limit, and closed if it goes on', async () => {
    const player = (await roomServer()).connect();
    const replies = await times(ROOM_LIMITS.requests.points + 1, () => player.ask('leave'));
    expect(replies.filter(({ error }) => error === 'too-many')).toMatchObject([
      { message: expect.stringMatching(/Try again in/) },
    ]);
    for (let count = 0; count < ROOM_LIMITS.requests.points * 3; count++) player.socket.emit('leave');
    await once(player.socket, 'disconnect');
  });
});

describe('one address', () => {
  it('has a limit on connections, which closing one frees', async () => {
    const server = await roomServer({ proxies: 1 });
    const players = await times(ROOM_LIMITS.connectionsPerAddress, () => server.connect(from('10.0.0.1')));
    expect(new Set(await Promise.all(players.map(outcomeOf)))).toEqual(new Set(['connected']));
    expect(await outcomeOf(server.connect(from('10.9.9.9, 10.0.0.1')))).toMatchObject({ error: 'too-many' });
    expect(await outcomeOf(server.connect(from('10.0.0.2')))).toBe('connected');
    players[0].socket.disconnect();
    await expect.poll(() => outcomeOf(server.connect(from('10.0.0.1')))).toBe('connected');
  });

  it('has a limit on new rooms, whatever X-Forwarded-For it sends', async () => {
    const server = await roomServer();
    const replies = await times(ROOM_LIMITS.newRooms.points + 1, (index) => {
      const player = server.connect(from(`10.0.0.${index}`));
      return player.ask('create', { token: player.token, name: 'Ada' });
    });
    expect(replies.filter(({ ok }) => !ok)).toMatchObject([{ error: 'too-many' }]);
  });

  it('has a limit on wrong codes, past which only members get in', async () => {
    const server = await roomServer();
    const [ada] = await server.gather(['Ada']);
    const guesser = server.connect();
    const guess = (code) => guesser.ask('enter', { code, token: guesser.token, name: 'Eve' });
    const replies = await times(ROOM_LIMITS.wrongCodes.points, () => guess('BBBBBB'));
    expect(new Set(replies.map(({ error }) => error))).toEqual(new Set(['no-room']));
    expect([(await guess('BBBBBB')).error, (await guess(ada.room.code)).error]).toEqual(['too-many', 'too-many']);
    expect((await server.reconnect(ada)).seats[0]).toBe('Ada');
  });
});

it('a full room makes space by evicting a spectator who has left', async () => {
  const server = await roomServer();
  const [ada] = await server.gather(['Ada']);
  const { code } = ada.room;
  const watchers = await times(ROOM_LIMITS.members - 1, () => server.enter(code, { name: 'Watcher', spectate: true }));
  const late = server.connect();
  expect((await late.ask('enter', { code, token: late.token, name: 'Late' })).message).toMatch(/This room is full/);
  await watchers[0].expectOk('leave');
  await late.expectOk('enter', { code, token: late.token, name: 'Late' });
});

describe('fuzzed', () => {
  const NAMES =
    'create enter rename sit arrange computer remove start lobby move ready react record error constructor __proto__'.split(
      ' ',
    );
  const FIELDS =
    'token name game options pace timer code spectate seat bot member gameNumber position id move reaction'.split(' ');
  const likely = fc.constantFrom(
    0,
    1,
    2,
    -1,
    1e99,
    0.5,
    null,
    'hard',
    'wow',
    '0 draw',
    '1 draw',
    '\x1b[2J',
    'x'.repeat(26),
    { players: 3 },
    { players: '\x07' },
    { toString: 1 },
  );
  const value = fc.oneof(
    { weight: 30, arbitrary: likely },
    { weight: 10, arbitrary: fc.jsonValue({ maxDepth: 2, stringUnit: 'binary' }) },
    fc.uint8Array({ maxLength: 4 }),
  );
  const request = fc.oneof(
    {
      weight: 5,
      arbitrary: fc.record(Object.fromEntries(FIELDS.map((field) => [field, value])), { requiredKeys: [] }),
    },
    value,
  );
  const message = fc
    .tuple(fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...NAMES) }, fc.string(), fc.nat()), request)
    .filter((pair) => JSON.stringify(pair).length < 1500);

  it.each(['outside', 'gather', 'begin'])(
    'requests are all answered, and a refused one changes nothing (%s)',
    async (stage) => {
      const server = await roomServer();
      const [ada] = await server[stage === 'begin' ? stage : 'gather'](['Ada', 'Bob']);
      for (const batch of [1, 2]) {
        const sender = stage === 'outside' ? server.connect() : await server.reconnect(ada);
        for (const [name, input] of fc.sample(message, { seed: batch, numRuns: 250 })) {
          const before = (await server.store.read(ada.room.code, 1e6)).length;
          const reply = await sender.ask(name, input);
          if (reply.ok) continue;
          expect(reply.error, JSON.stringify([name, input])).not.toBe('unavailable');
          expect(reply.message).toMatch(/^\P{Cc}{1,400}$/u);
          expect(errorText(readRefusal({ ...reply, message: 'Not translated.' }))).toBe(reply.message.slice(0, 300));
          expect((await server.store.read(ada.room.code, 1e6)).length).toBe(before);
        }
      }
    },
  );

  it('frames, and requests without a callback, leave the server and its rooms unchanged', async () => {
    const server = await roomServer();
    const [ada] = await server.gather(['Ada']);
    const before = await server.entriesOf(ada.room.code);
    for (const name of NAMES) ada.socket.emit(name, { name: 'Eve', gameNumber: 0 });
    const heads = ['0', '1', '2', '21', '3', '4', '5', '59-', '51-1', '6', '0/other,', '2/other,', ''];
    const tails = [
      '["rename"]',
      '[{}]',
      '["error",1]',
      '["disconnect"]',
      '{"protocol":1}',
      'null',
      '["move",{"_placeholder":true,"num":9}]',
      `1["sit",${'['.repeat(1500)}${']'.repeat(1500)}]`,
    ];
    const frame = fc
      .tuple(fc.constantFrom(...heads), fc.oneof(fc.constantFrom(...tails), fc.json({ maxDepth: 2 }), fc.string()))
      .map((parts) => parts.join(''));
    for (const frames of fc.sample(fc.array(fc.oneof(frame, fc.uint8Array()), { minLength: 1, maxLength: 3 }), {
      seed: 1,
      numRuns: 150,
    })) {
      const player = server.connect();
      await outcomeOf(player);
      const { engine } = player.socket.io;
      for (const one of frames) engine.send(one);
      await once(engine.close(), 'close');
    }
    await ada.sync();
    expect(await server.entriesOf(ada.room.code)).toEqual(before);
  });
});
