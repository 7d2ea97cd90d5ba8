// Makes the README's pictures from the built program, and the app's PNG icon from its SVG. It needs ffmpeg.
import { mkdirSync, readFileSync } from 'node:fs';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { launchChromium, PHONE } from '../test/support/chromium.ts';
import { PseudoTerminal } from '../test/support/pseudo-terminal.ts';
import { serveBuiltApp } from './built-app.ts';
import { Film } from './moving-picture.ts';
import { terminalPicture } from './terminal-picture.ts';

const FOLDER = 'docs/pictures';
const PUZZLE = '#/colour-match?seed=wall';
const CARDS = '#/last-card?seed=violet&preset=official';

const [app, browser] = await Promise.all([serveBuiltApp(), launchChromium()]);

async function picture(html: string, path: string): Promise<void> {
  const page = await browser.newPage();
  await page.setContent(`<div id="picture" style="display: flex; gap: 20px; width: max-content">${html}</div>`);
  await page.locator('#picture').screenshot({ path, omitBackground: true });
}

async function screen(
  device: BrowserContextOptions,
  route: string,
  prepare: (page: Page) => Promise<void>,
): Promise<string> {
  const page = await browser.newPage({ ...device, reducedMotion: 'reduce', deviceScaleFactor: 2 });
  await page.goto(app.url + route);
  await prepare(page);
  const source = `data:image/png;base64,${(await page.screenshot()).toString('base64')}`;
  return `<img src="${source}" width="${device.viewport?.width}" style="border-radius: 16px">`;
}

async function dismissTip(page: Page): Promise<void> {
  await page.locator('.tip button').click();
}

async function showGroup(page: Page): Promise<void> {
  await page.locator('canvas').waitFor();
  await dismissTip(page);
  for (const key of ['ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
}

async function terminalScreen(): Promise<string> {
  const terminal = new PseudoTerminal(process.execPath, ['dist/huebox.cjs', 'last-card', '--seed', 'evening'], {
    env: { HUEBOX_HOME: app.home, FORCE_COLOR: '3' },
  });
  await terminal.sees('Your turn');
  await terminal.change('right');
  const html = terminalPicture(terminal.screen);
  await terminal.kill();
  return html;
}

/** Opens a game with its clock paused, once `ready` shows. */
async function stage(route: string, ready: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 860, height: 640 } });
  await page.clock.install();
  await page.goto(app.url + route);
  await page.locator(ready).first().waitFor();
  await dismissTip(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  return page;
}

async function filmBothGames(): Promise<Film> {
  const film = new Film();
  const puzzle = await stage(PUZZLE, 'canvas');
  await puzzle.keyboard.press('ArrowRight');
  for (const [step, action] of [
    ['ArrowDown', 'Space'],
    ['ArrowLeft', 'p'],
  ] as const) {
    await puzzle.keyboard.press(step);
    await film.record(puzzle, 200);
    film.hold(700);
    await puzzle.keyboard.press(action);
    await film.record(puzzle, 1300);
  }
  await puzzle.close();
  const cards = await stage(CARDS, '.playable');
  await film.record(cards, 50);
  film.hold(700);
  await cards.keyboard.press('Enter');
  await film.record(cards, 300);
  film.hold(400);
  await cards.keyboard.press('1');
  await film.record(cards, 3000);
  film.hold(600);
  return film;
}

mkdirSync(FOLDER, { recursive: true });
(await filmBothGames()).save(`${FOLDER}/play.gif`);
await picture(await terminalScreen(), `${FOLDER}/last-card-terminal.png`);
const phones = [
  await screen(PHONE, '', (page) => page.getByText('Daily puzzle').waitFor()),
  await screen({ ...PHONE, locale: 'es' }, CARDS, dismissTip),
  await screen({ ...PHONE, locale: 'ja' }, PUZZLE, showGroup),
  await screen({ ...PHONE, locale: 'ar' }, '#/levels', (page) => page.locator('h2').first().waitFor()),
];
await picture(phones.join(''), `${FOLDER}/phones.png`);

// Square and with a wider margin, since a phone cuts an icon to a shape of its own.
const icon = readFileSync('src/ui/web/public/icon.svg', 'utf8');
const framed = `<div style="width: 432px; height: 432px; padding: 40px; background: #14171F">${icon}</div>`;
await picture(framed, 'src/ui/web/public/icon.png');

await Promise.all([browser.close(), app.stop()]);
