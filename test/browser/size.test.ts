import { expect, test } from 'vitest';
import { hasChromium, newPage, serveApp } from '../support/browser.ts';
import { TAGS } from '../support/languages.ts';
import { SCRIPT_BUDGETS, scriptSizes } from '../support/script-sizes.ts';

test.skipIf(!hasChromium)(
  'the scripts of the home screen and of the 3D board are within their budgets in every language',
  async () => {
    const sizes = await scriptSizes(await newPage(), await serveApp());
    expect(Object.keys(sizes)).toEqual(TAGS);
    for (const [tag, { home, withBoard }] of Object.entries(sizes)) {
      expect(home, tag).toBeGreaterThan(0);
      expect(home, tag).toBeLessThanOrEqual(SCRIPT_BUDGETS.home);
      expect(withBoard, tag).toBeLessThanOrEqual(SCRIPT_BUDGETS.withBoard);
    }
  },
);
