import { describe, expect, test } from 'vitest';
import { hasChromium, newPage, serveApp } from '../support/browser.ts';
import { puzzleRecord } from '../support/records.ts';
import { visit } from './player.ts';

/** Opens a puzzle, and asks for a hint. The first `count` workers run `script` in place of their own. */
async function askForHint(script: string, count: number) {
  const page = await newPage({ expected: /crash/ });
  await page.clock.install();
  let started = 0;
  await page
    .context()
    .route(/task-worker/, (route) =>
      ++started > count ? route.continue() : route.fulfill({ contentType: 'text/javascript', body: script }),
    );
  await visit(page, await serveApp(), { ...puzzleRecord(), assisted: true, par: 1000 });
  await page.locator('canvas').waitFor();
  await page.keyboard.press('h');
  const hint = () => page.locator('.status-line .hint', { hasNotText: 'Thinking' }).textContent();
  return { page, hint, started: () => started };
}

const CRASH = "onmessage = () => { throw new Error('crash'); };";

describe.skipIf(!hasChromium)('in a browser, a hint still comes', () => {
  test('from a new worker, when the first crashes', async () => {
    const { hint, started } = await askForHint(CRASH, 1);
    expect([await hint(), started()]).toEqual([expect.stringContaining('points'), 2]);
  });

  test('from a new worker, when the first ends without an event', async () => {
    const { page, hint, started } = await askForHint('onmessage = () => close();', 1);
    await expect.poll(started).toBe(1);
    await page.clock.fastForward(15_000);
    expect([await hint(), started()]).toEqual([expect.stringContaining('points'), 2]);
  });

  test('from the main thread, when every worker crashes', async () => {
    const { hint, started } = await askForHint(CRASH, Infinity);
    expect([await hint(), started()]).toEqual([expect.stringContaining('points'), 2]);
  });
});
