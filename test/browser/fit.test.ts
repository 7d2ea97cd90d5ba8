import { describe, expect, test } from 'vitest';
import { hasChromium, newPage, serveApp } from '../support/browser.ts';
import { PHONE } from '../support/chromium.ts';
import { TAGS } from '../support/languages.ts';
import { findProgram } from '../support/programs.ts';
import { misfits } from './misfits.ts';
import { LONG_NAME, tour } from './tour.ts';

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };
const hasFonts = findProgram('notoFonts') && findProgram('notoCjkFonts');

describe.skipIf(!hasChromium || !hasFonts)('at 320 by 568 pixels', () => {
  test('the check finds each kind of fault, and allows a long name to be cut', async () => {
    const page = await newPage(SMALL_PHONE);
    await page.setContent(`
      <meta name="viewport" content="width=device-width">
      <style>body > * { display: block; width: 40px; margin: 30px 0; font: 16px "Noto Sans"; white-space: nowrap }</style>
      <p class="short" style="overflow: hidden; text-overflow: ellipsis">An ellipsis</p>
      <p class="name" style="overflow: hidden">${LONG_NAME}</p>
      <p class="low" style="overflow: hidden; line-height: 0.8">हिंदी</p>
      <select class="list"><option>A long choice</option></select>
      <p class="button">A long label</p>
      <p class="narrow" style="white-space: normal; overflow-wrap: anywhere">Einstellungen</p>
      <p class="pair">One <b style="margin-left: -20px">Two</b></p>
      <p style="width: 400px; height: 1px"></p>`);
    expect(await page.evaluate(misfits, LONG_NAME)).toEqual([
      'cut off: short "An ellipsis"',
      'cut off: low "हिंदी"',
      'cut off: list "A long choice"',
      'sticks out: button "A long label"',
      'broken word: narrow "Einstellungen"',
      'overlap: pair "One" and pair "Two"',
      'the page scrolls sideways',
    ]);
  });

  test.each(TAGS)('nothing is cut off or overlaps on any screen in %s', async (tag) => {
    const page = await newPage({ ...SMALL_PHONE, locale: tag });
    const found: string[] = [];
    await tour(page, await serveApp(), tag, async (screen) => {
      for (const misfit of await page.evaluate(misfits, LONG_NAME)) found.push(`${screen}: ${misfit}`);
    });
    expect(await page.locator('html').getAttribute('lang')).toBe(tag);
    expect(found).toEqual([]);
  });
});
