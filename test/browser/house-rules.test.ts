import { describe, expect, test } from 'vitest';
import { codesOf, DECKS } from '../../src/games/last-card/rules/cards.ts';
import { expectAccessible, hasChromium, newPage, serveApp } from '../support/browser.ts';
import { DESKTOP, PHONE } from '../support/chromium.ts';
import { button, playCard, press, savedGame, visit } from './player.ts';

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };
const DRAW = ['g3', 'g4', 'g5', 'g6', 'g7', 'g8', 'b1', 'b2', 'b3', 'b4', 'b5', 'b6'];
const SEATS = [{ name: 'You' }, { name: 'Iris', bot: 'easy' }, { name: 'Jasper', bot: 'easy' }];
const RUTHLESS = { preset: 'ruthless' };

/** Opens a position with the page's clock stopped, so that no computer moves until the test lets it. */
async function openPosition(options: object, hands: string[][], device = {}, record = {}) {
  const page = await newPage(device);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  const start = { hands, draw: DRAW, discard: ['r5'] };
  const game = { game: 'last-card', options, seats: SEATS.slice(0, hands.length), start, ...record };
  await visit(page, await serveApp(), game, { pace: 1000 });
  return page;
}

describe.skipIf(!hasChromium)("Last Card's further rules and decks in a browser", () => {
  test.each([
    { method: 'keys', device: DESKTOP },
    { method: 'touch', device: SMALL_PHONE },
  ] as const)('several cards are picked by $method and played in one action', async ({ method, device }) => {
    const hands = [['r1', 'g1', 'b1', 'y8', 'y9'], ['y2']];
    const page = await openPosition({ multiPlay: true }, hands, device);
    const act = (key: string) =>
      method === 'touch' ? page.locator(`.actions [aria-keyshortcuts=${key}]`).tap() : page.keyboard.press(key);
    await act('m');
    await page.getByRole('option', { name: 'red 1, picked 1st' }).waitFor();
    for (const card of [/^green 1/, /^blue 1/, /^green 1/]) await playCard(page, method, card);
    await page.getByRole('option', { name: 'blue 1, picked 2nd' }).waitFor();
    expect((await savedGame(page)).moves).toEqual([]);
    await act('p');
    await page.getByRole('img', { name: 'Top card: blue 1' }).waitFor();
    expect((await savedGame(page)).moves).toEqual(['0 play r1 more', '0 play b1']);
  });

  test('a card says what it does under the mouse, in its picker and on the pile', async () => {
    const page = await openPosition({ preset: 'official', deck: 'modern' }, [['r1', 'trade', 'y1'], ['y2'], ['y3']]);
    const help = 'swap hands';
    expect(await page.locator('.card-help').count()).toBe(0);
    await page.locator('[data-card=trade]').hover();
    expect(await page.locator('.card-help').textContent()).toContain(help);
    expect(await page.locator('[data-card=trade]').getAttribute('aria-description')).toContain(help);
    await page.keyboard.press('Enter');
    expect(await page.locator('.dialog .card-help').textContent()).toContain(help);
    await press(page, 'keys', 'Blue');
    await press(page, 'keys', /^Jasper/);
    await page.getByRole('option', { name: 'yellow 3' }).waitFor();
    expect(await page.locator('[aria-live] .card-help').textContent()).toContain(help);
  });

  test('a long press explains a card without playing it, and a tap then plays it', async () => {
    const page = await openPosition(RUTHLESS, [['rall', 'r1', 'r2', 'y1', 'y4'], ['y2']], SMALL_PHONE);
    const { x, y } = await page.locator('[data-card=rall]').boundingBox();
    const screen = await page.context().newCDPSession(page);
    // Dated in the past, or the browser would count the tap that follows as the second of a double tap.
    const timestamp = Date.now() / 1000 - 2;
    const touchPoints = [{ x: x + 18, y: y + 18 }];
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await page.clock.runFor(500);
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.5 });
    expect(await page.locator('.card-help').textContent()).toContain('Discard All: ');
    expect((await savedGame(page)).moves).toEqual([]);
    await playCard(page, 'touch', /^red Discard All/);
    await page.locator('.shown-cards').waitFor();
    expect([await page.locator('.shown-cards > *').count(), await page.getByRole('option').count()]).toEqual([2, 2]);
  });

  test.each([
    { reducedMotion: 'no-preference', delays: 7 },
    { reducedMotion: 'reduce', delays: 0 },
  ])("Roulette's cards turn over with motion $reducedMotion", async ({ reducedMotion, delays }) => {
    const hands = [
      ['r1', 'roulette', 'y1'],
      ['roulette', 'y2', 'y3'],
    ];
    const page = await openPosition(RUTHLESS, hands, { reducedMotion }, { moves: ['0 play r1', '1 play roulette'] });
    await press(page, 'keys', 'Blue');
    const starts = await page
      .locator('.shown-cards .card:not(.back)')
      .evaluateAll((cards) =>
        cards.map(getComputedStyle).flatMap((style) => (style.animationName === 'none' ? [] : style.animationDelay)),
      );
    expect(new Set(starts).size).toBe(delays);
    expect([await page.locator('.shown-cards > *').count(), await page.getByRole('option').count()]).toEqual([7, 9]);
    await page.clock.runFor(5000);
    await page.locator('.shown-cards').waitFor({ state: 'detached' });
  });

  test("Shuffle Hands moves only the backs of other seats' cards", async () => {
    const hands = [
      ['shuffle', 'y1', 'y4'],
      ['y2', 'y5'],
      ['y3', 'y6'],
    ];
    const page = await openPosition({ preset: 'official', deck: 'modern' }, hands, { reducedMotion: 'no-preference' });
    await playCard(page, 'keys', /^Shuffle Hands/);
    const flying = await page.evaluate(async () => {
      dispatchEvent(new KeyboardEvent('keydown', { key: '1' }));
      while (!document.querySelector('.moving')) {
        await new Promise((resolve) =>
          new MutationObserver(resolve).observe(document.body, { subtree: true, childList: true }),
        );
      }
      return [...document.querySelectorAll('.moving')].map((card) => card.matches('.back'));
    });
    expect(flying).toEqual(Array(10).fill(true));
  });

  test('a person near the limit is warned, and once out sees their place and skips to the end', async () => {
    const hand = ['y1', 'y2', 'y3', 'y4', 'y6', 'y7', 'y8', 'y9', 'g1'];
    const hands = [hand, ['r1', 'r2'], ['r3', 'r4']];
    const page = await openPosition({ ...RUTHLESS, handLimit: 10 }, hands, SMALL_PHONE);
    expect(await page.locator('.limit-warning').textContent()).toMatch(/\b(1|one)\b/i);
    await press(page, 'touch', 'Draw');
    await page.locator('.hand.out').waitFor();
    expect(await page.locator('.seat.own').textContent()).toContain('3rd');
    await page.clock.resume();
    await press(page, 'touch', /^Skip/);
    expect(await page.getByRole('row', { name: /^You/ }).textContent()).toMatch(/3rd.*250/);
    await expectAccessible(page);
  });

  test('a stalled round can be ended', async () => {
    const hands = [
      ['y8', 'y9'],
      ['b7', 'b8', 'b9'],
    ];
    const start = { hands, draw: ['r1'], discard: ['r5'] };
    const moves = Array(11).fill(['0 draw', '0 play r1', '1 draw', '1 play r5']).flat();
    const page = await openPosition({ preset: 'official', target: 0 }, hands, SMALL_PHONE, { start, moves });
    await press(page, 'touch', 'End the round');
    await page.locator('.score-sheet').waitFor();
    expect((await savedGame(page)).outcome.winners).toEqual([0]);
  });

  test('each of 29 cards can be reached on a small phone', async () => {
    const deck = codesOf(DECKS.ruthless).filter((code) => ![...DRAW, 'r5'].includes(code));
    const hands = [deck.filter((_, index) => index % 4 === 0).slice(-29), ['r1'], ['r2']];
    const page = await openPosition({ ...RUTHLESS, handLimit: 30, multiPlay: true }, hands, SMALL_PHONE);
    const covered = await page.evaluate(
      () =>
        [...document.querySelectorAll('[role=option], .seat, .draw-pile, .actions button')].filter((element) => {
          const { x, y, right, bottom } = element.getBoundingClientRect();
          const isOnScreen = x >= 0 && y >= 0 && right <= innerWidth && bottom <= innerHeight;
          return !isOnScreen || !element.contains(document.elementFromPoint(x + 20, y + 20));
        }).length,
    );
    expect([await page.getByRole('option').count(), covered]).toEqual([29, 0]);
    await page.clock.resume();
    await expectAccessible(page);
  });

  test('the home screen offers the ruthless preset, and the form only the hand limits that exist', async () => {
    const page = await newPage(SMALL_PHONE);
    await visit(page, await serveApp(), '');
    await page.getByRole('link', { name: 'Ruthless' }).waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await page.getByRole('link', { name: 'Set up' }).first().tap();
    await page.getByText('Ending a round').tap();
    const limit = page.getByRole('combobox', { name: 'Hand limit' });
    await limit.selectOption('12');
    const limits = Array.from({ length: 21 }, (_, step) => String(10 + step));
    expect(await limit.locator('option').allTextContents()).toEqual(['None', ...limits]);
    await button(page, 'Start').tap();
    await page.locator('.card-table').waitFor();
    expect((await savedGame(page)).options.handLimit).toBe(12);
  });
});
