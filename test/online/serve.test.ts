import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { startServer } from '../../src/online/server/server.ts';
import { huebox, scratchFolder } from '../support/huebox.ts';
import { Player } from '../support/rooms.ts';
import { balancer, hasRedis, redisServer, served } from '../support/servers.ts';

const logOf = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Unlike `fetch`, this sends the path as it is. */
async function statusOf(port: number, path: string) {
  const [response] = await once(get({ host: '127.0.0.1', port, path, agent: false }), 'response');
  return response.resume().statusCode;
}

describe('huebox serve', () => {
  it('serves the app to this machine under a content security policy, and no file outside it', async () => {
    const { url, port, output, health } = await served();
    expect(output.stdout).toBe(`Huebox is at http://127.0.0.1:${port}\n`);
    expect(await health()).toEqual({ app: 'huebox', protocol: 1, store: 'ok', rooms: 0, connections: 0 });
    const page = await fetch(url);
    expect(await page.text()).toContain('<title>Huebox</title>');
    expect(page.headers.get('content-security-policy')).toMatch(/^default-src 'self'.*frame-ancestors 'none'/);
    const outside = [
      '/../huebox.cjs',
      '/%2e%2e/huebox.cjs',
      '/..%2fhuebox.cjs',
      '/..\\huebox.cjs',
      '/%00',
      '/%',
      '/socket.io/?EIO=4&transport=polling',
    ];
    for (const path of outside) expect([path, await statusOf(port, path)]).toEqual([path, 404]);
    expect(await huebox(['serve', '--port', String(port)])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/is in use/),
    });
  });

  it.skipIf(process.platform === 'win32')(
    'has hard computers play, logs no secret, stops on SIGTERM and resumes after a restart',
    async () => {
      const home = scratchFolder();
      const first = await served([], { home });
      const ada = new Player(first.url);
      const { code } = await ada.expectOk('create', {
        token: ada.token,
        name: 'Ada\nLovelace',
        pace: 0,
        options: { players: 2 },
      });
      await ada.expectOk('computer', { seat: 0, bot: 'hard' });
      await ada.expectOk('sit', { seat: 1 });
      await ada.expectOk('start', { gameNumber: 0 });
      await expect.poll(() => ada.table.turn).toBe(1);
      first.child.kill('SIGTERM');
      expect((await once(ada.socket, 'disconnect'))[0]).toBe('transport close');
      const { status, stderr } = await first.ended;
      expect(status).toBe(0);
      expect(logOf(stderr).map(({ msg }) => msg)).toEqual(['listening', 'room opened', 'game started', 'stopped']);
      expect(new Set(logOf(stderr).flatMap(Object.keys))).toEqual(
        new Set(['level', 'time', 'pid', 'hostname', 'msg', 'port', 'store', 'room', 'gameNumber']),
      );

      const back = new Player((await served([], { home })).url);
      await back.expectOk('enter', { code, token: ada.token });
      expect(back.table.view).toEqual(ada.table.view);
    },
  );

  it('serves the app where nothing can be stored, and says why there are no rooms', async () => {
    const home = join(scratchFolder(), 'file');
    writeFileSync(home, '');
    const { url, output, health } = await served([], { home });
    const player = new Player(url);
    expect((await player.ask('create', { token: player.token, name: 'Ada' })).error).toBe('unavailable');
    expect([(await fetch(url)).status, (await health()).store]).toEqual([200, 'away']);
    expect(logOf(output.stderr)[0]).toMatchObject({
      msg: 'store is away',
      cause: 'part of the path is a file, not a folder',
    });
  });

  it.skipIf(process.platform !== 'linux')('survives a full disk, and loses nothing that it acknowledged', async () => {
    const home = scratchFolder();
    const server = await served([], { home });
    const limitFiles = (size: string) => execFileSync('prlimit', [`--pid=${server.child.pid}`, `--fsize=${size}:`]);
    const ada = new Player(server.url);
    await ada.expectOk('create', { token: ada.token, name: 'Ada' });
    limitFiles('0');
    expect((await ada.ask('rename', { name: 'Lost' })).error).toBe('unavailable');
    expect([(await server.health()).store, ada.seats[0]]).toEqual(['away', 'Ada']);
    expect((await ada.ask('rename', { name: 'Lost again' })).error).toBe('unavailable');
    limitFiles('unlimited');
    await ada.expectOk('rename', { name: 'Kept' });
    expect([(await server.health()).store, ada.seats[0]]).toEqual(['ok', 'Kept']);
    await expect.poll(() => server.output.stderr).toContain('store is back');
    // lmdb's C code prints by itself, for the first write that fails.
    const [before, during] = server.output.stderr.split(/(?=^.*"store is away")/m);
    const log = logOf(before.replace(/^(Write error|mdb_).*\n/gm, '') + during);
    expect(log.map(({ msg }) => msg).filter((text) => text.startsWith('store'))).toEqual([
      'store is away',
      'store is back',
    ]);
  });

  it('reports a Redis that does not answer, and does not show its password', async () => {
    const { port } = await balancer(() => []);
    const { status, stdout, stderr } = await huebox([
      'serve',
      '--port',
      '0',
      '--redis',
      `redis://:hunter2@127.0.0.1:${port}`,
    ]);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/^huebox: Redis at 127\.0\.0\.1:\d+ cannot be used: .*\n$/);
    expect(stderr).not.toContain('hunter2');
  });

  it.skipIf(!hasRedis)('warns of a Redis that can lose moves', async () => {
    const { output } = await served(['--redis', (await redisServer([])).url]);
    await expect.poll(() => output.stderr).toContain('appendfsync always');
  });

  it.each([
    ['serve --redis localhost', /--redis must be an address/],
    ['serve --lan --host 127.0.0.1', /cannot be used with/],
    ['serve --port 70000', /--port must be/],
    ['serve --host=', /--host is empty/],
    ['host --seed x', /--seed/],
    ['host --rule players=11', /"players" must be/],
    ['join http://127.0.0.1/', /not a room's link/],
  ])('refuses %s as bad usage', async (line, reason) => {
    expect(await huebox(line.split(' '))).toMatchObject({ status: 2, stderr: expect.stringMatching(reason) });
  });
});

it('a server does not write to the data folder until the first WebSocket', async () => {
  const home = scratchFolder();
  vi.stubEnv('HUEBOX_HOME', home);
  const server = await startServer({ port: 0, host: '127.0.0.1' });
  onTestFinished(() => server.close().then(vi.unstubAllEnvs));
  await fetch(`${server.url}/healthz`);
  expect(existsSync(join(home, 'rooms'))).toBe(false);
  const player = new Player(server.url);
  await player.expectOk('create', { token: player.token, name: 'Ada' });
  expect(existsSync(join(home, 'rooms'))).toBe(true);
});
