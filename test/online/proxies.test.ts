import { describe, expect, it } from 'vitest';
import { hasChromium, newPage } from '../support/browser.ts';
import { blocksIn } from '../support/docs.ts';
import { huebox, start } from '../support/huebox.ts';
import { findProgram } from '../support/programs.ts';
import { caddy, certificate, nginx } from '../support/proxies.ts';
import { Player } from '../support/rooms.ts';
import { served } from '../support/servers.ts';

const FAILED_REQUEST = /^WebSocket connection to .* failed|^Failed to load resource/;

/** A server behind the manual's nginx settings, after `change`. */
async function behindNginx(change = (settings: string) => settings, flags: string[] = []) {
  const server = await served(['--proxies', '1', ...flags]);
  const [settings] = blocksIn('docs/hosting.md', 'nginx');
  return { server, url: `${await nginx(change(settings).replace(':4837', `:${server.port}`))}/huebox` };
}

async function createRoom(address: string, options = {}) {
  const page = await newPage(options);
  await page.goto(`${address}#/online`);
  await page.getByLabel('Your name').fill('Ada');
  await page.getByRole('button', { name: 'Create a room' }).click();
  return page;
}

const invitationOn = (page) => page.getByLabel('Link', { exact: true }).inputValue();

async function expectToJoin(link: string, env = {}) {
  const { output } = start(['join', link, '--name', 'Bob'], { env });
  await expect.poll(() => output.stdout + output.stderr).toContain('Ada');
}

describe.skipIf(!hasChromium || !findProgram('nginx'))('behind nginx', () => {
  it("a browser and a terminal share a room with the manual's settings", async () => {
    const { url } = await behindNginx();
    const link = await invitationOn(await createRoom(`${url}/`));
    expect(link).toMatch(`${url}/#/room/`);
    await expectToJoin(link);
  });

  it('the path may be left on, with --base-path', async () => {
    const { url } = await behindNginx((settings) => settings.replace('4837/', '4837'), ['--base-path', '/huebox']);
    await expectToJoin(await invitationOn(await createRoom(`${url}/`)));
  });

  it('a path that is stripped opens without its last slash', async () => {
    const { url } = await behindNginx((settings) => settings.replace('/huebox/', '/huebox'));
    // The browser may ask ahead for files, before the page has added the slash.
    const page = await createRoom(url, { expected: /^Failed to load resource.*404|^Refused to apply style/ });
    expect(await invitationOn(page)).toMatch(`${url}/#/room/`);
  });

  it('a rewritten Host is named to the player and in the log', async () => {
    const { server, url } = await behindNginx((settings) => settings.replace(/.* Host .*/, ''));
    const page = await createRoom(`${url}/`, { expected: FAILED_REQUEST });
    await page.getByText('a proxy in front of it changes the Host header').waitFor();
    await expect.poll(() => server.output.stderr).toContain('pass on the Host header');
  });

  it('WebSockets that are not passed on are named to both kinds of player, and once in the log', async () => {
    const { server, url } = await behindNginx((settings) => settings.replace(/.* (Upgrade|Connection) .*/g, ''));
    const page = await createRoom(`${url}/`, { expected: FAILED_REQUEST });
    await page.getByText('a WebSocket does not get through').waitFor();
    expect(await huebox(['join', `${url}/#/room/BCDFGH`, '--name', 'Bob'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('a WebSocket does not get through'),
    });
    expect(server.output.stderr.match(/pass on the Upgrade and Connection headers/g)).toHaveLength(1);
  });
});

describe.skipIf(!hasChromium || !findProgram('caddy') || !findProgram('openssl'))('behind Caddy, on HTTPS', () => {
  it('a browser and a terminal share a room', async () => {
    const files = certificate();
    const url = await caddy((await served(['--proxies', '1'])).port, files);
    const page = await createRoom(`${url}/`, { ignoreHTTPSErrors: true, expected: /^https:\/\/127\.0\.0\.1:/ });
    await expectToJoin(await invitationOn(page), { NODE_EXTRA_CA_CERTS: files.cert });
  });

  it('join names a certificate that is not trusted, and a server that has none', async () => {
    const server = await served();
    const ada = new Player(server.url);
    const { code } = await ada.expectOk('create', { token: ada.token, name: 'Ada' });
    const errorAt = async (url: string) => (await huebox(['join', `${url}/#/room/${code}`, '--name', 'Bob'])).stderr;
    expect(await errorAt(await caddy(server.port, certificate()))).toMatch(/is not trusted: self.signed certificate/);
    expect(await errorAt(`https://127.0.0.1:${server.port}`)).toContain('begin the link with http://');
  });
});
