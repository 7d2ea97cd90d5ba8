import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { button, confirm, press } from '../browser/player.ts';
import { expectAccessible, hasChromium, newPage } from '../support/browser.ts';
import { PHONE } from '../support/chromium.ts';
import { huebox, scratchFolder } from '../support/huebox.ts';
import { Player } from '../support/rooms.ts';
import { served } from '../support/servers.ts';
import { openTerminal } from '../support/terminal.ts';

const ONE_MOVE_DUEL = { game: 'colour-match', options: { preset: 'duel', moves: 1 }, hints: true };

const HOST = ['host', '--port', '0', '--host', '127.0.0.1', '--name', 'Ada'];

/** Whether anything that one selector finds lies over anything that the other finds. */
function overlaps(page: Page, first: string, second: string) {
  return page.evaluate(
    (selectors) => {
      const [ones, others] = selectors.map((selector) =>
        [...document.querySelectorAll(selector)].map((one) => one.getBoundingClientRect()),
      );
      return ones.some((a) =>
        others.some((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom),
      );
    },
    [first, second],
  );
}

async function hostedBy(name: string, settings = {}, flags: string[] = []) {
  const { url } = await served(flags);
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
  await page.getByText('The room is open again').waitFor();
  expect(await overlaps(page, '.toasts p:not(.visually-hidden)', '.seat, .bubble, .piles')).toBe(false);
  await page.getByText('This link works only on this computer').waitFor();
  expect(await page.locator('.qr-code').count()).toBe(0);
});

it.skipIf(!hasChromium)('a television names the rules, and shows the QR code of a public address', async () => {
  const { url, code } = await hostedBy('Ada', { options: { preset: 'party', handSize: 3 } }, [
    '--public-url',
    'https://games.test',
  ]);
  const page = await newPage();
  await page.goto(`${url}/#/table/${code}`);
  await page.getByRole('img', { name: 'The link as a QR code' }).waitFor();
  expect(await page.locator('.waiting').textContent()).toContain('Party, hand size 3');
});

it.skipIf(!hasChromium)(
  "on a small phone, a watcher's reaction, the reaction buttons and a duel's faces hide nothing",
  async () => {
    const { host, url, code, link } = await hostedBy('Ada');
    const page = await joinByPhone(link, 'Bob');
    await page.setViewportSize({ width: 320, height: 568 });
    await page.getByText('Waiting for Ada').waitFor();
    await host.expectOk('start', { gameNumber: 0 });
    await button(page, 'React').click();
    const overflow = await page.locator('.reactions').evaluate((list) => list.scrollWidth - list.clientWidth);
    expect(overflow).toBe(0);
    await page.keyboard.press('Escape');
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 5000);
    const cy = new Player(url);
    await cy.expectOk('enter', { code, token: cy.token, name: 'Cy' });
    await cy.expectOk('react', { reaction: 'wow' });
    await page.getByText('Cy: Wow!').waitFor();
    expect(await overlaps(page, '.toasts p', '.seat, .piles')).toBe(false);
    await page.clock.resume();
    await host.expectOk('end', { gameNumber: 1 });
    await host.expectOk('arrange', { game: 'colour-match' });
    await host.expectOk('start', { gameNumber: (await host.sync()).room.gameNumber });
    await page.locator('.duel-seat .face').first().waitFor();
    expect(await overlaps(page, '.duel-seat .face', '.next-colour')).toBe(false);
  },
);

it.skipIf(!hasChromium)(
  'a host chooses a rule set in the lobby, and finds it again after trying the other game',
  async () => {
    const { url } = await served();
    const page = await newPage(PHONE);
    await page.goto(`${url}/#/rules/last-card?name=Ours&preset=party&rule=handSize%3D3&rule=players%3D6`);
    await button(page, 'Keep these rules').click();
    await button(page, 'Start').waitFor();
    await page.goto(`${url}/#/online`);
    await page.getByLabel('Your name').fill('Ada');
    await button(page, 'Create a room').click();
    await page.getByRole('radio', { name: /^Ours/ }).check();
    const bob = new Player(url);
    await bob.expectOk('enter', { code: page.url().split('/').at(-1), token: bob.token, name: 'Bob' });
    const ours = { preset: 'party', handSize: 3, players: 4 };
    await expect.poll(() => bob.room.options).toMatchObject(ours);
    await page.getByRole('radio', { name: /^Colour Match/ }).check();
    await expect.poll(() => bob.room.game).toBe('colour-match');
    expect(await page.getByRole('radio', { name: /^Daily/ }).count()).toBe(0);
    await page.getByRole('radio', { name: /^Last Card/ }).check();
    await expect.poll(() => bob.room.options).toMatchObject(ours);
    expect(await page.getByRole('radio', { name: /^Ours/ }).isChecked()).toBe(true);

    await button(page, 'Remove Bob').click();
    await confirm(page, 'Remove');
    await button(page, 'Readmit').click();
    await page.getByText('Bob can come back by the link.').waitFor();
  },
);

it.each([
  [['--preset', 'duel', '--rule', 'players=3'], 3],
  [['--preset', 'easy'], 2],
])('a room that is hosted with a rule set of %j has %i seats', async (flags, seats) => {
  const home = scratchFolder();
  await huebox(['rules', 'colour-match', '--save', 'Ours', ...flags], { home });
  const terminal = openTerminal([...HOST, '--game', 'colour-match', '--preset', 'ours'], { home });
  expect(await terminal.sees('Enter start')).toMatch(new RegExp(`Players +${seats} `));
});

it("a terminal's lobby has a heading over the basic rules, and does not offer the daily preset", async () => {
  const terminal = openTerminal([...HOST, '--game', 'colour-match'], { rows: 30 });
  expect(await terminal.sees('Enter start')).toMatch(/Lock the room.*\n +- Rules /);
  terminal.press('down', 'left');
  await terminal.sees(/Preset +< hard >/);
});

it.each([
  ['last-card', { players: 4 }, /:-\) Ada +▊7/, /Ada.*\n.*Good game!/],
  ['last-card', { players: 10 }, /:-\) Ada +▊7/, /Ada +Good game!/],
  ['colour-match', { preset: 'duel' }, /:-\) Ada +0 /, /Ada +:-\) Good game!/],
])(
  'a small terminal shows a face and a reaction at their seat in %s with %j',
  async (game, options, face, reaction) => {
    const { host, link } = await hostedBy('Ada', { game, options });
    await host.expectOk('face', { face: 0 });
    const terminal = openTerminal(['join', link, '--name', 'Bob'], { cols: 60, rows: 18 });
    await terminal.sees('Waiting for Ada');
    await host.expectOk('start', { gameNumber: 0 });
    await terminal.sees(face);
    await host.expectOk('react', { reaction: 'thanks' });
    // The title bar gives the reaction too.
    await terminal.sees((screen) => reaction.test(screen.slice(screen.indexOf('\n'))));
  },
);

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
  const terminal = openTerminal(HOST, {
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
