import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { expectAccessible, hasChromium, newPage, serveApp } from '../support/browser.ts';
import { PHONE } from '../support/chromium.ts';
import { button, playCard, press, savedGame, visit } from './player.ts';

const [ADA, BO, CY] = [{ name: 'Ada' }, { name: 'Bo' }, { name: 'Cy' }];
const IRIS = { name: 'Iris', bot: 'random' };
const DRAW = ['g3', 'g4', 'g5', 'g6', 'g7', 'g8', 'b1', 'b2', 'b3', 'b4', 'b5', 'b6'];
const OFFICIAL = { preset: 'official' };

/** The page's clock stands still, so a computer moves and an input guard ends only in `wait`. */
async function openTable(record: object, options = {}) {
  const page = await newPage(options);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await visit(page, await serveApp(), { game: 'last-card', ...record }, { pace: 1000 });
  const wait = (time = 500) => page.clock.runFor(time);
  const show = async (name: string) => {
    await wait();
    await button(page, `I am ${name}: show my hand`).click();
    await wait();
  };
  return { page, wait, show };
}

function start(...hands: string[][]) {
  return { hands, draw: DRAW, discard: ['r1'] };
}

function cardsShown(page: Page) {
  return page.locator('[data-card]').evaluateAll((cards) => cards.map((card) => card.dataset.card));
}

describe.skipIf(!hasChromium)('several people at one browser', () => {
  test("a seat's name can be read whole on a small phone", async () => {
    const page = await newPage({ ...PHONE, viewport: { width: 320, height: 568 } });
    await visit(page, await serveApp(), '#/setup/last-card');
    const name = page.getByRole('textbox').first();
    await name.fill('Great-aunt Wilhelmina');
    expect(await name.evaluate((input) => input.scrollWidth - input.clientWidth)).toBe(0);
  });

  test('the cover stays when somebody jumps in during a hand-over', async () => {
    const { page, show } = await openTable({
      seed: 's44',
      options: { preset: 'party', deflect: true },
      seats: [ADA, BO, CY, IRIS],
    });
    await show('Ada');
    await playCard(page, 'keys', /^red 5/);
    await page.getByText('Pass the device to Bo.').waitFor();
    await button(page, 'Jump in').click();
    await button(page, 'Cy').click();
    expect((await savedGame(page)).moves).toEqual(['0 play r5', '2 play r5']);
    expect([await cardsShown(page), await page.locator('.handover').count()]).toEqual([[], 1]);
  });

  test('no hand shows while a computer moves, not even in an animation', async () => {
    const record = { seats: [ADA, IRIS, BO], start: start(['r7', 'b9', 'b8'], ['y1', 'y2'], ['y3', 'y4']) };
    const { page, wait, show } = await openTable(record, { reducedMotion: 'no-preference' });
    await show('Ada');
    await playCard(page, 'keys', /^red 7/);
    const facesOffThePile = () => page.locator('.card:not(.back, .discard-pile *)').count();
    await page.getByText('Hands stay hidden while a computer moves.').waitFor();
    expect(await facesOffThePile()).toBe(0);
    await wait(10_000);
    await page.getByText('Pass the device to Bo.').waitFor();
    expect(await facesOffThePile()).toBe(0);
  });

  test('drawn cards stay up until the device is passed, and then leave the screen and the log', async () => {
    const { page, wait, show } = await openTable({ seats: [ADA, BO], start: start(['b9', 'b8'], ['y3', 'y4']) }, PHONE);
    await show('Ada');
    await button(page, 'Draw').tap();
    await page.keyboard.press('Enter');
    await wait();
    expect(await cardsShown(page)).toEqual(['g3', 'b8', 'b9']);
    expect(await page.getByRole('log').textContent()).toContain('green 3');
    await press(page, 'touch', 'Pass the device');
    await page.getByText('Pass the device to Bo.').waitFor();
    expect(await page.content()).not.toMatch(/green 3|data-card/);
    await show('Bo');
    expect(await cardsShown(page)).toEqual(['y3', 'y4']);
    expect(await page.content()).not.toContain('green 3');
  });

  test('a challenged hand is shown to the challenger alone', async () => {
    const hands = start(['+4', 'y9', 'y8'], ['y3', 'y4']);
    const { page, wait, show } = await openTable({
      options: OFFICIAL,
      seats: [ADA, BO],
      start: hands,
      moves: ['0 play +4 blue'],
    });
    await show('Bo');
    await page.keyboard.press('b');
    await wait();
    await page.getByRole('img', { name: 'yellow 8, yellow 9' }).waitFor();
    await page.keyboard.press('Enter');
    expect(await cardsShown(page)).toHaveLength(8);
    await page.keyboard.press('Enter');
    await page.getByText('Pass the device to Ada.').waitFor();
    expect(await page.content()).not.toMatch(/yellow 8|data-card/);
  });

  test.each(['Enter', 'tap', 'click'])('a double %s on the cover only shows the hand', async (how) => {
    const record = { options: OFFICIAL, seats: [ADA, BO], start: start(['r2', 'r3', 'r4'], ['y3', 'y4']) };
    const { page, wait } = await openTable(record, { hasTouch: true });
    const box = await button(page, /show my hand/).boundingBox();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    for (const slip of [0, 8]) {
      if (how === 'Enter') await page.keyboard.press('Enter');
      else await (how === 'tap' ? page.touchscreen.tap(x + slip, y) : page.mouse.click(x + slip, y));
    }
    await page.locator('.draw-pile').click();
    expect([await cardsShown(page), (await savedGame(page)).moves]).toEqual([['r2', 'r3', 'r4'], []]);
    await wait();
    await page.keyboard.press('Enter');
    expect((await savedGame(page)).moves).toHaveLength(1);
  });

  test('a late call names its caller, and a catch asks who made it', async () => {
    const hands = start(['r7', 'b9'], ['r2', 'y2'], ['y3', 'y4']);
    const { page, show } = await openTable(
      { options: OFFICIAL, seats: [ADA, BO, CY], start: hands, moves: ['0 play r7'] },
      PHONE,
    );
    await show('Bo');
    const labels = await page.locator('.actions button > :first-child').allTextContents();
    expect(labels).toEqual(['Draw', 'Call for Ada', 'Catch Ada', 'Call last card']);
    const edges = await page
      .locator('.own-row button')
      .evaluateAll((all) => all.flatMap((one) => [one.offsetLeft, innerWidth - one.offsetLeft - one.offsetWidth]));
    expect(Math.min(...edges)).toBeGreaterThanOrEqual(0);
    await press(page, 'touch', 'Catch Ada');
    await page.getByRole('dialog', { name: 'Who catches?' }).waitFor();
    await page.clock.resume();
    await expectAccessible(page);
    await press(page, 'touch', 'Cy');
    expect((await savedGame(page)).moves.at(-1)).toMatch(/^2 catch/);
  });

  test('an imported unfinished game replays with no hand, whatever the address asks for', async () => {
    const page = await newPage();
    await visit(page, await serveApp(), '#/games');
    const record = {
      format: 1,
      game: 'last-card',
      seed: 's',
      options: OFFICIAL,
      seats: [ADA, BO],
      start: start(['b9', 'b8'], ['r3', 'y4']),
      moves: ['0 draw'],
    };
    await page
      .locator('[type=file]')
      .first()
      .setInputFiles({ name: 'a.json', mimeType: '', buffer: Buffer.from(JSON.stringify(record)) });
    await page.getByText('move 0 of 1').waitFor();
    const address = page.url();
    for (const key of ['s', 'ArrowRight']) await page.keyboard.press(key);
    expect(await page.content()).not.toMatch(/green 3|data-card|next seat/);
    await page.goto('about:blank');
    await page.goto(`${address}?move=1&seat=1&better=1+play+r3`);
    await page.getByText('move 1 of 1').waitFor();
    expect(await page.content()).not.toMatch(/red 3|data-card/);
  });
});
