import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { describe, expect, it, onTestFinished } from 'vitest';
import { expectAccessible, hasChromium, newPage } from '../support/browser.ts';
import { PHONE } from '../support/chromium.ts';
import { ROOT, scratchFolder } from '../support/huebox.ts';
import { playCardsToTheEnd } from '../support/playing.ts';
import { Player } from '../support/rooms.ts';
import { balancer, served } from '../support/servers.ts';
import { openTerminal } from '../support/terminal.ts';

/** Maps a host name to loopback, so that the page is not a secure context, as on a home network. */
const HOME_NETWORK = {
  flags: ['--host-resolver-rules=MAP den.test 127.0.0.1', '--no-proxy-server'],
  expected: /^http:\/\/den\.test:\d+\/\S*$/,
};

const button = (page, name) => page.getByRole('button', { name, exact: true });
const handOf = (page) =>
  page.locator('.hand [data-card]').evaluateAll((cards) => cards.map(({ dataset }) => dataset.card));

/** Plays the first playable card, or draws, until the game is over. */
async function playByTouch(page) {
  const choice = page.locator('.hand .playable, .actions button, .result');
  while (true) {
    await choice.first().waitFor();
    if (await page.locator('.result').count()) return;
    await choice.first().evaluateAll(([first]) => first?.click());
  }
}

/** Letters as a Japanese input method types them. */
function fullWidth(text: string) {
  return text.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
}

describe.skipIf(!hasChromium)('in a browser', () => {
  it('a terminal, a phone and a computer play one game to its end, with a reload and a rejoin', async () => {
    const { port, url } = await served();
    const page = await newPage({ ...PHONE, ...HOME_NETWORK });
    await page.goto(`http://den.test:${port}/`);
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await page.getByRole('link', { name: /with friends/i }).click();
    await page.getByLabel('Your name').fill('Ada');
    await expectAccessible(page);
    await button(page, 'Create a room').click();
    await page.getByRole('img', { name: 'The link as a QR code' }).waitFor();
    await page.getByText('it may sleep').waitFor();
    const link = await page.getByLabel('Link', { exact: true }).inputValue();
    expect(link).toBe(page.url());

    const home = scratchFolder();
    const joining = ['join', `${url}/${new URL(link).hash}`, '--name', 'Bob'];
    let terminal = openTerminal(joining, { home });
    await terminal.sees('Waiting for Ada');
    await page.getByLabel('Players').fill('3');
    await page.getByLabel('Players').blur();
    await page.getByLabel('Pace').fill('0');
    await terminal.sees(/Players +3[\s\S]*Pace +0 ms/);
    await expectAccessible(page);
    await button(page, 'Start').click();
    await terminal.sees('7 cards');

    await page.locator('.hand').waitFor();
    const hand = await handOf(page);
    await page.reload();
    await expect.poll(() => handOf(page)).toEqual(hand);
    await expectAccessible(page);
    const played = playByTouch(page);
    await terminal.sees('Your turn');
    await terminal.kill();
    await page.getByText('away').waitFor();
    terminal = openTerminal(joining, { home });
    await Promise.all([played, playCardsToTheEnd(terminal, 'Ada can start another game.')]);

    const storedRecord = () =>
      page.evaluate(() => Object.entries(localStorage).find(([key]) => key.includes('games/'))?.[1]);
    await expect.poll(storedRecord).toBeDefined();
    const { date: _, ownSeat, ...record } = JSON.parse(await storedRecord());
    await expect
      .poll(() => JSON.parse(readFileSync(join(home, 'games', `${record.id}.json`), 'utf8')))
      .toMatchObject({ ...record, ownSeat: ownSeat + 1 });
    expect(record.seats).toEqual([{ name: 'Ada' }, { name: 'Bob' }, { name: 'Coral', bot: 'easy' }]);
    await expectAccessible(page);
    await button(page, 'Lobby').click();
    await terminal.sees('Waiting for Ada');
  });

  it('a guest joins by code, sees names as text, reacts, reconnects, and sees a notice when removed', async () => {
    const server = await served();
    let targets = [{ port: server.port }];
    const front = await balancer(() => targets);
    const host = new Player(server.url);
    const { code } = await host.expectOk('create', { token: host.token, name: '<img src=x>' });
    // The browser itself reports each attempt to reconnect that fails.
    const page = await newPage({ expected: /^WebSocket connection to .* failed/ });
    await page.goto(`http://127.0.0.1:${front.port}/#/online`);
    await page.getByLabel('Its code or link').fill('nonsense');
    await button(page, 'Join').click();
    await page.getByText('is not a room code').waitFor();
    await page.getByLabel('Its code or link').fill(fullWidth(code.toLowerCase()));
    await button(page, 'Join').click();
    await button(page, 'Just watch').click();
    await page.getByText('Type your name first.').waitFor();
    await page.getByLabel('Your name').fill('Cy');
    await button(page, 'Just watch').click();
    await page.getByText('Waiting for <img src=x> to start the game.').waitFor();
    await host.expectOk('arrange', { options: { preset: 'party' }, timer: 600_000 });
    await page.getByRole('heading', { name: 'Party rules' }).waitFor();
    await expectAccessible(page);
    await button(page, 'Take seat 4').click();
    await expect.poll(() => host.seats[3]).toBe('Cy');

    await host.expectOk('start', { gameNumber: 0 });
    await page.getByRole('timer').waitFor();
    await button(page, 'React').click();
    await button(page, 'Wow!').click();
    await expect.poll(() => host.received.map(({ message }) => message.reaction)).toContain('wow');
    targets = [];
    front.cut();
    await page.getByText('Reconnecting').waitFor();
    targets = [{ port: server.port }];
    await page.getByText('Reconnecting').waitFor({ state: 'detached' });
    await button(page, 'Room').click();
    await expectAccessible(page);
    await host.expectOk('remove', { member: host.room.seats[3].member });
    await page.getByText('The host has removed you from this room.').waitFor();
  });

  it('a static host says that it has no rooms', async () => {
    const site = createServer(sirv(join(ROOT, 'dist'))).listen(0, '127.0.0.1');
    onTestFinished(() => site.close().closeAllConnections());
    await once(site, 'listening');
    const page = await newPage();
    await page.goto(`http://127.0.0.1:${site.address().port}/web/#/room/BCDFGH`);
    await page.getByRole('heading', { name: 'This site has no rooms' }).waitFor();
    await expectAccessible(page);
  });
});
