import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { hasChromium, newPage, serveApp } from '../support/browser.ts';
import { button, finishRound, visit } from './player.ts';

/** Runs in the page. Like Chrome's translator, it replaces each run of text nodes with nested <font> elements. */
function translatePage() {
  const translate = () => {
    for (const element of document.body.querySelectorAll(':not(font, noscript, option, textarea)')) {
      for (const node of [...element.childNodes]) {
        if (!(node instanceof Text) || !node.parentNode || !node.data.trim()) continue;
        const font = document.createElement('font');
        font.appendChild(document.createElement('font')).textContent = node.wholeText;
        while (node.previousSibling instanceof Text) node.previousSibling.remove();
        while (node.nextSibling instanceof Text) node.nextSibling.remove();
        node.before(font);
        node.remove();
      }
    }
  };
  new MutationObserver(translate).observe(document.body, { subtree: true, childList: true, characterData: true });
  translate();
}

/** Takes each step in a translated page and in a plain one, and expects the same text in both. */
async function compare(route: string, steps: ((page: Page) => Promise<unknown>)[]) {
  const [url, plain, translated] = [await serveApp(), await newPage(), await newPage()];
  for (const page of [plain, translated]) await visit(page, url, route, { flat: true });
  await translated.evaluate(translatePage);
  const heading = await translated.locator('h1 > font').elementHandle();
  for (const step of steps) {
    await Promise.all([step(plain), step(translated)]);
    expect(await translated.locator('main').textContent()).toBe(await plain.locator('main').textContent());
  }
  // Text that did not change is not translated again.
  expect(await heading.evaluate((font) => font.isConnected)).toBe(true);
}

const key = (name: string) => (page: Page) => page.keyboard.press(name);

describe.skipIf(!hasChromium)("under a browser's page translation", () => {
  test('Colour Match keeps its score, moves and dialogs up to date', async () => {
    await compare('#/colour-match?seed=wall', ['Space', 'ArrowRight', 'Space', 'p', 'u', 'r', '?'].map(key));
  });

  test('Last Card keeps its counts, the card to match and the log up to date', async () => {
    const playRound = async (page: Page) => {
      await finishRound(page, 'keys');
      await button(page, 'Play again').waitFor();
    };
    await compare('#/last-card?seed=table&rule=players=2&rule=handSize=3', [playRound]);
  });

  test('the set-up form keeps its help, tags and errors up to date', async () => {
    await compare('#/setup/last-card', [
      (page) => page.getByRole('radio', { name: 'Party' }).check(),
      (page) => page.getByLabel('Teams').check(),
      (page) => page.getByLabel('Name of seat 1').fill(''),
      (page) => page.getByLabel('Teams').uncheck(),
      (page) => page.getByLabel('Name of seat 1').fill('Ada'),
    ]);
  });
});
