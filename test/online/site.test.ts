import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { createServer as createTlsServer } from 'node:tls';
import sirv from 'sirv';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { listen, PortInUseError } from '../../src/online/server/listen.ts';
import { expectAccessible, hasChromium, newPage } from '../support/browser.ts';
import { huebox, ROOT, start } from '../support/huebox.ts';
import { enterRoom } from '../support/online-profile.ts';
import { findProgram } from '../support/programs.ts';
import { certificate } from '../support/proxies.ts';
import { Player } from '../support/rooms.ts';
import { hasRedis, redisServer, served } from '../support/servers.ts';

const WEB = join(ROOT, 'dist', 'web');

async function portOf(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections?.());
  return server.address().port;
}

function isAcceptedFrom(url: string, Origin: string) {
  const { socket } = new Player(url, { extraHeaders: { Origin } });
  return new Promise((resolve) => socket.on('connect', () => resolve(true)).on('connect_error', () => resolve(false)));
}

it('--public-url is in invitations and link previews, and its pages are accepted whatever the Host', async () => {
  const { url } = await served(['--public-url', ' HTTPS://Games.Example/play/ ']);
  const client = await enterRoom({ server: url, name: 'Ada', roomSettings: {} });
  expect(client.link).toBe(`https://games.example/play/#/room/${client.room.code}`);
  const page = await (await fetch(url)).text();
  expect(page).toContain('<meta property="og:image" content="https://games.example/play/icon.png">');
  expect(page).toContain('<meta property="og:title" content="Huebox">');
  expect(await isAcceptedFrom(url, 'https://games.example')).toBe(true);
  expect(await isAcceptedFrom(url, 'http://games.example')).toBe(false);
});

it('--base-path moves the app and the rooms, and leaves the health check at both places', async () => {
  const { url, output } = await served(['--base-path', 'games/huebox/']);
  expect(output.stdout).toContain(`${url}/games/huebox\n`);
  for (const path of ['', '/games/huebox']) expect((await fetch(url + path)).url).toBe(`${url}/games/huebox/`);
  const paths = ['/healthz', '/games/huebox/healthz', '/games/huebox/icon.svg', '/icon.svg', '/games/hueboxes/'];
  expect(await Promise.all(paths.map(async (path) => (await fetch(url + path)).status))).toEqual([
    200, 200, 200, 404, 404,
  ]);
  expect((await enterRoom({ server: `${url}/games/huebox`, name: 'Ada', roomSettings: {} })).isHost).toBe(true);
});

it('--allow-origin accepts each origin that it names, and no other', async () => {
  const { url } = await served([
    '--allow-origin',
    'https://One.example/app/',
    '--allow-origin',
    'http://two.example:81',
  ]);
  const origins = { 'https://one.example': true, 'http://two.example:81': true, 'http://two.example': false };
  for (const [origin, isAllowed] of Object.entries(origins)) {
    expect(await isAcceptedFrom(url, origin)).toBe(isAllowed);
    const { headers } = await fetch(`${url}/healthz`, { headers: { origin } });
    expect(headers.get('access-control-allow-origin')).toBe(isAllowed ? origin : null);
  }
});

it.each([
  ['--public-url', 'ftp://games.example'],
  ['--base-path', '/a/../b'],
  ['--base-path', 'https://games.example/a'],
  ['--allow-origin', '*'],
])('refuses %s %s', async (flag, value) => {
  expect(await huebox(['serve', '--port', '0', flag, value])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`${flag} must be`),
  });
});

it('sends the app in the compression that a client asks for', async () => {
  const { url } = await served();
  const [script] = /assets\/[\w-]+\.js/.exec(await (await fetch(url)).text());
  for (const encoding of ['br', 'gzip', 'identity']) {
    const response = await fetch(`${url}/${script}`, { headers: { 'accept-encoding': encoding } });
    expect(response.headers.get('content-encoding') ?? 'identity').toBe(encoding);
    expect(response.headers.get('content-type')).toContain('javascript');
    expect(await response.text()).toBe(readFileSync(join(WEB, script), 'utf8'));
  }
});

it('goes on serving when the reader of its log has gone', async () => {
  const { url, child, health } = await served();
  await once(child.stderr.destroy(), 'close');
  for (const player of [new Player(url), new Player(url)])
    await player.expectOk('create', { token: player.token, name: 'Ada' });
  expect((await health()).rooms).toBe(2);
});

it('on macOS and Windows, takes no port that answers on loopback, though binding it would succeed', async () => {
  const port = await portOf(createServer());
  const platform = Object.getOwnPropertyDescriptor(process, 'platform');
  Object.defineProperty(process, 'platform', { value: 'darwin' });
  onTestFinished(() => void Object.defineProperty(process, 'platform', platform));
  const server = { listen: vi.fn() };
  await expect(listen(server, port, '0.0.0.0')).rejects.toThrow(PortInUseError);
  expect(server.listen).not.toHaveBeenCalled();
});

it.skipIf(!hasRedis || !findProgram('openssl'))('reads HUEBOX_REDIS_URL, and sends a TLS server name', async () => {
  const redisPort = Number(new URL((await redisServer()).url).port);
  const { cert, key } = certificate();
  const names = new Set();
  const front = createTlsServer({ cert: readFileSync(cert), key: readFileSync(key) }, (client) => {
    names.add(client.servername);
    const redis = connect(redisPort, '127.0.0.1');
    for (const socket of [client, redis]) socket.on('error', () => {});
    client.pipe(redis).pipe(client);
  });
  const env = { HUEBOX_REDIS_URL: `rediss://localhost:${await portOf(front)}`, NODE_EXTRA_CA_CERTS: cert };
  const ada = new Player((await served([], { env })).url);
  await ada.expectOk('create', { token: ada.token, name: 'Ada' });
  expect([...names]).toEqual(['localhost']);
  const { status, stderr } = await huebox(['serve', '--port', '0'], { env: { HUEBOX_REDIS_URL: 'hunter2' } });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^huebox: HUEBOX_REDIS_URL must be(?!.*hunter2)/)]);
});

describe.skipIf(!hasChromium)('the app on a static host', () => {
  const staticSite = async () => `http://127.0.0.1:${await portOf(createServer(sirv(join(ROOT, 'dist'))))}`;

  async function giveServer(page, address: string) {
    await page.getByLabel("The server's address").fill(address);
    await page.getByRole('button', { name: 'Use this server' }).click();
  }

  it('is given a server once, and its invitations carry that to a browser and a terminal', async () => {
    const site = await staticSite();
    const { port } = await served(['--allow-origin', site]);
    const page = await newPage();
    await page.goto(`${site}/web/#/online`);
    await giveServer(page, ` 127.0.0.1:${port}/ `);
    await page.getByLabel('Your name').waitFor();
    await page.reload();
    await page.getByLabel('Your name').fill('Ada');
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Create a room' }).click();
    const link = await page.getByLabel('Link', { exact: true }).inputValue();
    expect(link).toMatch(`${site}/web/#/room/`);

    const guest = await newPage();
    await guest.goto(link);
    await guest.getByLabel('Your name').fill('Bob');
    await guest.getByRole('button', { name: 'Join', exact: true }).click();
    await guest.getByText('Waiting for Ada').waitFor();
    const { output } = start(['join', link, '--name', 'Cy']);
    await expect.poll(() => output.stdout).toContain('Bob');
  });

  it('says which flag a server lacks', async () => {
    const site = await staticSite();
    const page = await newPage({ expected: /CORS|^Failed to load resource/ });
    await page.goto(`${site}/web/#/online`);
    await giveServer(page, (await served()).url);
    await page.getByText(`--allow-origin ${site}`).waitFor();
  });
});
