import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { LETTERS } from '../../src/games/colour-match/rules/board.ts';
import { CUBE_HUES } from '../../src/ui/shared/palette.ts';
import { expectAccessible, hasChromium, newPage, serveApp } from '../support/browser.ts';
import { PHONE } from '../support/chromium.ts';
import { bestCell, finishPuzzle, paint, pointOf, readPuzzle, savedGame, visit } from './player.ts';

const PUZZLE = '#/colour-match?seed=wall&rule=colours=7';
const CORNERS = [0, 7].flatMap((column) => [0, 7].map((row) => ({ column, row })));

/** For each corner cube, 'true' if the pixel beside its shape has its palette colour, and otherwise both colours. */
async function cornerColours(page: Page) {
  const positions = await Promise.all(CORNERS.map((cell) => pointOf(page, { ...cell, column: cell.column + 0.28 })));
  const picture = [...(await page.screenshot({ scale: 'css' }))];
  const seen = await page.evaluate(
    async ([bytes, points]) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d', { willReadFrequently: true });
      context.drawImage(image, 0, 0);
      return points.map(({ x, y }) => [...context.getImageData(x, y, 1, 1).data.slice(0, 3)]);
    },
    [picture, positions] as const,
  );
  const { board } = await readPuzzle(page);
  const wanted = CORNERS.map(({ column, row }) => CUBE_HUES[LETTERS.indexOf(board[7 - row][column])].hex);
  // A rounded box's normals are slightly tilted even on its faces, which shifts a channel by a few levels.
  const isNear = (hex: string, rgb: number[]) =>
    Buffer.from(hex.slice(1), 'hex').every((value, index) => Math.abs(value - rgb[index]) <= 6);
  return seen.map((rgb, index) => (isNear(wanted[index], rgb) ? 'true' : `${rgb} for ${wanted[index]}`));
}

async function expectPaletteColours(page: Page) {
  await page.locator('canvas').waitFor();
  await expect.poll(() => cornerColours(page)).toEqual(CORNERS.map(() => 'true'));
}

describe.skipIf(!hasChromium)('the 3D board', () => {
  test('shows the palette colours, also after moves made during an animation', async () => {
    const page = await newPage({ ...PHONE, reducedMotion: 'no-preference' });
    await visit(page, await serveApp(), PUZZLE);
    await expectPaletteColours(page);
    await page.keyboard.press('p');
    await page.keyboard.press('Space');
    expect((await savedGame(page)).moves).toHaveLength(2);
    await expectPaletteColours(page);
  });

  test('matches the device pixel ratio, also after a resize', async () => {
    const page = await newPage({ ...PHONE, deviceScaleFactor: 2 });
    await visit(page, await serveApp(), PUZZLE);
    const pixelRatio = () => page.locator('canvas').evaluate((canvas) => canvas.width / canvas.clientWidth);
    expect(await pixelRatio()).toBe(2);
    await page.setViewportSize({ width: 640, height: 360 });
    await expect.poll(pixelRatio).toBe(2);
    await expectPaletteColours(page);
  });

  test('falls back to the flat board while its context is lost, and returns when it is restored', async () => {
    const page = await newPage({ ...PHONE, expected: /CONTEXT_LOST_WEBGL/ });
    await visit(page, await serveApp(), PUZZLE);
    const context = await page
      .locator('canvas')
      .evaluateHandle((canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context'));
    await context.evaluate((extension) => extension.loseContext());
    await page.locator('.cube-grid[data-shown=true]').waitFor();
    await paint(page, 'touch', { column: 3, row: 3 });
    expect((await savedGame(page)).moves).toEqual(['paint d4']);
    await context.evaluate((extension) => extension.restoreContext());
    await expectPaletteColours(page);
  });

  test('without WebGL a flat board plays the same game', async () => {
    const page = await newPage({ ...PHONE, flags: ['--disable-3d-apis'] });
    await visit(page, await serveApp(), '#/colour-match?seed=wall&rule=moves=4');
    await page.locator('.cube-grid[data-shown=true]').waitFor();
    await page.locator('.notices').getByText('The wall is flat').waitFor();
    expect(await page.locator('.status-line').textContent()).not.toContain('flat');
    await expectAccessible(page);
    await paint(page, 'keys', await bestCell(page));
    await finishPuzzle(page, 'touch');
    expect(await readPuzzle(page)).toMatchObject({ movesLeft: 0, lives: 3 });
    expect(await page.locator('canvas').count()).toBe(0);
  });
});
