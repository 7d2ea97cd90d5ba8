import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { sum } from '../../src/core/arrays.ts';

/** In gzipped kilobytes. */
export const SCRIPT_BUDGETS = { home: 60, withBoard: 250 };

/** The gzipped kilobytes of script that a first visit has fetched at the home screen, and then with the 3D board. */
export async function scriptSizes(page: Page, url: string): Promise<typeof SCRIPT_BUDGETS> {
  const scripts = new Set<string>();
  page.on('request', (request) => request.url().endsWith('.js') && scripts.add(request.url().slice(url.length)));
  const kilobytes = (): number =>
    sum([...scripts].map((path) => gzipSync(readFileSync(`dist/web/${path}`)).length)) / 1000;
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.locator('main.home').waitFor();
  const home = kilobytes();
  await page.goto(`${url}#/colour-match`);
  await page.locator('canvas').waitFor();
  // Par comes from the worker, whose scripts count too.
  await page.getByText(/^Par \d/).waitFor({ state: 'attached' });
  return { home, withBoard: kilobytes() };
}
