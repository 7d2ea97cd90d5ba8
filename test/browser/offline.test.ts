import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { describe, expect, onTestFinished, test } from 'vitest';
import { expectAccessible, hasChromium, newPage } from '../support/browser.ts';
import { PHONE } from '../support/chromium.ts';
import { ROOT, scratchFolder } from '../support/huebox.ts';
import { wordsOf } from '../support/languages.ts';
import { button, finishPuzzle, finishRound, readPuzzle, savedGame, store, visit } from './player.ts';

/** The built folder under a sub-path of a plain static host, with the service worker in charge of a page. */
async function installed(options = {}) {
  const root = scratchFolder();
  const folder = join(root, 'games', 'huebox');
  cpSync(join(ROOT, 'dist', 'web'), folder, { recursive: true });
  const host = createServer(sirv(root, { dev: true })).listen(0, '127.0.0.1');
  const stopHost = () => void host.close().closeAllConnections();
  onTestFinished(stopHost);
  await once(host, 'listening');
  const url = `http://127.0.0.1:${host.address().port}/games/huebox/`;
  const page = await newPage({ ...PHONE, serviceWorkers: 'allow', ...options });
  await page.goto(url);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
  return { page, url, folder, stopHost };
}

/** The names of the files of messages that the service worker has kept, without their hashes. */
function keptMessages(page) {
  return page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests
      .flat()
      .flatMap(({ url }) => /assets\/(\w+\.[\w-]+)-[\w-]{8}\.js/.exec(url)?.[1] ?? [])
      .sort();
  });
}

function edit(folder: string, file: string, from: RegExp, to: string) {
  writeFileSync(join(folder, file), readFileSync(join(folder, file), 'utf8').replace(from, to));
}

function publishNewVersion(folder: string) {
  edit(folder, 'index.html', /<body[^>]*/, '$& data-new');
  edit(folder, 'sw.js', /(index\.html.,revision:.)/, '$1new');
}

describe.skipIf(!hasChromium)('the installed app', () => {
  test('plays both games offline, under a sub-path', async () => {
    const { page, url, stopHost } = await installed();
    const devtools = await page.context().newCDPSession(page);
    const { errors, data } = await devtools.send('Page.getAppManifest');
    expect([errors, JSON.parse(data)]).toMatchObject([[], { display: 'standalone', start_url: './' }]);
    await expect.poll(() => keptMessages(page)).toHaveLength(3);
    stopHost();
    await page.goto('about:blank');
    await visit(page, url, '#/colour-match?seed=wall&rule=moves=2');
    await page.locator('canvas').waitFor();
    await finishPuzzle(page, 'touch');
    await page.getByText(/^Par [\d,]+$/).waitFor();
    await visit(page, url, '#/last-card?seed=table&rule=handSize=2');
    await finishRound(page, 'touch');
    expect((await savedGame(page)).outcome.winners).not.toEqual([]);
  });

  test('keeps only the languages that were used, and has them offline after an update', async () => {
    const { page, url, folder, stopHost } = await installed({ locale: 'de', expected: /Failed to load resource/ });
    const filesOf = (...tags: string[]) =>
      ['home', 'online', 'screens'].flatMap((part) => tags.map((tag) => `${part}.${tag}`));
    await expect.poll(() => keptMessages(page)).toEqual(filesOf('de'));
    await page.goto(`${url}#/settings`);
    await page.locator('select').selectOption('ja');
    await expect.poll(() => keptMessages(page)).toEqual(filesOf('de', 'ja'));

    // The new version has other messages for the screens, which no page has asked for.
    const old = readdirSync(join(folder, 'assets')).find((name) => name.startsWith('screens.ja-'));
    const renamed = 'screens.ja-newHash0.js';
    renameSync(join(folder, 'assets', old), join(folder, 'assets', renamed));
    edit(folder, 'sw.js', new RegExp(old, 'g'), renamed);
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await page.getByRole('button', { name: (await wordsOf('ja', 'browser'))('web.update.button') }).waitFor();
    stopHost();
    expect(await page.evaluate(async (file) => (await caches.match(file))?.ok, `${url}assets/${renamed}`)).toBe(true);
    await page.reload();
    await page.locator('html[lang=ja] select').waitFor();

    // A language that was never fetched gives way to one that was.
    await store(page, 'device/settings', { format: 1, language: 'ru' });
    await page.reload();
    await page.locator('html[lang=de] select').waitFor();
  });

  test('Update is offered outside a game, and a game in another tab goes on with its own files', async () => {
    const { page: game, url, folder } = await installed();
    await visit(game, url, '#/colour-match?seed=wall&rule=moves=2', { flat: true });
    const home = await game.context().newPage();
    await home.goto(url);
    await home.locator('.home').waitFor();

    // The new version has none of the files that the old one loads for Scores.
    const scores = readdirSync(join(folder, 'assets')).find((name) => name.startsWith('scores-'));
    rmSync(join(folder, 'assets', scores));
    edit(folder, 'sw.js', new RegExp(`assets/${scores}`), 'healthz');
    publishNewVersion(folder);
    await home.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await button(home, 'Update').waitFor();
    await expectAccessible(home);
    expect(await button(game, 'Update').count()).toBe(0);
    await button(home, 'Update').tap();
    await home.locator('[data-new] .home').waitFor();
    expect(await button(home, 'Update').count()).toBe(0);

    await finishPuzzle(game, 'keys');
    await game.goto(`${url}#/scores`);
    await game.getByRole('heading', { name: 'Scores' }).waitFor();
    await game.goto(`${url}#/`);
    expect(await game.locator('[data-new]').count()).toBe(0);
    await button(game, 'Update').tap();
    await game.locator('[data-new]').waitFor({ state: 'attached' });
  });

  test('a new version waits until the game has been closed', async () => {
    const { page, url, folder } = await installed();
    await visit(page, url, '#/colour-match?seed=wall', { flat: true });
    publishNewVersion(folder);
    const marker = await page.evaluateHandle(async () => (await navigator.serviceWorker.ready).update());
    await expect.poll(() => marker.evaluate((registration) => registration.waiting?.state)).toBe('installed');
    await page.keyboard.press('Space');
    expect((await readPuzzle(page)).movesLeft).toBe(19);
    expect(await page.locator('[data-new]').count()).toBe(0);

    const address = page.url();
    const isNewOnReturn = async () => {
      await page.goto('about:blank');
      await page.goto(address);
      return page.locator('[data-new]').count();
    };
    await expect.poll(isNewOnReturn).toBe(1);
    expect((await readPuzzle(page)).movesLeft).toBe(19);
  });
});
