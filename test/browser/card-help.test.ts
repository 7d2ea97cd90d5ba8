import { describe, expect, test } from 'vitest';
import { hasChromium, newPage, serveApp } from '../support/browser.ts';
import { PHONE } from '../support/chromium.ts';
import { cardRecord } from '../support/records.ts';
import { press, visit } from './player.ts';

const RUTHLESS = { preset: 'ruthless', rounds: 2 };
const MANY = 'g0 g1 g2 g3 g4 g5 g6 g8 g9 y0 y1 y2 y3 y4 y5 y6 y8 y9 g0 g1 g2 g3'.split(' ');
const draw = 'b1 b2 b3 b4 b5 b6 b8 b9';

/** The page's clock is stopped, so that no computer moves. */
async function openOnSmallPhone(record: object) {
  const page = await newPage({ ...PHONE, viewport: { width: 320, height: 568 } });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await visit(page, await serveApp(), record, { pace: 1000 });
  await page.locator('.hand').waitFor();
  return page;
}

describe.skipIf(!hasChromium)('the help of a played card, on a small phone', () => {
  test("does not speak of an opponent's card as the reader's, and leaves the last sentence its own line", async () => {
    const record = cardRecord('Iris* You', 'ragain r1 y4 | y1 y2', RUTHLESS, { draw, moves: ['0 play ragain'] });
    const page = await openOnSmallPhone(record);
    expect(await page.locator('.card-help > :last-child').innerText()).toBe(
      'Skip Everyone: Its player takes another turn.',
    );
    expect(await page.locator('.log').innerText()).toBe('Everyone else is skipped: Iris plays again.');
    expect(await page.locator('.log').evaluate((log) => log.scrollHeight < 20)).toBe(true);
  });

  test.each([
    { card: '+6 blue', answer: 'Draw 6' },
    { card: 'roulette', answer: 'Blue' },
  ])('goes once the cards for $card have been taken', async ({ card, answer }) => {
    const moves = [`0 play ${card}`];
    const page = await openOnSmallPhone(
      cardRecord('Iris* You Kit*', '+6 roulette r1 | y1 | y2', RUTHLESS, { draw, moves }),
    );
    expect(await page.locator('.commentary .card-help').count()).toBe(1);
    await press(page, 'touch', answer);
    await page.getByText('Kit is to play.').first().waitFor();
    expect(await page.locator('.card-help').count()).toBe(0);
  });

  test('is not shown for a 7 that another follows', async () => {
    const options = { preset: 'party', multiPlay: true };
    const record = cardRecord('Iris* You', 'r7 g7 y4 | y1 y2', options, { draw, moves: ['0 play r7 more'] });
    expect(await (await openOnSmallPhone(record)).locator('.card-help').count()).toBe(0);
  });

  test.each([18, 22])('leaves room for the piles above %i cards and a warning', async (count) => {
    const hands = `+6 b0 b7 | ${MANY.slice(0, count).join(' ')} | r1 r4 | r2 r4`;
    const options = { ...RUTHLESS, handLimit: count + 3 };
    const record = cardRecord('Iris* You Jasper* Kit*', hands, options, { draw, moves: ['0 play +6 blue'] });
    const page = await openOnSmallPhone(record);
    await page.getByText('3 more cards knock you out.').waitFor();
    await expect.poll(async () => (await page.locator('.discard-pile').boundingBox())?.height).toBeGreaterThan(50);
  });
});
