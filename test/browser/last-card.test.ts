import { describe, expect, test } from 'vitest';
import { codesOf, DECKS } from '../../src/games/last-card/rules/cards.ts';
import { positionOf } from '../../src/games/list.ts';
import { expectAccessible, hasChromium, newPage, serveApp } from '../support/browser.ts';
import { DESKTOP, PHONE } from '../support/chromium.ts';
import { button, finishRound, playCard, press, savedGame, visit } from './player.ts';

const METHODS = [
  { method: 'keys', device: DESKTOP },
  { method: 'touch', device: PHONE },
] as const;
const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };
const YOU_AND_A_COMPUTER = [{ name: 'You' }, { name: 'Iris', bot: 'random' }];
const DRAW = ['g3', 'g4', 'g5', 'g6', 'g7', 'g8', 'b1', 'b2', 'b3', 'b4', 'b5', 'b6'];

async function openTable(where: string | object, options = {}) {
  const page = await newPage(options);
  await visit(page, await serveApp(), typeof where === 'string' ? where : { game: 'last-card', ...where });
  return page;
}

describe.skipIf(!hasChromium)('Last Card in a browser', () => {
  test.each(METHODS)('a whole game by $method, with its review and another game', async ({ method, device }) => {
    const page = await openTable('#/last-card?seed=table', device);
    await page.getByText(/^Your turn/).waitFor();
    await expectAccessible(page);
    await finishRound(page, method);
    const record = await savedGame(page);
    expect(positionOf(record).isOver).toBe(true);
    expect(await page.locator('.score-sheet .won').count()).toBe(record.outcome.winners.length);
    await press(page, method, 'Review');
    await page
      .getByText(/^Move \d+:|^No decision/)
      .first()
      .waitFor();
    await expectAccessible(page);
    await press(page, method, 'Close');
    await expectAccessible(page);
    await press(page, method, 'Play again');
    await page.getByText(/^Your turn/).waitFor();
    expect((await savedGame(page)).seed).not.toBe('table');
  });

  test.each(METHODS)(
    'an official round by $method, with a call, a Wild and a challenge',
    async ({ method, device }) => {
      const start = {
        hands: [
          ['wild', 'g1'],
          ['+4', 'y9', 'y8'],
        ],
        draw: DRAW,
        discard: ['r7'],
      };
      const page = await openTable({ options: { preset: 'official' }, seats: YOU_AND_A_COMPUTER, start }, device);
      const act = (name: string, key: string) =>
        method === 'touch' ? press(page, method, name) : page.keyboard.press(key);
      await act('Call last card', 'c');
      await playCard(page, method, /^Wild/);
      await expectAccessible(page);
      await act('Cancel', 'Escape');
      expect((await savedGame(page)).moves).toEqual([]);
      await playCard(page, method, /^Wild/);
      await act('Green', '2');
      await button(page, 'Challenge').waitFor();
      await act('Challenge', 'b');
      await page.getByRole('dialog').getByRole('img', { name: 'yellow 8, yellow 9' }).waitFor();
      await expectAccessible(page);
      expect((await savedGame(page)).moves).toEqual([
        '0 play wild green call',
        expect.stringMatching(/^1 play \+4/),
        '0 challenge',
      ]);
      await page.getByText('No bluff: Iris had no green.').waitFor();
      await act('Go on', 'Enter');
      await finishRound(page, method);
      await press(page, method, 'Next round');
      await page.getByRole('log').getByText('Round 2 is dealt').waitFor();
    },
  );

  test('a refused card shows the reason, and the rules dialog marks changed options', async () => {
    const start = { hands: [['g3', 'r1'], ['y9']], draw: DRAW.slice(1), discard: ['r7'] };
    const page = await openTable({ options: { mustPlay: false }, seats: YOU_AND_A_COMPUTER, start });
    await playCard(page, 'keys', /^green 3/);
    expect(await page.locator('.status-line').textContent()).toBe('Green 3 matches neither red nor 7.');
    await page.keyboard.press('?');
    expect(await page.locator('dialog li:has(.tag)').allTextContents()).toEqual([
      expect.stringContaining('2 players'),
      expect.stringContaining('You may draw even when you could play.'),
    ]);
    await expectAccessible(page);
  });

  test('people at one device see only their own hands, and can swap and jump in', async () => {
    const start = {
      hands: [
        ['r7', 'b9', 'y1'],
        ['g1', 'g2', 'y5'],
        ['r7', 'y2', 'y3'],
      ],
      draw: DRAW,
      discard: ['r1'],
    };
    const seats = [{ name: 'Ada' }, { name: '<b>Bo</b>' }, { name: 'Cy' }];
    const page = await openTable({ options: { preset: 'party' }, seats, start }, PHONE);
    expect(await page.getByRole('option').count()).toBe(0);
    await expectAccessible(page);
    await press(page, 'touch', 'I am Ada: show my hand');
    await playCard(page, 'touch', /^red 7/);
    await press(page, 'touch', /^<b>Bo<\/b>/);
    await page.getByRole('option', { name: 'yellow 5' }).waitFor();
    await press(page, 'touch', 'Pass the device');
    await page.getByText('Pass the device to <b>Bo</b>.').waitFor();
    expect(await page.getByRole('option').count()).toBe(0);
    await press(page, 'touch', 'Jump in');
    await press(page, 'touch', 'Cy');
    await press(page, 'touch', /^Ada/);
    expect((await savedGame(page)).moves).toEqual(['0 play r7 swap 1', '2 play r7 swap 0']);
  });

  test('ten players and a hand of 40 cards fit on a phone, and each card can be reached', async () => {
    const deck = codesOf(DECKS.full);
    const hands = [...Array.from({ length: 9 }, () => deck.splice(-7, 3)), deck.splice(1, 40)];
    const start = { hands, discard: deck.splice(0, 1), draw: deck, turn: 9 };
    const page = await openTable({ options: { preset: 'official' }, start }, PHONE);
    const covered = await page.evaluate(
      () =>
        [...document.querySelectorAll('[role=option], .seat, .draw-pile, .actions button')].filter((element) => {
          const { x, y, right, bottom } = element.getBoundingClientRect();
          const isOnScreen = x >= 0 && y >= 0 && right <= innerWidth && bottom <= innerHeight;
          return !isOnScreen || !element.contains(document.elementFromPoint(x + 20, y + 20));
        }).length,
    );
    expect([await page.getByRole('option').count(), await page.locator('.seat').count(), covered]).toEqual([40, 10, 0]);
    await expectAccessible(page);
  });

  test('a double click on Draw does not pass as well', async () => {
    const start = { hands: [['y1', 'y2'], ['y9']], draw: DRAW, discard: ['g9'] };
    const page = await openTable({ options: { preset: 'official' }, seats: YOU_AND_A_COMPUTER, start });
    await button(page, 'Draw').dblclick();
    expect((await savedGame(page)).moves).toEqual(['0 draw']);
  });

  test('on a phone in landscape, the end screen of ten players keeps its buttons visible', async () => {
    const page = await openTable('#/last-card?seed=table&rule=players=10&rule=handSize=1', {
      ...PHONE,
      viewport: { width: 640, height: 360 },
    });
    await finishRound(page, 'keys');
    const { y, height } = await button(page, 'Review').boundingBox();
    expect(y + height).toBeLessThanOrEqual(360);
  });

  test('on a small phone, the sheet of ten players says that it has more rows, and scrolls to each', async () => {
    const deck = codesOf(DECKS.full);
    const [top, last] = deck.splice(1, 2);
    const hands = [...Array.from({ length: 9 }, () => deck.splice(-7)), [last]];
    const start = { hands, discard: [top], draw: deck, turn: 9 };
    const page = await openTable({ options: { preset: 'official', target: 100 }, start }, SMALL_PHONE);
    await playCard(page, 'touch', /playable/);
    await page.getByText('Scroll for more').waitFor();
    expect(await page.getByRole('columnheader').allTextContents()).toEqual([
      'Player',
      'Cards left',
      'Held this round',
      'Match total',
    ]);
    await expectAccessible(page);
    await page.getByRole('region', { name: 'Score sheet' }).press('End');
    await page.getByText('Scroll for more').waitFor({ state: 'detached' });
    const [row, again] = [await page.locator('tr.won').boundingBox(), await button(page, 'Play again').boundingBox()];
    expect([row.y + row.height <= again.y, again.y + again.height <= 568]).toEqual([true, true]);
  });

  test('under a tip, the piles cover no seat at any size of window', async () => {
    const page = await openTable('#/last-card?seed=table');
    await page.locator('.tip .banner').waitFor();
    for (const [width, height] of [
      [1280, 560],
      [1280, 530],
      [800, 600],
      [1366, 650],
      [320, 568],
      [640, 360],
    ]) {
      await page.setViewportSize({ width, height });
      const [seat, piles, match, table] = await Promise.all(
        ['.top .seat', '.draw-pile', '.match', '.table-top'].map((selector) => page.locator(selector).boundingBox()),
      );
      const gaps = [piles.y - seat.y - seat.height, table.y + table.height - match.y - match.height, piles.height - 50];
      expect(Math.min(...gaps), `${width}x${height}: ${gaps}`).toBeGreaterThanOrEqual(0);
    }
  });

  test('cards are animated, unless motion is reduced', async () => {
    const start = {
      hands: [
        ['r1', 'b9'],
        ['y9', 'y8'],
      ],
      draw: DRAW,
      discard: ['r7'],
    };
    const animationCount = async (reducedMotion: string) => {
      const page = await openTable({ seats: YOU_AND_A_COMPUTER, start }, { reducedMotion });
      return page.evaluate(async () => {
        dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
        await new Promise((resolve) =>
          new MutationObserver(resolve).observe(document.body, { subtree: true, childList: true }),
        );
        return document.querySelector('.discard-pile').getAnimations({ subtree: true }).length;
      });
    };
    expect([await animationCount('no-preference'), await animationCount('reduce')]).toEqual([1, 0]);
  });
});
