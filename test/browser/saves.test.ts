import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { expectAccessible, hasChromium, newPage, serveApp } from '../support/browser.ts';
import { PHONE } from '../support/chromium.ts';
import { huebox, ROOT } from '../support/huebox.ts';
import { bestCell, button, finishPuzzle, paint, readPuzzle, savedGame, store, visit } from './player.ts';

const SHORT_PUZZLE = '#/colour-match?seed=wall&rule=moves=3';

describe.skipIf(!hasChromium)("a browser's saves", () => {
  test('a reload in mid-animation restores the same position', async () => {
    const page = await newPage({ ...PHONE, reducedMotion: 'no-preference' });
    await visit(page, await serveApp(), SHORT_PUZZLE);
    await paint(page, 'keys', await bestCell(page));
    const { cursor: _, ...position } = await readPuzzle(page);
    await page.reload();
    expect(await readPuzzle(page)).toMatchObject({ ...position, movesLeft: 2 });
  });

  test('two tabs that play one game differently keep both games', async () => {
    const first = await newPage();
    await visit(first, await serveApp(), SHORT_PUZZLE, { flat: true });
    const second = await first.context().newPage();
    await second.goto(first.url());
    await readPuzzle(second);
    await paint(first, 'keys', { column: 0, row: 0 });
    await expect.poll(async () => (await savedGame(second)).moves).toEqual(['paint a1']);
    await paint(second, 'keys', { column: 1, row: 1 });
    await second.getByText('also went on in another window').waitFor();
    await Promise.all([first.reload(), second.reload()]);
    expect([(await savedGame(first)).moves, (await savedGame(second)).moves]).toEqual([['paint a1'], ['paint b2']]);
  });

  test('blocked storage shows one notice, and the game continues', async () => {
    const page = await newPage(PHONE);
    await page.addInitScript(() => {
      const get = () => {
        throw new DOMException('Access is denied.', 'SecurityError');
      };
      Object.defineProperty(window, 'localStorage', { get });
    });
    const url = await serveApp();
    await page.goto(url + SHORT_PUZZLE);
    await page.getByText('Nothing can be saved').waitFor();
    await expectAccessible(page);
    await button(page, 'Dismiss').tap();
    await finishPuzzle(page, 'keys');
    await page.goto(`${url}#/games`);
    await page.getByRole('link', { name: /^Replay Colour Match/ }).waitFor();
    expect(await page.getByText('Nothing can be saved').count()).toBe(0);
  });

  test('a full storage keeps the last save, and saves again once there is space', async () => {
    const page = await newPage();
    await visit(page, await serveApp(), SHORT_PUZZLE, { flat: true });
    await page.evaluate(() => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem('filler', (localStorage.getItem('filler') ?? '') + 'x'.repeat(size));
        } catch {}
      }
    });
    await page.keyboard.press('Space');
    await page.getByText('Nothing can be saved').waitFor();
    expect((await savedGame(page)).moves).toEqual([]);
    await page.evaluate(() => localStorage.removeItem('filler'));
    await page.keyboard.press('p');
    expect((await savedGame(page)).moves).toEqual(['paint e5', 'power e5']);
    await page.getByText('Nothing can be saved').waitFor({ state: 'detached' });
  });

  test('a notice goes by itself, but not while it is pointed at or focused', async () => {
    const [page, url] = await Promise.all([newPage(), serveApp()]);
    await page.clock.install();
    await page.goto(url);
    await store(page, 'games/a-newer', { format: 99 });
    await page.goto(`${url}#/games`);
    const notice = page.getByText('from a newer Huebox');
    const countLater = () => page.clock.runFor(60_000).then(() => notice.count());
    await notice.hover();
    expect(await countLater()).toBe(1);
    await button(page, 'Dismiss').focus();
    await page.mouse.move(0, 0);
    expect(await countLater()).toBe(1);
    await button(page, 'Dismiss').blur();
    expect(await countLater()).toBe(0);
  });

  test('an export asks before it unranks a game, and the terminal reads the export of everything', async () => {
    const [page, url] = await Promise.all([newPage(PHONE), serveApp()]);
    const confirm = async () => {
      await page.getByText('will no longer be ranked').waitFor();
      await expectAccessible(page);
      const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').tap()]);
      return readFileSync(await download.path(), 'utf8');
    };
    const unranked = () =>
      page.evaluate(() => Object.values(localStorage).filter((text) => text.includes('"seedKnown": true')).length);
    await visit(page, url, '#/colour-match', { flat: true });
    await page.goto(`${url}#/games`);
    await button(page, /^Export/).tap();
    expect(await unranked()).toBe(0);
    expect([JSON.parse(await confirm()).game, await unranked()]).toEqual(['colour-match', 1]);
    await visit(page, url, '#/last-card');
    await page.goto(`${url}#/settings`);
    await button(page, 'Export everything').tap();
    const input = await confirm();
    expect(await unranked()).toBe(2);
    const report = await page.getByText('Exported 2 games').elementHandle();
    await page.waitForFunction((line) => line.getBoundingClientRect().bottom <= innerHeight, report);
    expect((await huebox(['import', '-'], { input })).stdout).toBe('Imported 2 games and 0 scores.\n');
  });

  test.each(['an import', 'a finished game'])('the browser is asked to keep the data after %s', async (moment) => {
    const [page, url] = await Promise.all([newPage(), serveApp()]);
    await page.addInitScript(() => {
      navigator.storage.persist = async () => {
        window.asked = true;
        return true;
      };
    });
    await visit(page, url, moment === 'an import' ? '#/settings' : SHORT_PUZZLE, { flat: true });
    expect(await page.evaluate(() => window.asked)).toBeUndefined();
    if (moment === 'an import') {
      await page.getByLabel('Import').setInputFiles(join(ROOT, 'test', 'samples', 'backup-1.json'));
      await page.getByText('Imported 2 games and 1 score.').waitFor();
      await page.goto(`${url}#/scores`);
      await page.getByRole('cell', { name: '550' }).waitFor();
    } else await finishPuzzle(page, 'keys');
    expect(await page.evaluate(() => window.asked)).toBe(true);
  });

  test('a save that is not JSON is set aside', async () => {
    const page = await newPage();
    await page.goto(await serveApp());
    await page.evaluate(() => localStorage.setItem('huebox/games/a-cut', '{"format":1,'));
    await page.getByRole('link', { name: 'Past games' }).click();
    await page.getByText('set aside as damaged/games-a-cut. It is not valid JSON.').waitFor();
  });

  test('a damaged save is set aside, and a newer one is left alone', async () => {
    const [page, url] = await Promise.all([newPage(), serveApp()]);
    await page.goto(url);
    await store(page, 'games/a-damaged', { format: 1, game: 'chess' });
    await store(page, 'games/a-newer', { format: 99 });
    await page.goto(`${url}#/games`);
    await page.getByText('A damaged save was set aside').waitFor();
    await page.getByText('from a newer Huebox').waitFor();
    expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({
      'huebox/damaged/games-a-damaged': '{"format":1,"game":"chess"}',
      'huebox/games/a-newer': '{"format":99}',
    });
  });
});
