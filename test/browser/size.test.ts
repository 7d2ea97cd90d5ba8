import { expect, test } from 'vitest';
import { hasChromium, newPage, serveApp } from '../support/browser.ts';
import { SCRIPT_BUDGETS, scriptSizes } from '../support/script-sizes.ts';

test.skipIf(!hasChromium)('the scripts of the home screen and of the 3D board are within their budgets', async () => {
  const { home, withBoard } = await scriptSizes(await newPage(), await serveApp());
  expect(home).toBeGreaterThan(0);
  expect(home).toBeLessThanOrEqual(SCRIPT_BUDGETS.home);
  expect(withBoard).toBeLessThanOrEqual(SCRIPT_BUDGETS.withBoard);
});
