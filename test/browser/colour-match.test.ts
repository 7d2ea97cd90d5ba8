import { describe, expect, test } from 'vitest';
import { formatCell } from '../../src/games/colour-match/rules/board.ts';
import { positionOf } from '../../src/games/list.ts';
import { expectAccessible, hasChromium, newPage, serveApp } from '../support/browser.ts';
import { DESKTOP, PHONE } from '../support/chromium.ts';
import {
  bestCell,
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

async function openPuzzle(where: string | object = '#/colour-match?seed=wall', options = {}) {
  const page = await newPage(options);
  await visit(page, await serveApp(), where);
  await page.locator('canvas').waitFor();
  return page;
}

describe.skipIf(!hasChromium)('Colour Match in a browser', () => {
  test.each([
    { method: 'keys', device: DESKTOP },
    { method: 'touch', device: PHONE },
  ] as const)('a whole game by $method, through game over, Restart and Quit', async ({ method, device }) => {
    const page = await openPuzzle(undefined, device);
    await expectAccessible(page);
    await finishPuzzle(page, method);
    const first = await savedGame(page);
    const { cursor: _, ...shown } = await readPuzzle(page);
    expect(positionOf(first).report()).toMatchObject({ ...shown, over: true, reason: 'moves' });
    expect(await page.getByRole('dialog').textContent()).toContain(`${shown.score.toLocaleString('en')}No moves left`);
    await page.getByText(/par( is| of|,) [\d,]+/).waitFor();
    await expectAccessible(page);

    await press(page, method, 'Restart');
    await expect.poll(async () => (await readPuzzle(page)).movesLeft).toBe(20);
    expect((await savedGame(page)).seed).not.toBe(first.seed);
    await page.locator('canvas').waitFor();
    await finishPuzzle(page, method, -1);
    expect(await page.getByRole('dialog').textContent()).toContain('No lives left');
    await press(page, method, 'Quit');
    await page.getByRole('heading', { name: 'Huebox' }).waitFor();
  });

  test('a first tap previews, a second paints, and the Power Cube is armed before its cube is chosen', async () => {
    const page = await openPuzzle(undefined, PHONE);
    const { cursor } = await readPuzzle(page);
    await select(page, 'touch', cursor);
    const cell = await bestCell(page);
    await select(page, 'touch', cell);
    expect((await savedGame(page)).moves).toEqual([]);
    const previewed = Number(await page.locator('.preview').textContent());
    await select(page, 'touch', cell);
    expect(await readPuzzle(page)).toMatchObject({ score: previewed, movesLeft: 19 });

    await press(page, 'touch', /^Power Cube/);
    await paint(page, 'touch', { column: 0, row: 0 });
    expect((await savedGame(page)).moves).toEqual([`paint ${formatCell(cell)}`, 'power a1']);
    expect(await button(page, 'Power Cube used').isDisabled()).toBe(true);
  });

  test('a mouse previews by hovering, and a double click is one move', async () => {
    const page = await openPuzzle();
    const { x, y } = await pointOf(page, { column: 7, row: 7 });
    await page.mouse.move(x, y);
    expect((await readPuzzle(page)).cursor).toEqual({ column: 7, row: 7 });
    await page.mouse.dblclick(x, y);
    expect((await savedGame(page)).moves).toEqual(['paint h8']);
  });

  test('a held key makes one move, and presses nothing on the game-over screen', async () => {
    const page = await openPuzzle('#/colour-match?seed=wall&rule=moves=2');
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('p');
    await page.keyboard.down('Enter');
    await page.locator('button:text("Restart"):not([aria-disabled=true])').waitFor();
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('Enter');
    expect((await savedGame(page)).moves).toEqual(['power e5', 'paint e5']);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test('undo and redo restore the same cubes, and a hint selects its cell', async () => {
    const page = await openPuzzle();
    const before = await readPuzzle(page);
    await paint(page, 'keys', await bestCell(page));
    const after = await readPuzzle(page);
    await page.keyboard.press('u');
    expect(await readPuzzle(page)).toMatchObject({ board: before.board, score: 0 });
    await page.keyboard.press('r');
    expect(await readPuzzle(page)).toEqual(after);
    expect((await savedGame(page)).assisted).toBe(true);

    await page.keyboard.press('h');
    const hint = await page.locator('.status-line .hint', { hasNotText: 'Thinking' }).textContent();
    expect(hint).toContain(formatCell((await readPuzzle(page)).cursor));
  });

  test.each([
    { key: 'h', title: 'Use a hint?', yes: 'Show the hint' },
    { key: 'u', title: 'Undo your move?', yes: 'Undo' },
  ])('a ranked game asks $title until the answer is yes, and Enter says no', async ({ key, title, yes }) => {
    const page = await openPuzzle({ game: 'colour-match' });
    await paint(page, 'keys', await bestCell(page));
    await page.keyboard.press(key);
    await page.getByRole('dialog', { name: title }).waitFor();
    await expectAccessible(page);
    await page.keyboard.press('Enter');
    const { moves, assisted } = await savedGame(page);
    expect([await page.locator('dialog').count(), moves.length, assisted]).toEqual([0, 1, undefined]);
    await page.keyboard.press(key);
    await confirm(page, yes);
    expect((await savedGame(page)).assisted).toBe(true);
    await page.keyboard.press('h');
    expect(await page.locator('dialog').count()).toBe(0);
  });

  test('the Undo button does not move, and a hint for the Power Cube arms it', async () => {
    const start = { board: ['RSR', 'SRS', 'RSR'], next: 'Y' };
    const page = await openPuzzle({ game: 'colour-match', options: { moves: 1 }, start }, PHONE);
    const place = await button(page, 'Undo').boundingBox();
    await page.keyboard.press('h');
    await confirm(page, 'Show the hint');
    await page.locator('[aria-pressed=true]').waitFor();
    await page.keyboard.press('Space');
    expect((await readPuzzle(page)).score).toBe(250);
    await press(page, 'touch', 'Undo');
    await page.getByRole('log').getByText('Now after move 0.').waitFor();
    expect(await button(page, 'Undo').boundingBox()).toEqual(place);
  });

  test('a review links to the position, and selects the better move', async () => {
    const start = { board: ['RRR', 'RRR', 'RRS'], next: 'R' };
    const page = await openPuzzle({ game: 'colour-match', options: { moves: 1 }, start, moves: ['power c1'] });
    await press(page, 'keys', 'Review');
    await page.getByRole('link', { name: 'See the position' }).click();
    await page.getByText(/Better here: [^.]+\. It /).waitFor();
    await page.getByText('before move 1 of 1').waitFor();
    expect(await page.locator('.status-line').textContent()).toContain(formatCell((await readPuzzle(page)).cursor));
  });

  test('says when there is no match', async () => {
    const page = await openPuzzle({ game: 'colour-match', start: { board: ['RSR', 'SRS', 'RSR'], next: 'Y' } });
    expect(await page.locator('.status-line').textContent()).toContain('No match for yellow');
  });

  test('a dialog that is opened again at once stays open', async () => {
    const page = await openPuzzle();
    await page.keyboard.press('n');
    await button(page, 'Cancel').evaluate(async (cancel) => {
      const first = cancel.closest('dialog');
      const closed = new Promise((resolve) => first.addEventListener('close', resolve));
      const gone = new Promise((resolve) =>
        new MutationObserver(resolve).observe(first.parentNode, { childList: true }),
      );
      cancel.click();
      await gone;
      dispatchEvent(new KeyboardEvent('keydown', { key: 'n' }));
      await closed;
    });
    expect(await button(page, 'New game').isVisible()).toBe(true);
  });

  test('a new game during a game asks for confirmation', async () => {
    const page = await openPuzzle();
    const address = page.url();
    await page.keyboard.press('n');
    await expectAccessible(page);
    await press(page, 'keys', 'Cancel');
    expect(page.url()).toBe(address);
    await page.keyboard.press('n');
    await press(page, 'keys', 'New game');
    await expect.poll(() => page.url()).not.toBe(address);
  });
});
