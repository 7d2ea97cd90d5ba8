import { describe, expect, it } from 'vitest';
import { huebox, scratchFolder, start } from '../support/huebox.ts';
import { Player, playUntil, roomServer } from '../support/rooms.ts';
import { balancer } from '../support/servers.ts';
import { openTerminal } from '../support/terminal.ts';

const LOOPBACK = ['--port', '0', '--host', '127.0.0.1'];

/** Joins the room whose link is in some text, always through loopback. */
async function friendAt(text: string, name = 'Bob') {
  const [, port, code] = /:(\d+)\/#\/room\/(\w+)/.exec(text);
  const friend = new Player(`http://127.0.0.1:${port}`);
  await friend.expectOk('enter', { code, token: friend.token, name });
  return friend;
}

describe('huebox host', () => {
  it('prompts for a name, runs the lobby, keeps serving after the host leaves, and confirms stopping', async () => {
    const home = scratchFolder();
    const terminal = openTerminal(['host', ...LOOPBACK, '--preset', 'ruthless'], { home });
    await terminal.sees('Your name');
    terminal.type('Ada\r');
    const bob = await friendAt(await terminal.sees('serving this computer only'), '<b>\x1b[31m');
    await terminal.sees('2. <b>\ufffd[31m');
    terminal.press('down', 'right', 'down', 'down', 'down', 'down');
    await terminal.sees('> 3. Coral');
    terminal.press('right');
    await terminal.sees('medium computer');
    terminal.press('enter');
    await terminal.sees('r room and reactions');
    expect((await bob.sync()).room).toMatchObject({ stage: 'playing', options: { preset: 'simple' } });

    terminal.press('q');
    await terminal.sees('1 friend is still here');
    expect((await bob.sync()).seats[0]).toBe('Ada (stood-in)');
    terminal.press('ctrl-c');
    await terminal.sees('Stop serving?');
    terminal.press('n', 'enter');
    await terminal.sees('r room and reactions');
    expect((await bob.sync()).seats[0]).toBe('Ada');
    terminal.press('ctrl-c', 'y');
    expect((await terminal.ended).status).toBe(0);

    const again = openTerminal(['host', ...LOOPBACK], { home });
    await again.sees('r room and reactions');
    again.press('r');
    await again.sees(`Room ${bob.room.code}`);
  });

  it('renames the host in the last room, and abandons a game in progress only with --new', async () => {
    const home = scratchFolder();
    const host = (flags, input = '') => huebox(['host', ...LOOPBACK, ...flags], { home, input });
    const codeIn = ({ stdout }) => /Room (\w+)/.exec(stdout)[1];
    const code = codeIn(await host(['--name', 'Ada']));
    const renamed = await host(['--name', 'Bob'], 'start\n');
    expect([codeIn(renamed), renamed.stdout]).toEqual([code, expect.stringContaining('Seat 1: Bob')]);
    for (const flag of ['--timer=30', '--pace=0', '--preset=party', '--name=Cy']) {
      expect(await host([flag])).toMatchObject({ status: 1, stderr: expect.stringMatching(/in progress.*--new/) });
    }
    expect(codeIn(await host(['--name', 'Bob']))).toBe(code);
    const fresh = await host(['--new', '--timer', '30']);
    expect(fresh.stdout).toContain('Turn timer: 30 seconds');
    expect(codeIn(fresh)).not.toBe(code);
  });

  it('takes commands in plain text, and at the end of input serves until the last friend has gone', async () => {
    const { child, output, ended } = start(['host', ...LOOPBACK, '--name', 'Ada', '--plain']);
    await expect.poll(() => output.stdout).toContain('Type "start"');
    const [bob, eve] = [await friendAt(output.stdout), await friendAt(output.stdout, 'Eve')];
    await expect.poll(() => output.stdout).toContain('Eve joins.');
    child.stdin.end(
      'remove eve\npreset party\nrule handSize=3\nrule players=99\ncomputer 4 hard\ntimer 20\npace 0\nsit 3\nname Augusta\nreact wow\n',
    );
    await expect.poll(() => output.stdout).toContain('1 friend is still here. Serving');
    expect(output.stdout).toMatch(/Seat 3: Augusta \(you, host\)\./);
    expect(output.stdout).toMatch(/"players" must be a whole number/);
    expect((await bob.sync()).room).toMatchObject({
      options: { jumpIn: true, handSize: 3 },
      timer: 20_000,
      pace: 0,
      seats: [{}, {}, {}, { bot: 'hard' }],
    });
    expect(eve.received.at(-1).message.error).toBe('removed');
    await bob.expectOk('leave');
    expect(await ended).toMatchObject({ status: 0, stderr: '' });
  });
});

describe('huebox join', () => {
  it('plays a whole game from piped input, and saves it to past games', async () => {
    const server = await roomServer();
    const [ada] = await server.gather(['Ada'], { options: { players: 2, handSize: 3 } });
    const home = scratchFolder();
    const joined = huebox(['join', `${server.url}/#/room/${ada.room.code}`], { home, input: '1\n'.repeat(200) });
    await expect.poll(() => ada.seats).toEqual(['Ada', 'Player']);
    await ada.expectOk('start', { gameNumber: 0 });
    while (ada.table.turn !== null) {
      await playUntil(server.clock, [ada], () => ada.table.turn !== 0);
      await expect.poll(() => ada.table.turn, { interval: 2 }).not.toBe(1);
    }
    const { status, stdout } = await joined;
    expect([status, stdout]).toEqual([0, expect.stringContaining('Ada can start another game.')]);
    const { stdout: report } = await huebox(['replay', '--json', `${home}/games/${ada.table.record.id}.json`]);
    expect(JSON.parse(report).over).toBe(true);
  });

  it('lets a spectator watch and react, and reports their removal', async () => {
    const server = await roomServer();
    const [ada] = await server.begin(['Ada'], { timer: 600_000 });
    const terminal = openTerminal(['join', `${server.url}/#/room/${ada.room.code}`, '--spectate', '--name', 'Cy']);
    await terminal.sees(/\d+ s left/);
    terminal.press('r');
    await terminal.sees(/Cy +you, watching/);
    terminal.press('2');
    await terminal.sees('Cy: Ouch!');
    await ada.expectOk('remove', { member: (await ada.sync()).room.spectators[0].member });
    expect((await terminal.ended).status).toBe(1);
    expect(terminal.text()).toContain('huebox: The host has removed you from this room.');
  });

  it('names the cause where there is no server or no such room', async () => {
    const [{ port }, { url }] = [await balancer(() => []), await roomServer()];
    const results = await Promise.all(
      [`127.0.0.1:${port}`, url].map((base) => huebox(['join', `${base}/#/room/BCDFGH`])),
    );
    expect(results).toMatchObject([
      { status: 1, stderr: expect.stringMatching(/^huebox: No room server answers at .*\n$/) },
      { status: 1, stderr: expect.stringMatching(/^huebox: There is no room BCDFGH here/) },
    ]);
  });
});
