import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { hasChromium, newPage, serveApp } from '../support/browser.ts';
import { wordsOf } from '../support/languages.ts';
import { savedGame, store, visit } from './player.ts';

const ar = await wordsOf('ar', 'browser');
const CARDS = {
  game: 'last-card',
  seats: [{ name: 'Ada' }, ...['Bo!', 'Cy', 'Di'].map((name) => ({ name, bot: 'easy' }))],
  start: { hands: [['r1', 'g2', 'b3'], ['y1'], ['y2'], ['y3']], draw: ['g7', 'g8'], discard: ['r7'] },
};

async function open(where: string | object, locale = 'ar', flat = true) {
  const page = await newPage({ locale });
  await visit(page, await serveApp(), where, { flat });
  return page;
}

/** The places in the document of the matching elements, in the order in which they show from left to right. */
async function fromLeft(page: Page, selector: string) {
  await page.locator(selector).first().waitFor();
  const lefts = await page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().left));
  return [...lefts.keys()].sort((first, second) => lefts[first] - lefts[second]);
}

/** An element's text as it shows from left to right, without spaces and marks. It must take one line. */
function shownText(page: Page, selector: string) {
  return page
    .locator(selector)
    .first()
    .evaluate((element) => {
      const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      const shown: { character: string; left: number }[] = [];
      while (walker.nextNode()) {
        for (const { 0: character, index } of walker.currentNode.textContent.matchAll(/[^\s\p{Cf}]/gu)) {
          const range = new Range();
          range.setStart(walker.currentNode, index);
          range.setEnd(walker.currentNode, index + 1);
          shown.push({ character, left: range.getBoundingClientRect().left });
        }
      }
      return shown
        .sort((first, second) => first.left - second.left)
        .map(({ character }) => character)
        .join('');
    });
}

describe.skipIf(!hasChromium)('in Arabic', () => {
  test('the pages and the top bar mirror, but not the logo or the replay’s buttons', async () => {
    const page = await open('');
    expect(await fromLeft(page, '.game')).toEqual([1, 0]);
    expect(await shownText(page, '.logo')).toBe('HUEBOX');
    await store(page, 'games/a-test', { format: 1, seed: 'test', seedKnown: true, moves: ['0 play r1'], ...CARDS });
    await page.goto(new URL('#/replay/a-test', page.url()).href);
    expect(await fromLeft(page, '.replay-bar [data-icon=back], .replay-bar [data-icon=forward]')).toEqual([0, 1]);
    expect(await fromLeft(page, '.top-bar [data-icon=back], .top-bar [data-icon=menu]')).toEqual([1, 0]);
    const scales = page.locator('[data-icon=back]').evaluateAll((all) => all.map((one) => getComputedStyle(one).scale));
    expect(await scales).toEqual(['-1 1', '1']);
  });

  test.each(['flat', '3D'])('a1 is at the bottom left of the %s wall, and the right arrow goes right', async (kind) => {
    const start = { board: ['RSY', 'SYR', 'YRS'], next: 'R' };
    const page = await open({ game: 'colour-match', start }, 'ar', kind === 'flat');
    await page.locator(kind === 'flat' ? '.cube-grid .coordinates' : '.board-3d .coordinates').waitFor();
    expect(await fromLeft(page, '.coordinates .column > span')).toEqual([0, 1, 2]);
    const [a1, c3] = await Promise.all(['#cube-a1', '#cube-c3'].map((cube) => page.locator(cube).boundingBox()));
    expect(a1.x).toBeLessThan(c3.x);
    expect(a1.y).toBeGreaterThan(c3.y);
    await page.keyboard.press('ArrowRight');
    await page.locator('#cube-c2[aria-selected=true]').waitFor();
  });

  test('the seats, the piles, the hand and its arrow keys go as in English', async () => {
    for (const locale of ['en-GB', 'ar']) {
      const page = await open(CARDS, locale);
      expect(await fromLeft(page, '[data-seat]')).toEqual([0, 1, 2]);
      expect(await page.locator('[data-seat] .name').allTextContents()).toEqual(['Bo!', 'Cy', 'Di']);
      expect(await fromLeft(page, '.draw-pile, .discard-pile')).toEqual([0, 1]);
      expect(await fromLeft(page, '[role=option]')).toEqual([0, 1, 2]);
      await page.keyboard.press('ArrowRight');
      await page.locator('[role=option]:nth-child(2)[aria-selected=true]').waitFor();
    }
  });

  test('the left arrow goes to the next button of a picker, which is on the left', async () => {
    const page = await open({
      ...CARDS,
      start: { ...CARDS.start, hands: CARDS.start.hands.with(0, ['wild', 'g2']) },
      options: { preset: 'official' },
    });
    await page.locator('.hand[aria-disabled=false] [data-card=wild]').click();
    expect(await fromLeft(page, '.choices .button:nth-child(-n + 2)')).toEqual([1, 0]);
    await page.keyboard.press('ArrowLeft');
    await page.locator('.choices .button:nth-child(2):focus').waitFor();
  });

  test('a Latin name with punctuation stays whole, alone and in a sentence', async () => {
    const page = await open({ ...CARDS, seats: ['(Ada) Jr.', 'Bo!', 'Cy', 'Di'].map((name) => ({ name })) });
    expect(await shownText(page, '[data-seat="1"] .name')).toBe('Bo!');
    expect(await shownText(page, '.handover p')).toContain('(Ada)Jr.');
  });

  test('"+30" keeps its order, and figures are read in the order of their labels', async () => {
    const start = { board: ['SYS', 'RYR', 'SBS'], next: 'R' };
    const page = await open({ game: 'colour-match', start });
    expect(await shownText(page, '.preview')).toBe('+30');
    expect(await shownText(page, '.moves .button:last-child small')).toMatch(/^\+30/);
    expect(await shownText(page, '.top-bar small')).toMatch(/^3.*\D$/);
    await page.goto(new URL('#/level/1', page.url()).href);
    await page.locator('.status-line .hint').waitFor();
    expect(await shownText(page, '.score dd')).toBe('1/0');
  });

  test('a name that the app suggests, or one copied from a sentence, is stored without marks', async () => {
    const page = await open('#/setup/last-card');
    await page.locator('.seat-field select').first().selectOption('person');
    await page.locator('.seat-field input').last().fill('\u200f\u2068Ada!\u2069');
    await page.getByRole('button', { name: ar('web.start'), exact: true }).click();
    await page.locator('.handover .button[aria-disabled=false]').click();
    await page.locator('.hand[aria-disabled=false]').waitFor();
    await page.keyboard.press('d');
    await expect.poll(async () => (await savedGame(page))?.seats.at(-1).name).toBe('Ada!');
    expect(JSON.stringify(await savedGame(page))).not.toMatch(/[\p{Cf}\ufffd]/u);
  });
});
