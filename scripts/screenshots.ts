// Makes the README's pictures from the built program, and the app's PNG icon from its SVG.
import { mkdirSync, readFileSync } from 'node:fs';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { DESKTOP, launchChromium, PHONE } from '../test/support/chromium.ts';
import { PseudoTerminal } from '../test/support/pseudo-terminal.ts';
import { serveBuiltApp } from './built-app.ts';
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
  await page.getByRole('button', { name: 'Dismiss the tip' }).click();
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

mkdirSync(FOLDER, { recursive: true });
await picture(await screen(DESKTOP, PUZZLE, showGroup), `${FOLDER}/colour-match.png`);
await picture(await terminalScreen(), `${FOLDER}/last-card-terminal.png`);
const phones = [
  await screen(PHONE, '', (page) => page.getByText('Daily puzzle').waitFor()),
  await screen(PHONE, CARDS, dismissTip),
  await screen(PHONE, PUZZLE, showGroup),
];
await picture(phones.join(''), `${FOLDER}/phones.png`);

// Square and with a wider margin, since a phone cuts an icon to a shape of its own.
const icon = readFileSync('src/ui/web/public/icon.svg', 'utf8');
const framed = `<div style="width: 432px; height: 432px; padding: 40px; background: #14171F">${icon}</div>`;
await picture(framed, 'src/ui/web/public/icon.png');

await Promise.all([browser.close(), app.stop()]);
