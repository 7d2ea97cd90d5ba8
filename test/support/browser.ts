import axe from 'axe-core';
import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, expect } from 'vitest';
import { DESKTOP, launchChromium } from './chromium.ts';
import { fixedSeedsScript } from './fixed-seeds.ts';
import type { RunOptions } from './huebox.ts';
import { findProgram } from './programs.ts';
import { served } from './servers.ts';
import { WAIT } from './wait.ts';

export const hasChromium = findProgram('chromium') !== undefined;

/** A performance warning from the software renderer, not from the page. */
const DRIVER_WARNING = /GL Driver Message \(OpenGL, Performance/;

const browsers = new Map<string, Promise<Browser>>();
afterAll(() => Promise.all([...browsers.values()].map(async (browser) => (await browser).close())));

const opened: { context: BrowserContext; unexpected: string[] }[] = [];
// Runs before a test's servers stop, since an open page would log connection errors.
afterEach(async () => {
  const closing = opened.splice(0);
  await Promise.all(closing.map(({ context }) => context.close()));
  const unexpected = closing.flatMap((one) => one.unexpected);
  if (unexpected.length > 0) throw new Error(`Unexpected console messages or requests:\n${unexpected.join('\n')}`);
});

/** Starts `huebox serve` for this test, and returns its address. */
export async function serveApp(options?: RunOptions) {
  return `${(await served([], options)).url}/`;
}

interface PageOptions extends BrowserContextOptions {
  /** Chromium's own flags. */
  flags?: string[];
  /** Console messages that this test causes on purpose. */
  expected?: RegExp;
}

/** A page in a fresh profile, with fixed seeds and motion reduced. Anything in its console, or a request to another host, fails the test. */
export async function newPage({ flags = [], expected, ...options }: PageOptions = {}) {
  const content = fixedSeedsScript();
  const browser = browsers.get(String(flags)) ?? launchChromium(...flags);
  browsers.set(String(flags), browser);
  const context = await (await browser).newContext({
    ...DESKTOP,
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    ...options,
  });
  await context.addInitScript({ content });
  context.setDefaultTimeout(WAIT);
  const unexpected: string[] = [];
  const note = (text: string) =>
    DRIVER_WARNING.test(text) || /blocked by Playwright/.test(text) || expected?.test(text) || unexpected.push(text);
  context.on('console', (message) => note(message.text()));
  context.on('weberror', (error) => note(String(error.error().stack)));
  context.on('request', (request) => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || note(request.url()));
  opened.push({ context, unexpected });
  return context.newPage();
}

/** Fails on any axe violation in the current page. */
export async function expectAccessible(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => (window as unknown as { axe: typeof axe }).axe.run());
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}
