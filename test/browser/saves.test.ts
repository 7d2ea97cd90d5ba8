import { describe, expect, test } from 'vitest';
import { expectAccessible, hasChromium, newPage, serveApp } from '../support/browser.ts';
import { PHONE } from '../support/chromium.ts';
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
    expect((await savedGame(page)).moves).toEqual(['paint d4', 'power d4']);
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
