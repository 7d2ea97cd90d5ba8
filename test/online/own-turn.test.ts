import { describe, expect, it } from 'vitest';
import { bestCell, button, paint } from '../browser/player.ts';
import { hasChromium, newPage } from '../support/browser.ts';
import { Player } from '../support/rooms.ts';
import { served } from '../support/servers.ts';
import { openTerminal } from '../support/terminal.ts';

/** Runs in the page. A headless browser has no motor, speaker or screen, so the requests for them are counted. */
function countRequests() {
  const counts = { vibrations: 0, locks: 0, chimeNotes: 0 };
  Object.assign(window, { counts });
  navigator.vibrate = () => ++counts.vibrations > 0;
  // Only the chime's notes ring for 0.7 s.
  let start = 0;
  OscillatorNode.prototype.start = (time) => {
    start = time;
  };
  OscillatorNode.prototype.stop = (time) => {
    if ((time - start).toFixed(2) === '0.70') counts.chimeNotes++;
  };
  navigator.wakeLock.request = async () => {
    counts.locks++;
    return { release: async () => counts.locks-- };
  };
}

async function hostPage() {
  const { url } = await served();
  const page = await newPage();
  await page.addInitScript(countRequests);
  await page.goto(`${url}/#/online`);
  await page.getByLabel('Your name').fill('Ada');
  await button(page, 'Create a room').click();
  return page;
}

describe.skipIf(!hasChromium)('in a room', () => {
  it('an update leaves the number that the host is typing alone', async () => {
    const page = await hostPage();
    await page.getByRole('radio', { name: 'Official' }).check();
    const target = page.getByRole('spinbutton', { name: 'Target score' });
    await target.fill('20');
    const terminal = openTerminal(['join', page.url(), '--name', 'Bob']);
    await page.getByText('Bob joins').waitFor();
    await page.keyboard.type('0');
    await target.blur();
    expect(await target.inputValue()).toBe('200');
    await terminal.sees('Waiting for Ada');
    terminal.press('end');
    await terminal.sees(/Target score +200 /);
  });

  it('a turn in the background marks the tab, chimes, vibrates and rings the bell, and the screen stays awake', async () => {
    const page = await hostPage();
    await page.getByRole('radio', { name: /Colour Match/ }).check();
    const players = page.getByRole('spinbutton', { name: 'Players' });
    await players.fill('1');
    await players.blur();
    expect(await players.inputValue()).toBe('2');
    const terminal = openTerminal(['join', page.url(), '--name', 'Bob']);
    let rings = 0;
    terminal.screen.onBell(() => rings++);
    await terminal.sees('Waiting for Ada');
    await page.evaluate(() => Object.assign(document, { hasFocus: () => false }) && null);
    await button(page, 'Start').click();
    const signs = () =>
      page.evaluate(() => ({
        isTitleMarked: document.title.includes('Your turn'),
        icon: document.querySelector('link[rel=icon]').href.split('/').at(-1),
        ...window.counts,
      }));
    await expect
      .poll(signs)
      .toEqual({ isTitleMarked: true, icon: 'icon-turn.svg', chimeNotes: 2, vibrations: 1, locks: 1 });
    expect(rings).toBe(0);
    await paint(page, 'keys', await bestCell(page));
    await expect
      .poll(signs)
      .toEqual({ isTitleMarked: false, icon: 'icon.svg', chimeNotes: 2, vibrations: 1, locks: 1 });
    await expect.poll(() => rings).toBe(1);
    await page.evaluate(() => location.assign('#/'));
    await expect.poll(signs).toMatchObject({ locks: 0 });
  });

  it.each([
    ['is left alone', false, 1],
    ['is touched', true, 0],
  ])('a turn on a page in front that %s', async (_, isTouched, alerts) => {
    const page = await hostPage();
    await page.getByRole('radio', { name: /Colour Match/ }).check();
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 5000);
    await button(page, 'Start').click();
    await expect.poll(() => page.clock.runFor(20).then(() => page.title())).toContain('Your turn');
    const counts = () => page.evaluate(() => window.counts);
    expect(await counts()).toMatchObject({ vibrations: 0, chimeNotes: 0 });
    if (isTouched) await page.keyboard.press('Shift');
    await page.clock.runFor(5000);
    expect(await counts()).toMatchObject({ vibrations: alerts, chimeNotes: 2 * alerts });
  });
});

it('--plain says that a game has started, and rings the bell only when the turn comes', async () => {
  const { url } = await served();
  const host = new Player(url);
  const { code } = await host.expectOk('create', { token: host.token, name: 'Ada', game: 'colour-match' });
  const terminal = openTerminal(['join', `${url}/#/room/${code}`, '--name', 'Bob', '--plain']);
  let rings = 0;
  terminal.screen.onBell(() => rings++);
  await terminal.sees('Waiting for Ada');
  await host.expectOk('start', { gameNumber: 0 });
  await terminal.sees('The game has started. Waiting for Ada.');
  expect(rings).toBe(0);
  await host.move('0 power a1');
  await expect.poll(() => rings).toBe(1);
});
