import { describe, expect, it } from 'vitest';
import { LastCardControls } from '../../src/ui/shared/last-card/controls.ts';
import { hasChromium, newPage } from '../support/browser.ts';
import { enterRoom } from '../support/online-profile.ts';
import { Player, roomServer } from '../support/rooms.ts';
import { balancer, served } from '../support/servers.ts';

/** A link to the server that a test can take down. */
async function linkTo({ port }) {
  let targets = [{ port }];
  const front = await balancer(() => targets);
  const setUp = (isUp: boolean) => {
    targets = isUp ? [{ port }] : [];
    if (!isUp) front.cut();
  };
  return { front, setUp, url: `http://127.0.0.1:${front.port}` };
}

async function game() {
  const link = await linkTo(await roomServer());
  const client = await enterRoom({ server: link.url, name: 'Ada', roomSettings: {} });
  await client.start();
  return { ...link, client, move: () => client.table.move(client.table.snapshot.legal[0]) };
}

it('the first move after a sleep is made once the room is entered again', async () => {
  const { client, move } = await game();
  // On waking, the clock has jumped past the next ping, and no timer has yet noticed.
  const { now } = Date;
  Date.now = () => now() + 60_000;
  const moved = move();
  Date.now = now;
  await moved;
  expect(client.table.snapshot.position).toBe(1);
});

it('a press on a dead link is answered with a notice, and counts when the link is back', async () => {
  const { client, front, move } = await game();
  const texts = [];
  client.subscribe((fresh) => texts.push(...fresh));
  front.dropsReplies = true;
  const moved = move();
  await expect.poll(() => texts).toContain('The server has not answered yet. Still trying…');
  front.cut();
  front.dropsReplies = false;
  await moved;
  expect([client.table.snapshot.position, client.notices.filter(({ tone }) => tone === 'refusal')]).toEqual([1, []]);
});

it('a press that is refused while the connection is lost leaves no message after the return', async () => {
  const { client, setUp } = await game();
  const controls = new LastCardControls(client.table, client.profile.platform.clock);
  setUp(false);
  await expect.poll(() => client.isConnected).toBe(false);
  controls.draw();
  await expect.poll(() => controls.feedback?.text).toMatch(/connection to the server is lost/);
  setUp(true);
  await expect.poll(() => client.isConnected).toBe(true);
  expect(controls.feedback).toBeNull();
});

describe.skipIf(!hasChromium)('a reload while the server is down', () => {
  it.each([
    ['its own server', () => '', 'The server cannot be reached'],
    ['a server that the address names', (url) => `?server=${url}`, 'No room server answers'],
  ])('keeps trying %s, and returns to the seat', async (_, query, cause) => {
    const server = await served();
    const { url, setUp } = await linkTo(server);
    const host = new Player(server.url);
    const { code } = await host.expectOk('create', { token: host.token, name: 'Ada' });
    const page = await newPage({ expected: /^WebSocket connection to .* failed|^Failed to load resource/ });
    // Stands in for the service worker, which keeps the app's files.
    await page.route(
      ({ pathname }) => pathname !== '/healthz',
      async (route) => {
        const response = await fetch(route.request().url().replace(url, server.url));
        await route.fulfill({ contentType: response.headers.get('content-type'), body: await response.text() });
      },
    );
    // Chromium counts a page that it did not fetch as public, and keeps it from loopback.
    await page
      .context()
      .grantPermissions(['local-network-access'])
      .catch(() => {});
    await page.goto(`${url}/#/room/${code}${query(url)}`);
    await page.getByLabel('Your name').fill('Bob');
    await page.getByRole('button', { name: 'Join', exact: true }).click();
    await page.getByText('Waiting for Ada').waitFor();
    setUp(false);
    await page.reload();
    await page.getByText(cause).waitFor();
    setUp(true);
    await page.getByText('Waiting for Ada').waitFor();
    expect((await host.sync()).seats.filter((name) => name.startsWith('Bob'))).toEqual(['Bob']);
  });
});
