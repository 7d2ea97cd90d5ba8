import type { Page } from 'playwright-core';
import { Vector3 } from 'three';
import { colourName } from '../../src/games/colour-match/describe.ts';
import { type Cell, cellAt, LETTERS, parseBoard } from '../../src/games/colour-match/rules/board.ts';
import { groupAt } from '../../src/games/colour-match/rules/groups.ts';
import { parseMove } from '../../src/games/colour-match/rules/moves.ts';
import { format } from '../../src/messages/translator.ts';
import { BoardCamera } from '../../src/ui/web/colour-match/webgl/camera.ts';
import { CUBE_SPACING } from '../../src/ui/web/colour-match/webgl/cube-mesh.ts';

/** How a test gives input. */
export type InputMethod = 'keys' | 'touch';

export function button(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true });
}

/** Waits until a button is enabled, then presses it with the keyboard or by touch. */
export async function press(page: Page, method: InputMethod, name: string | RegExp) {
  const ready = button(page, name).and(page.locator(':not([aria-disabled=true])'));
  await (method === 'touch' ? ready.tap() : ready.press('Enter'));
}

/** Presses a button of the open modal dialog. */
export function confirm(page: Page, name: string) {
  return page.locator('dialog').getByRole('button', { name, exact: true }).click();
}

/** Writes to the app's localStorage directly. */
export function store(page: Page, key: string, value: object) {
  return page.evaluate(([name, text]) => localStorage.setItem(name, text), [`huebox/${key}`, JSON.stringify(value)]);
}

/** Opens the app with a pace of 0, then goes to a route, or stores the given record and opens it. */
export async function visit(page: Page, url: string, where: string | object, settings = {}) {
  await page.goto(url);
  await store(page, 'device/settings', { format: 1, pace: 0, ...settings });
  if (typeof where === 'object') await store(page, 'games/a-test', { format: 1, seed: 'test', moves: [], ...where });
  await page.goto(url + (typeof where === 'object' ? '#/game/a-test' : where));
  await page.locator(where === '' ? '.home' : '.play, .page').waitFor();
}

/** The stored record of the game whose id is in the address. */
export function savedGame(page: Page) {
  return page.evaluate(() => JSON.parse(localStorage.getItem(`huebox/games/${location.hash.split('/')[2]}`) ?? 'null'));
}

/** Reads the puzzle's state from its ARIA labels and the side panel. */
export async function readPuzzle(page: Page) {
  await page.locator('.puzzle').waitFor();
  const seen = await page.evaluate(() => ({
    rows: [...document.querySelectorAll('.cube-grid tr')].map((row) => [...row.children].map((cube) => cube.ariaLabel)),
    selected: document.querySelector('td[aria-selected=true]')?.ariaLabel ?? '',
    figures: [...document.querySelectorAll('dd')].map((figure) => figure.textContent),
  }));
  const letterIn = (label: string | null) =>
    [...LETTERS].find((letter) => label?.includes(format(colourName(letter)))) ?? '?';
  const [next, score, lives, movesLeft] = seen.figures;
  const { column, row } = parseMove(`paint ${seen.selected.split(' ')[0]}`);
  return {
    board: seen.rows.map((labels) => labels.map(letterIn).join('')),
    next: letterIn(next),
    score: Number(score.replace(',', '')),
    lives: Number(lives),
    movesLeft: Number(movesLeft),
    cursor: { column, row },
  };
}

/** The cell of the largest group, or with `by` -1 of the smallest. */
export async function bestCell(page: Page, by = 1) {
  const puzzle = await readPuzzle(page);
  const board = parseBoard(puzzle.board);
  const sizes = board.cubes.map((_, index) => by * groupAt(board, index, LETTERS.indexOf(puzzle.next), 'flood').length);
  return cellAt(board, sizes.indexOf(Math.max(...sizes)));
}

/** The page coordinates of a cube's front face, on the flat or the 3D board. */
export async function pointOf(page: Page, { column, row }: Cell) {
  const board = parseBoard((await readPuzzle(page)).board);
  const surface = page.locator('canvas:visible, .cube-grid[data-shown=true]');
  const { x, y, width, height } = (await surface.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
  if (await page.locator('.cube-grid[data-shown=true]').isVisible()) {
    return { x: x + (width * (column + 0.5)) / board.width, y: y + height * (1 - (row + 0.5) / board.height) };
  }
  const view = new BoardCamera();
  view.frame(board, width / height);
  const seen = new Vector3(column * CUBE_SPACING, row * CUBE_SPACING, 0.5).project(view.camera);
  return { x: x + (width * (1 + seen.x)) / 2, y: y + (height * (1 - seen.y)) / 2 };
}

export async function select(page: Page, method: InputMethod, cell: Cell) {
  if (method === 'touch') {
    const { x, y } = await pointOf(page, cell);
    return page.touchscreen.tap(x, y);
  }
  const { cursor } = await readPuzzle(page);
  const steps = (count: number, forward: string, back: string) =>
    Array(Math.abs(count)).fill(count > 0 ? forward : back);
  const across = steps(cell.column - cursor.column, 'ArrowRight', 'ArrowLeft');
  for (const key of [...across, ...steps(cell.row - cursor.row, 'ArrowUp', 'ArrowDown')])
    await page.keyboard.press(key);
}

export async function paint(page: Page, method: InputMethod, cell: Cell) {
  await select(page, method, cell);
  await (method === 'touch' ? select(page, method, cell) : page.keyboard.press('Space'));
}

export async function finishPuzzle(page: Page, method: InputMethod, by = 1) {
  while (!(await page.getByText('Final score', { exact: false }).first().isVisible())) {
    await paint(page, method, await bestCell(page, by));
  }
}

export async function playCard(page: Page, method: InputMethod, name: string | RegExp) {
  const card = page.getByRole('option', { name }).first();
  await page.locator('.hand[aria-disabled=false]').waitFor();
  // Only the corner of a fanned card shows.
  if (method === 'touch') return card.tap({ position: { x: 18, y: 18 } });
  while ((await card.getAttribute('aria-selected')) !== 'true') await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
}

/** Plays the first playable card, or else draws or passes, until the round is over. */
export async function finishRound(page: Page, method: InputMethod) {
  const act = async (name: string | RegExp, key: string) => {
    if (!(await button(page, name).isVisible())) return false;
    await (method === 'touch' ? button(page, name).tap() : page.keyboard.press(key));
    return true;
  };
  for (;;) {
    await page.locator('.seat.own[aria-current=true], .score-sheet').first().waitFor();
    if (await page.locator('.score-sheet').isVisible()) return;
    if (await act('Red', '1')) continue;
    await act('Call last card', 'c');
    if (await page.locator('.playable').first().isVisible()) await playCard(page, method, /playable/);
    else if (!(await act('Pass', 'p'))) await act(/^Draw( \d+)?$/, 'd');
  }
}
