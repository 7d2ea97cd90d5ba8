import { expect, it } from 'vitest';
import { button, confirm, press } from '../browser/player.ts';
import { expectAccessible, hasChromium, newPage } from '../support/browser.ts';
import { PHONE } from '../support/chromium.ts';
import { Player } from '../support/rooms.ts';
import { served } from '../support/servers.ts';
import { openTerminal } from '../support/terminal.ts';

const ONE_MOVE_DUEL = { game: 'colour-match', options: { preset: 'duel', moves: 1 }, hints: true };

async function hostedBy(name: string, settings = {}) {
  const { url } = await served();
  const host = new Player(url);
  const { code } = await host.expectOk('create', { token: host.token, name, ...settings });
  return { host, url, code, link: `${url}/#/room/${code}` };
}

async function joinByPhone(link: string, name: string) {
  const page = await newPage(PHONE);
  await page.goto(link);
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join').click();
  return page;
}

it.skipIf(!hasChromium)(
  "a phone picks a face, takes a hint, and finds the tally and its own seat's replay",
  async () => {
    const { host, link, url } = await hostedBy('Ada', ONE_MOVE_DUEL);
    const page = await joinByPhone(link, 'Bob');
    await button(page, 'Change your name and face').click();
    await button(page, 'Face 5').click();
    await expect.poll(() => host.room.seats[1].face).toBe(4);
    await expectAccessible(page);
    await button(page, 'Done').click();
    await host.expectOk('start', { gameNumber: 0 });
    await host.move('0 power a1');
    await page.getByText('Your turn.').waitFor();
    await page.keyboard.press('h');
    await page.locator('.status-line .hint', { hasText: 'points' }).waitFor();
    expect((await host.sync()).room.hintsUsed).toEqual([0, 1]);
    await page.keyboard.press('Space');
    await page.getByText(/Wins after 1 game: /).waitFor();
    await press(page, 'touch', 'Share');
    expect(await page.getByLabel('The tally, to share').inputValue()).toMatch(/Ada: \d wins?, [\d,]+ points/);
    const stored = () =>
      page.evaluate((id) => JSON.parse(localStorage.getItem(`huebox/games/${id}`))?.ownSeat, host.table.record.id);
    await expect.poll(stored).toBe(1);
    await page.goto(`${url}/#/games`);
    await page.getByText(/in a room, duel/i).waitFor();
  },
);

it.skipIf(!hasChromium)('a television shows the code, no hand, and each reaction at its own seat', async () => {
  const { host, url, code } = await hostedBy('Ada');
  const bob = new Player(url);
  await bob.expectOk('enter', { code, token: bob.token, name: 'Bob' });
  const page = await newPage();
  await page.clock.install();
  await page.goto(`${url}/#/table/${code}`);
  await page.getByText('Waiting for Ada').waitFor();
  await expectAccessible(page);
  await host.expectOk('lock', { locked: true });
  await host.expectOk('start', { gameNumber: 0 });
  await page.reload();
  await page.locator('.card-table').waitFor();
  expect(await page.locator('.hand').isVisible()).toBe(false);
  // Reactions go after a time, so the page's clock stands still.
  await page.clock.pauseAt(Date.now() + 5000);
  await host.expectOk('react', { reaction: 'wow' });
  await bob.expectOk('react', { reaction: 'ouch' });
  await expect.poll(() => page.locator('.seat .bubble').count()).toBe(2);
  expect(await page.locator('[data-seat="1"] .bubble').textContent()).toBe('Ouch!');
  await host.expectOk('lock', { locked: false });
  await page.getByRole('img', { name: 'The link as a QR code' }).waitFor();
});

it.skipIf(!hasChromium)(
  'a latecomer is told when they play; removed, they come back by the link; as host they end the game',
  async () => {
    const { host, link } = await hostedBy('Ada');
    await host.expectOk('start', { gameNumber: 0 });
    const page = await joinByPhone(link, 'Bob');
    await page.locator('.seat-request').getByText('You play in the next game').waitFor();
    await host.expectOk('remove', { member: (await host.sync()).room.spectators[0].member });
    await page.getByText('The host has removed you').waitFor();
    await page.reload();
    await page.locator('.seat-request').waitFor();
    await host.expectOk('leave');
    await button(page, 'Room').click();
    await button(page, 'End the game').click();
    await confirm(page, 'Cancel');
    await button(page, 'End the game').click();
    await button(page, 'End the game').last().click();
    await button(page, 'Shuffle seats').waitFor();
    await expectAccessible(page);
  },
);

it('a terminal host moves a seat up, changes its face, locks the room and ends a game', async () => {
  const terminal = openTerminal(['host', '--port', '0', '--host', '127.0.0.1', '--name', 'Ada'], {
    cols: 60,
    rows: 18,
    holdsComputers: true,
  });
  await terminal.click('2. Jasper');
  await terminal.sees('u move up');
  terminal.press('u');
  await terminal.sees(/> 1\. Jasper[\s\S]*2\. Ada/);
  terminal.press('down');
  const face = /2\. Ada +(\S{3})/.exec(await terminal.sees('f face'))[1];
  terminal.press('f');
  await terminal.sees((screen) => !screen.includes(`${face} you`));
  terminal.press('enter');
  await terminal.sees('r room');
  terminal.press('r', 'k');
  await terminal.sees('k unlock');
  terminal.press('e', 'y');
  expect(await terminal.sees('Enter start')).toContain('1. Jasper');
});
