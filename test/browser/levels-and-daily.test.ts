import { describe, expect, test } from 'vitest';
import { levelState } from '../../src/games/colour-match/levels/level.ts';
import { LEVELS } from '../../src/games/colour-match/levels/list.ts';
import { Solver } from '../../src/games/colour-match/levels/solver.ts';
import { expectAccessible, hasChromium, newPage, serveApp } from '../support/browser.ts';
import { PHONE } from '../support/chromium.ts';
import { puzzleRecord } from '../support/records.ts';
import {
  button,
  confirm,
  finishPuzzle,
  paint,
  pointOf,
  press,
  readPuzzle,
  savedGame,
  select,
  visit,
} from './player.ts';

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };
const solutionOf = (level: number) => new Solver().solution(levelState(LEVELS[level - 1]));

async function play(page, method, moves) {
  for (const move of moves) {
    if (move.kind === 'power') await press(page, method, /Power Cube/);
    await paint(page, method, move);
  }
}

describe.skipIf(!hasChromium)('levels', () => {
  test('a phone clears one with stones through a reload, goes on with Next, and the map has its stars', async () => {
    const page = await newPage(SMALL_PHONE);
    await visit(page, await serveApp(), '#/levels');
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Level 60, not cleared' }).tap();
    await page.locator('canvas').waitFor();
    await expectAccessible(page);
    const [first, ...rest] = solutionOf(60);
    await play(page, 'touch', [first]);
    await page.reload();
    await page.locator('canvas').waitFor();
    await play(page, 'touch', rest);
    await page.getByText('Three stars').waitFor();
    await press(page, 'touch', 'Next');
    await page.getByText('level 61').waitFor();
    await play(page, 'touch', solutionOf(61));
    await press(page, 'touch', 'Levels');
    await page.getByRole('link', { name: 'Level 61, 3 stars' }).waitFor();
    expect(await page.getByText('6 of 360 stars').isVisible()).toBe(true);
  });

  test('One more makes a fresh one, which hints clear for one star, and then another', async () => {
    const page = await newPage();
    await visit(page, await serveApp(), '#/level/easy', { flat: true });
    const { board } = await readPuzzle(page);
    await page.keyboard.press('h');
    await confirm(page, 'Show the hint');
    for (const hint of ['in 3 moves', 'in 2 moves', 'that clears the wall']) {
      await page.getByText(hint).waitFor();
      await page.keyboard.press('Space');
      await page.keyboard.press('h');
    }
    await page.getByText('One star').waitFor();
    await press(page, 'keys', 'One more');
    await page.getByText('made just for you').waitFor();
    expect((await readPuzzle(page)).board).not.toEqual(board);
  });
});

describe.skipIf(!hasChromium)('the daily', () => {
  test("is shared as a challenge, which a friend plays ranked and then sees the sender's moves", async () => {
    const url = await serveApp();
    const [ada, bob] = [await newPage(), await newPage()];
    for (const page of [ada, bob]) await page.clock.install({ time: new Date(2030, 0, 16, 12) });
    await visit(ada, url, '#/daily', { flat: true, name: 'Ada' });
    const par = await ada.getByText(/^Par [\d,]+$/).textContent();
    await finishPuzzle(ada, 'keys', -1);
    await press(ada, 'keys', 'Share');
    const link = (await ada.getByLabel(/Your result/).inputValue()).split('\n').at(-1);

    await visit(bob, url, link.slice(url.length), { flat: true });
    await bob.getByText(/^Ada scored/).waitFor();
    await bob.getByText(par).waitFor();
    const { id, seedKnown } = await savedGame(bob);
    expect(seedKnown).toBeUndefined();
    await bob.goto(`${url}#/challenge/${id}`);
    await bob.waitForURL(/#\/game\//);
    await bob.locator('.moves').waitFor();
    await bob.keyboard.press('p');
    await finishPuzzle(bob, 'keys', -1);
    await bob.getByText(/You beat Ada's \d+!/).waitFor();
    const wide = bob.viewportSize();
    for (const size of [SMALL_PHONE.viewport, { width: 640, height: 340 }]) {
      await bob.setViewportSize(size);
      expect(await bob.locator('.result .dialog').evaluate((one) => one.scrollHeight - one.clientHeight)).toBe(0);
      expect(await bob.locator('.top-bar small').evaluate((one) => one.scrollWidth - one.clientWidth)).toBe(0);
    }
    await bob.setViewportSize(wide);
    await press(bob, 'keys', 'Their moves');
    await bob.getByText(`Ada's game, move 0 of ${(await savedGame(ada)).moves.length}`).waitFor();
    expect(await bob.locator('.status-line').textContent()).toBe('No move has been made yet.');
    await bob.goto(`${url}#/calendar`);
    await bob.getByText('Streak: 1 day').waitFor();
    await expectAccessible(bob);
  });

  test('changes on a home screen that is left open overnight', async () => {
    const page = await newPage();
    await page.clock.install({ time: new Date(2030, 0, 16, 22) });
    await visit(page, await serveApp(), '');
    await page.getByRole('link', { name: /Daily puzzle 2030-01-16/ }).waitFor();
    await page.clock.fastForward('03:00:00');
    await page.getByRole('link', { name: /Daily puzzle 2030-01-17/ }).click();
    await page.locator('.puzzle').waitFor();
    expect((await savedGame(page)).seed).toBe('daily-2030-01-17');
  });
});

describe.skipIf(!hasChromium)('on a small phone', () => {
  test('a double tap on Paint is one move', async () => {
    const page = await newPage(SMALL_PHONE);
    await visit(page, await serveApp(), puzzleRecord());
    await button(page, /^Paint/).evaluate((element) => {
      const taps = [1, 2].map(() => new MouseEvent('click', { bubbles: true, detail: 1 }));
      for (const tap of taps) element.dispatchEvent(tap);
    });
    expect((await savedGame(page)).moves).toEqual(['paint c3']);
  });

  test('a tap on a 20 by 20 wall zooms in on its cube, and paints nothing', async () => {
    const page = await newPage(SMALL_PHONE);
    await visit(page, await serveApp(), { game: 'colour-match', options: { width: 20, height: 20 } }, { flat: true });
    const cell = { column: 16, row: 3 };
    await select(page, 'touch', cell);
    await button(page, 'Show the whole wall').waitFor();
    expect((await page.locator('#cube-q4').boundingBox()).width).toBeGreaterThan(40);
    expect([(await pointOf(page, cell)).x < 320, await page.locator('.preview').isVisible()]).toEqual([true, false]);
    await paint(page, 'touch', cell);
    expect((await savedGame(page)).moves).toEqual(['paint q4']);
  });

  test('every figure fits, a notice covers no cube, and a record is celebrated until a reload', async () => {
    const page = await newPage(SMALL_PHONE);
    const url = await serveApp();
    await visit(page, url, puzzleRecord({ moves: 1 }));
    await page.evaluate(() => localStorage.setItem('huebox/device/settings', '{'));
    await page.reload();
    await page.locator('.notices .banner').waitFor();
    const [notice, wall] = [await page.locator('.notices').boundingBox(), await page.locator('.wall').boundingBox()];
    expect(notice.y + notice.height).toBeLessThan(wall.y);
    const overflows = (tiles) =>
      tiles.filter((tile) => tile.scrollWidth > tile.clientWidth || tile.getBoundingClientRect().right > 320).length;
    expect(await page.locator('.side-panel .tile').evaluateAll(overflows)).toBe(0);
    await press(page, 'touch', /^Paint/);
    await page.getByRole('heading', { name: 'A new high score!' }).waitFor();
    await page.reload();
    await page.getByRole('heading', { name: 'Game over' }).waitFor();
  });
});
