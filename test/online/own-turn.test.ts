import { describe, expect, it } from 'vitest';
import { bestCell, button, paint } from '../browser/player.ts';
import { hasChromium, newPage } from '../support/browser.ts';
import { served } from '../support/servers.ts';
import { openTerminal } from '../support/terminal.ts';

/** Runs in the page. A headless browser has no motor and no screen, so the requests for them are counted. */
function countRequests() {
  const counts = { vibrations: 0, locks: 0 };
  Object.assign(window, { counts });
  navigator.vibrate = () => ++counts.vibrations > 0;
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

  it('a turn marks the tab, vibrates and rings the bell, and the screen stays awake', async () => {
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
    await button(page, 'Start').click();
    const signs = () =>
      page.evaluate(() => ({
        isTitleMarked: document.title.includes('Your turn'),
        icon: document.querySelector('link[rel=icon]').href.split('/').at(-1),
        ...window.counts,
      }));
    await expect.poll(signs).toEqual({ isTitleMarked: true, icon: 'icon-turn.svg', vibrations: 1, locks: 1 });
    expect(rings).toBe(0);
    await paint(page, 'keys', await bestCell(page));
    await expect.poll(signs).toEqual({ isTitleMarked: false, icon: 'icon.svg', vibrations: 1, locks: 1 });
    await expect.poll(() => rings).toBe(1);
    await page.evaluate(() => location.assign('#/'));
    await expect.poll(signs).toMatchObject({ locks: 0 });
  });
});
