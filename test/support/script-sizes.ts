import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { sum } from '../../src/core/arrays.ts';
import { OFFERED_LANGUAGES } from '../../src/messages/languages.ts';
import { ENGLISH } from '../../src/messages/tags.ts';

/** In gzipped kilobytes. */
export const SCRIPT_BUDGETS = { home: 60, withBoard: 250 };

/** The size of the scripts that an English page has fetched, with another language's messages in place of its own. */
function kilobytes(scripts: readonly string[], tag: string): number {
  const files = readdirSync('dist/web/assets');
  const translated = scripts.map((name) => {
    const [part, hash] = name.split(`.${ENGLISH}-`);
    return hash ? files.find((file) => file.startsWith(`${part}.${tag}-`) && file.endsWith('.js')) : name;
  });
  return sum(translated.map((name) => gzipSync(readFileSync(`dist/web/assets/${name}`)).length)) / 1000;
}

/** By language: the gzipped kilobytes of script that a first visit has fetched at the home screen, and then with the 3D board. */
export async function scriptSizes(page: Page, url: string): Promise<Record<string, typeof SCRIPT_BUDGETS>> {
  const scripts = new Set<string>();
  page.on(
    'request',
    (request) => request.url().endsWith('.js') && scripts.add(request.url().slice(`${url}assets/`.length)),
  );
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.locator('main.home').waitFor();
  const home = [...scripts];
  await page.goto(`${url}#/colour-match`);
  await page.locator('canvas').waitFor();
  // Par comes from the worker, whose scripts count too.
  await page.getByText(/^Par \d/).waitFor({ state: 'attached' });
  return Object.fromEntries(
    OFFERED_LANGUAGES.map(({ tag }) => [tag, { home: kilobytes(home, tag), withBoard: kilobytes([...scripts], tag) }]),
  );
}
