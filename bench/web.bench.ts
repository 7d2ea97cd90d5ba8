import type { Browser, Page } from 'playwright-core';
import { serveBuiltApp } from '../scripts/built-app.ts';
import { launchChromium, PHONE } from '../test/support/chromium.ts';
import { SCRIPT_BUDGETS, scriptSizes } from '../test/support/script-sizes.ts';
import type { Figure } from './figure.ts';

const RESTARTS = 50;
/** The heap grows at first, while the JIT compiles hot code. */
const WARM_UP_RESTARTS = 30;
const ANIMATION_WAIT = 4000;
const SAMPLE_TIME = 2000;

interface Counters {
  frames: number;
  drawsThisFrame: number;
  maxDraws: number;
  resources: number;
}

/** Runs in the page before the app does, and counts frames, draw calls and WebGL resources. */
const INSTRUMENTATION = `
  const counters = (window.counters = { frames: 0, drawsThisFrame: 0, maxDraws: 0, resources: 0 });
  const watch = (owner, name, count) => {
    const original = owner[name];
    owner[name] = function (...args) { count(); return original.apply(this, args); };
  };
  const gl = WebGL2RenderingContext.prototype;
  watch(window, 'requestAnimationFrame', () => counters.frames++);
  watch(HTMLCanvasElement.prototype, 'getContext', () => counters.resources++);
  watch(gl, 'clear', () => { counters.frames++; counters.drawsThisFrame = 0; });
  for (const name of Object.getOwnPropertyNames(gl)) {
    if (/^draw(Arrays|Elements|RangeElements)/.test(name)) {
      watch(gl, name, () => (counters.maxDraws = Math.max(counters.maxDraws, ++counters.drawsThisFrame)));
    } else if (/^(create|delete)[A-Z]/.test(name)) {
      watch(gl, name, () => (counters.resources += name.startsWith('create') ? 1 : -1));
    }
  }
`;

function countersOf(page: Page): Promise<Counters> {
  return page.evaluate('counters');
}

async function instrumentedPage(browser: Browser, reducedMotion: 'reduce' | 'no-preference'): Promise<Page> {
  const page = await browser.newPage({ ...PHONE, reducedMotion, serviceWorkers: 'block' });
  await page.addInitScript(INSTRUMENTATION);
  return page;
}

async function sizes(page: Page, url: string): Promise<Figure[]> {
  const all = Object.values(await scriptSizes(page, url));
  const [home, withBoard] = [Math.max(...all.map((one) => one.home)), Math.max(...all.map((one) => one.withBoard))];
  return [
    {
      name: 'gzipped script in the largest language, home screen',
      value: home,
      unit: 'KB',
      atMost: SCRIPT_BUDGETS.home,
    },
    {
      name: 'gzipped script in the largest language, with the 3D board',
      value: withBoard,
      unit: 'KB',
      atMost: SCRIPT_BUDGETS.withBoard,
    },
  ];
}

/** Frames drawn and animations running, after the last move's animation has ended. */
async function activityAtRest(page: Page): Promise<number> {
  await page.waitForTimeout(ANIMATION_WAIT);
  const { frames } = await countersOf(page);
  await page.waitForTimeout(SAMPLE_TIME);
  return (await countersOf(page)).frames - frames + (await page.evaluate(() => document.getAnimations().length));
}

async function drawing(page: Page, url: string): Promise<Figure[]> {
  await page.goto(`${url}#/colour-match?seed=bench&rule=width=20&rule=height=20`);
  await page.locator('canvas').waitFor();
  await page.keyboard.press('p');
  const puzzle = await activityAtRest(page);
  const { maxDraws } = await countersOf(page);
  await page.goto(`${url}#/last-card?seed=bench`);
  await page.getByText(/^Your turn/).waitFor();
  return [
    { name: 'most draw calls in a frame, 20x20, through a Power Cube', value: maxDraws, unit: 'calls', atMost: 10 },
    {
      name: 'frames and animations at rest, both games',
      value: puzzle + (await activityAtRest(page)),
      unit: 'frames',
      atMost: 0,
    },
  ];
}

async function leaks(page: Page, url: string): Promise<Figure[]> {
  const devtools = await page.context().newCDPSession(page);
  async function usageAfter(restarts: number): Promise<{ heap: number; resources: number }> {
    for (let restart = 0; restart < restarts; restart++) {
      await page.locator('canvas').waitFor();
      await page.keyboard.press('p');
      await page.keyboard.press('n');
      await page.getByRole('button', { name: 'New game' }).press('Enter');
      await page.getByText('used').waitFor({ state: 'detached' });
    }
    await page.locator('canvas').waitFor();
    await devtools.send('HeapProfiler.collectGarbage');
    return {
      heap: (await devtools.send('Runtime.getHeapUsage')).usedSize,
      resources: (await countersOf(page)).resources,
    };
  }
  await page.goto(`${url}#/colour-match`);
  const before = await usageAfter(WARM_UP_RESTARTS);
  const after = await usageAfter(RESTARTS);
  return [
    {
      name: `heap after ${RESTARTS} restarts, against before`,
      value: after.heap / before.heap,
      unit: 'times',
      atMost: 1.1,
    },
    {
      name: 'WebGL resources gained in those restarts',
      value: after.resources - before.resources,
      unit: 'objects',
      atMost: 0,
    },
  ];
}

export async function measure(): Promise<Figure[]> {
  const [app, browser] = await Promise.all([serveBuiltApp(), launchChromium()]);
  try {
    return [
      ...(await sizes(await instrumentedPage(browser, 'reduce'), app.url)),
      ...(await drawing(await instrumentedPage(browser, 'no-preference'), app.url)),
      ...(await leaks(await instrumentedPage(browser, 'reduce'), app.url)),
    ];
  } finally {
    await Promise.all([browser.close(), app.stop()]);
  }
}
