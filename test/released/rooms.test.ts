import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { presetOptions } from '../../src/core/options.ts';
import { lastCard } from '../../src/games/last-card/game.ts';
import { positionOf } from '../../src/games/list.ts';
import { listSaves } from '../../src/storage/saves.ts';
import { LastCardControls } from '../../src/ui/shared/last-card/controls.ts';
import { scoreSheet } from '../../src/ui/shared/last-card/text.ts';
import { withOption, withPreset } from '../../src/ui/shared/setup-form.ts';
import { FakeClock } from '../support/fake-clock.ts';
import { huebox, scratchFolder, start } from '../support/huebox.ts';
import { enterRoom } from '../support/online-profile.ts';
import { Player, playUntil, roomServer, seedWhere, syncAll } from '../support/rooms.ts';
import { hasRedis, redisServer, served } from '../support/servers.ts';
import { openTerminal } from '../support/terminal.ts';
import { hasRelease, releasedProgram } from './build.ts';
import { stalledRound } from './stalled-round.ts';

const NO_FEATURES = { auth: { protocol: 1 } };
const NEWER_KINDS = /"(stalled|last-in|knocked-out)"|"kind":"finished"/;

const linkTo = (server, host) => `${server.url}/#/room/${host.room.code}`;
const joinArgs = (server, host) => ['join', linkTo(server, host), '--name', 'Old'];

/** The released program in plain text, once it is in the host's room. */
async function joinPlain(server, host, home = scratchFolder()) {
  const old = start([...joinArgs(server, host), '--plain'], { program: releasedProgram(), home });
  await expect.poll(() => host.seats).toContain('Old');
  return old;
}

/** Plays to the end: the host and the released program each take their first choice. The rules must have no races. */
async function playWith(server, host, old) {
  while (host.table.turn !== null) {
    const { turn, seat, legal, ready, position } = host.table;
    if (ready === false) await host.expectOk('ready', { gameNumber: 1, position });
    if (ready === false || turn === 1) {
      old.child.stdin.write('1\n');
      await expect.poll(() => server.clock.advance(0).then(() => host.table.position)).toBeGreaterThan(position);
    } else if (turn === seat) await host.move(legal[0]);
    else await server.clock.advance();
    await host.sync();
  }
  await expect.poll(() => old.output.stdout).toContain('Ada can start another game.');
}

describe.skipIf(!hasRelease)('a released client', () => {
  it('plays under the released rules, and keeps the game', async () => {
    const server = await roomServer();
    const [ada] = await server.gather(['Ada'], { options: { handSize: 3 } });
    const home = scratchFolder();
    const old = await joinPlain(server, ada, home);
    await ada.expectOk('start', { gameNumber: 0 });
    await playWith(server, ada, old);
    old.child.stdin.end();
    expect((await old.ended).stdout).not.toContain('not among your past games');
    const saves = readdirSync(join(home, 'games'));
    expect(saves).toEqual([`${ada.table.record.id}.json`]);
  });

  it.each([
    [
      { deck: 'full', handSize: 9, handLimit: 10, draw: 'until-playable', stacking: 'off' },
      'knocked-out',
      /\. \w+ wins?\./,
    ],
    [{ deck: 'full', handSize: 2, playOn: true }, 'finished', /The last card is down\. \w+ wins?\./],
    [{ handSize: 3, scoring: 'lowest' }, 'round-ended', /The last card is down\. \w+ wins?\./],
    [
      { handSize: 2, target: 5000, rounds: 2 },
      'match-ended',
      /Round 2 is dealt[\s\S]*wins? the game with [\d,]+ points/,
    ],
  ])('plays on under %j', async (options, kind, said) => {
    const server = await roomServer();
    const [ada] = await server.gather(['Ada'], { options });
    const old = await joinPlain(server, ada);
    const watcher = await server.enter(ada.room.code, { name: 'Watcher', spectate: true }, NO_FEATURES);
    await ada.expectOk('start', { gameNumber: 0 });
    await playWith(server, ada, old);
    expect(JSON.stringify(ada.received)).toContain(`"kind":"${kind}"`);
    expect(JSON.stringify((await watcher.sync()).received)).not.toMatch(NEWER_KINDS);
    await expect.poll(() => old.output.stdout).toContain('Update Huebox, and come back to this room for it.');
    expect(old.output.stdout).toMatch(said);
    expect(old.output.stdout + old.output.stderr).not.toMatch(/undefined|NaN|cannot read/);
  });

  it('draws its own knock-out and the result in a terminal', async () => {
    const options = { preset: 'official', target: 0, players: 3, handSize: 9, handLimit: 10 };
    const numberPlay = (moves) => moves.find((move) => /^0 play [rgby]\d$/.test(move));
    const seed = seedWhere(options, (position) => position.turn === 0 && numberPlay(position.legalTexts(0)));
    const server = await roomServer({ seed });
    const [ada] = await server.gather(['Ada'], { options });
    const terminal = openTerminal(joinArgs(server, ada), { program: releasedProgram() });
    await expect.poll(() => ada.seats).toContain('Old');
    const cy = await server.enter(ada.room.code, { name: 'Cy' });
    await ada.expectOk('start', { gameNumber: 0 });
    await ada.move(numberPlay(ada.table.legal));
    await terminal.sees('Your turn');
    terminal.press('d');
    await terminal.sees('Cy is to play');
    await (await cy.sync()).move('2 draw');
    const screen = await terminal.sees('Ada wins!');
    expect(screen).toContain('Nobody can draw, so the fewest cards win.');
    expect(screen).not.toContain('no cards left');
  });

  it.each([
    [{ deck: 'modern' }, 'deck=modern'],
    [{ preset: 'ruthless' }, 'preset=ruthless and deck=ruthless'],
    [{ preset: 'ruthless', deck: 'full' }, 'preset=ruthless'],
    [{ multiPlay: true, playOn: true }, 'multiPlay=true'],
    [{ rounds: 3 }, 'rounds=3'],
    [{ preset: 'official', scoring: 'lowest' }, 'scoring=lowest'],
  ])('is told to update on entering, creating or choosing %j', async (options, rules) => {
    const message = `Your Huebox is too old to play with ${rules}. Update Huebox, and try again.`;
    const server = await roomServer();
    const [ada] = await server.gather(['Ada'], { options });
    const before = await server.entriesOf(ada.room.code);
    const result = await huebox([...joinArgs(server, ada), '--plain'], { program: releasedProgram() });
    expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
    expect(await server.entriesOf(ada.room.code)).toEqual(before);

    const old = server.connect(NO_FEATURES);
    const refusal = { error: 'refused', reason: 'refusal.updateNeeded', message };
    expect(await old.ask('create', { token: old.token, name: 'Old', options })).toMatchObject(refusal);
    await old.expectOk('create', { token: old.token, name: 'Old' });
    expect(await old.ask('arrange', { options })).toMatchObject(refusal);
  });

  it('is told to update when the host chooses Colour Match, and on entering such a room', async () => {
    const server = await roomServer();
    const [ada] = await server.gather(['Ada']);
    const old = await joinPlain(server, ada);
    await ada.expectOk('arrange', { game: 'colour-match' });
    const told = { status: 1, stderr: expect.stringContaining('too old to play with Colour Match. Update Huebox') };
    expect(await old.ended).toMatchObject(told);
    expect(await huebox([...joinArgs(server, ada), '--plain'], { program: releasedProgram() })).toMatchObject(told);
  });

  it('is told to update when the host changes the rules, and gives up its seat at once', async () => {
    const server = await roomServer();
    const [ada, bob] = await server.gather(['Ada', 'Bob']);
    const old = await joinPlain(server, ada);
    await ada.expectOk('arrange', { options: { deck: 'modern' } });
    expect(await old.ended).toMatchObject({ status: 1, stderr: expect.stringMatching(/deck=modern\. Update Huebox/) });
    await expect.poll(() => ada.room.seats[2].bot).toBeDefined();
    await ada.expectOk('start', { gameNumber: 0 });
    expect((await bob.sync()).room.stage).toBe('playing');
    expect(bob.received.map(({ name }) => name)).not.toContain('dismissed');
  });

  it('is not waited for if the rules changed while it was away, and can come back once it is updated', async () => {
    const server = await roomServer();
    const [ada] = await server.gather(['Ada']);
    const { code } = ada.room;
    const { socket, token } = await server.enter(code, { name: 'Old' }, NO_FEATURES);
    socket.disconnect();
    await expect.poll(() => ada.seats).toContain('Old (away)');
    await ada.expectOk('arrange', { options: { multiPlay: true } });
    await ada.expectOk('start', { gameNumber: 0 });
    expect((await server.connect(NO_FEATURES).ask('enter', { code, token })).reason).toBe('refusal.updateNeeded');
    expect((await ada.sync()).seats).toContain('Old (stood-in)');
    expect((await server.enter(code, {}, { token })).table.seat).toBe(1);
  });

  it('is not offered `end`, and survives a round that somebody else ends with it', async () => {
    const { record, stalledAt } = stalledRound();
    const server = await roomServer({ seed: record.seed });
    const names = Array.from({ length: 9 }, (_, seat) => `Ada${seat || ''}`);
    const players = await server.begin([...names, 'Last'], { options: record.options });
    const { code } = players[0].room;
    const { length } = await server.entriesOf(code);
    for (const [index, move] of record.moves.slice(0, stalledAt).entries()) {
      await server.store.append(code, length + index, JSON.stringify({ kind: 'moved', move }));
    }
    await expect.poll(() => server.clock.advance().then(() => players[0].table.position)).toBe(stalledAt);
    const mover = (await syncAll(players))[players[0].table.turn];
    const end = `${mover.table.seat} end`;
    const sameSeat = await server.enter(code, {}, { token: mover.token, ...NO_FEATURES });
    expect(mover.table.legal).toContain(end);
    expect(sameSeat.table.legal).toEqual(mover.table.legal.filter((move) => move !== end));

    const old = start([...joinArgs(server, mover), '--plain'], { program: releasedProgram() });
    await expect.poll(() => old.output.stdout).toContain('You are watching.');
    expect(await mover.move(end)).toEqual({ ok: true });
    await expect.poll(() => old.output.stdout).toContain('Ada can start another game.');
    expect(old.output.stdout).toMatch(/The draw pile is used up, so the fewest cards win\. .* wins?\./);
    expect(mover.table.view.ending.reason).toBe('stalled');
    expect((await sameSeat.sync()).table.record.moves.at(-1)).toBe(end);
    expect(JSON.stringify(sameSeat.received)).not.toMatch(NEWER_KINDS);
    old.child.stdin.end();
    expect(await old.ended).toMatchObject({ status: 0, stderr: '' });
  });
});

describe.skipIf(!hasRelease)('a released server', () => {
  const options = { ...presetOptions(lastCard.options), players: 2, handSize: 2 };

  it('plays a game with this client, which keeps it', async () => {
    const { url } = await served([], { program: releasedProgram() });
    const client = await enterRoom({ server: url, name: 'Ada', roomSettings: { options, pace: 0 } });
    await client.changeSetup(withOption(client.setup, 'handSize', 3));
    await client.start();
    const { table } = client;
    const controls = new LastCardControls(table, client.profile.platform.clock);
    while (table.snapshot.turn !== null) {
      await expect.poll(() => table.snapshot.turn).not.toBe(1);
      expect(controls.status).not.toMatch(/undefined/);
      if (table.snapshot.turn === 0) await table.move(table.snapshot.legal[0]);
    }
    expect([client.notices, client.room.options.handSize]).toEqual([[], 3]);
    expect(JSON.stringify([scoreSheet(table.snapshot), controls.log])).not.toMatch(/undefined|NaN/);
    await client.leave();
    const [save] = listSaves(client.profile.store);
    const { options: _, ...view } = positionOf(save).view(0);
    expect(table.snapshot.view).toMatchObject({ ...view, hand: expect.any(Array) });
  });

  it('is named as the reason why a newer rule cannot be chosen', async () => {
    const { url } = await served([], { program: releasedProgram() });
    const create = (rules) =>
      enterRoom({ server: url, name: 'Ada', roomSettings: { options: { ...options, ...rules } } });
    await expect(create({ playOn: true })).rejects.toThrow(
      'This server runs an older Huebox, which does not have playOn=true.',
    );
    const client = await create({});
    await client.changeSetup(withPreset(client.setup, 'ruthless'));
    expect(client.notices.at(-1).text).toContain('does not have preset=ruthless and deck=ruthless.');
    expect(client.roomSettings.options.preset).toBe('simple');
  });

  it('opens a room that this release stored, and this release opens it again afterwards', async () => {
    const home = scratchFolder();
    const first = await served([], { home });
    const ada = new Player(first.url);
    const { token } = ada;
    const { code } = await ada.expectOk('create', { token, name: 'Ada', options });
    const bob = new Player(first.url);
    await bob.expectOk('enter', { code, token: bob.token, name: 'Bob' });
    await ada.expectOk('arrange', { options: { ...options, handSize: 7 } });
    await ada.expectOk('start', { gameNumber: 0 });

    let [server, table] = [first, ada.table];
    for (const program of [releasedProgram(), undefined]) {
      server.child.kill('SIGTERM');
      await server.ended;
      server = await served([], { home, program });
      const players = [new Player(server.url, { token }), new Player(server.url, { token: bob.token })];
      for (const player of players) await player.expectOk('enter', { code, token: player.token });
      const [back] = await syncAll(players);
      expect([back.table.position, back.table.view.hand]).toEqual([table.position, table.view.hand]);
      const mover = players[table.turn];
      expect(await mover.move(mover.table.legal[0])).toEqual({ ok: true });
      table = (await back.sync()).table;
    }
    expect(table.position).toBe(2);
  });

  it.skipIf(!hasRedis)('shares a room with this release on one Redis', async () => {
    const args = ['--redis', (await redisServer()).url];
    const servers = [await served(args, { program: releasedProgram() }), await served(args)];
    const players = servers.map(({ url }) => new Player(url));
    const [ada, bob] = players;
    const { code } = await bob.expectOk('create', { token: bob.token, name: 'Bob', options: { players: 2 } });
    await ada.expectOk('enter', { code, token: ada.token, name: 'Ada' });
    await expect.poll(() => bob.seats).toEqual(['Bob', 'Ada']);
    await bob.expectOk('start', { gameNumber: 0 });
    const movers = new Set();
    for (let position = 0; movers.size < 3; position++) {
      await expect.poll(() => players.map(({ table }) => table?.position)).toEqual([position, position]);
      const mover = players.find(({ table }) => table.seat === table.turn);
      movers.add(movers.size < 2 ? mover : null);
      expect(await mover.move(mover.table.legal[0])).toEqual({ ok: true });
    }
  });

  it('stores a room that this release opens', async () => {
    const home = scratchFolder();
    const old = await served([], { home, program: releasedProgram() });
    const ada = new Player(old.url);
    const { code } = await ada.expectOk('create', {
      token: ada.token,
      name: 'Ada',
      options: { preset: 'party', handSize: 3 },
      pace: 10_000,
    });
    await ada.expectOk('start', { gameNumber: 0 });
    old.child.kill('SIGTERM');
    await old.ended;
    const server = await roomServer({ folder: home, clock: Object.assign(new FakeClock(), { time: Date.now() }) });
    const back = await server.reconnect(ada);
    expect(back.room).toMatchObject({ code, stage: 'playing', options: { preset: 'party', handLimit: 0 } });
    expect(back.table.view).toMatchObject(ada.table.view);
    // A whole game may have more moves in a row than the rate limit allows.
    const { position } = back.table;
    await playUntil(server.clock, [back], () => back.table.position > position);
  });
});
