import { describe, expect, test } from 'vitest';
import { expectAccessible, hasChromium, newPage, serveApp } from '../support/browser.ts';
import { wordsOf } from '../support/languages.ts';

const [de, ar, pt] = await Promise.all(['de', 'ar', 'pt-BR'].map((tag) => wordsOf(tag, 'browser')));

describe.skipIf(!hasChromium)('the browser’s language', () => {
  test('is the browser’s own, and no other is fetched', async () => {
    const page = await newPage({ locale: 'pt-PT' });
    const fetched = new Set();
    page.on('request', (request) => fetched.add(/assets\/\w+\.([\w-]+)-[\w-]{8}\.js/.exec(request.url())?.[1]));
    await page.goto(await serveApp());
    await page.getByRole('link', { name: pt('web.home.online') }).click();
    await page.getByRole('heading', { name: pt('web.online.title') }).waitFor();
    expect(await page.locator('html').getAttribute('lang')).toBe('pt-BR');
    expect([...fetched].filter(Boolean)).toEqual(['pt-BR']);
  });

  test('Settings changes it at once and for good, and says who translated', async () => {
    const page = await newPage({ locale: 'de-AT' });
    await page.goto(`${await serveApp()}#/settings`);
    await page.getByText(de('language.modelTranslated')).waitFor();
    await page.getByLabel(de('language.title')).selectOption({ label: 'العربية' });
    const heading = page.getByRole('heading', { name: ar('web.settings') });
    await heading.waitFor();
    expect(await page.title()).toContain(ar('web.settings'));
    await page.reload();
    await heading.waitFor();
    expect(await page.locator('html').evaluate(({ lang, dir }) => [lang, dir])).toEqual(['ar', 'rtl']);
    await expectAccessible(page);
    await page.getByLabel(ar('language.title')).selectOption({ label: ar('language.automatic') });
    await page
      .locator('html[lang=de][dir=ltr]')
      .getByRole('heading', { name: de('web.settings') })
      .waitFor();
  });

  test('an address from --lang sets it for the tab alone, until Settings chooses', async () => {
    const [page, url] = [await newPage(), await serveApp()];
    await page.goto(`${url}?lang=de#/settings`);
    await page.locator('html[lang=de] select').waitFor();
    expect(page.url()).toBe(`${url}#/settings`);
    await page.reload();
    await page.locator('html[lang=de] select').selectOption('fr');
    await page.locator('html[lang=fr]').waitFor();
    await page.reload();
    await page.locator('html[lang=fr] select').waitFor();
  });

  test('a name that begins like the default one can be typed', async () => {
    const page = await newPage({ locale: 'de' });
    await page.goto(`${await serveApp()}#/setup/last-card`);
    const name = page.getByLabel(de('web.setup.seatName', { seat: 4 }));
    await name.clear();
    await name.pressSequentially('Youssef');
    expect(await name.inputValue()).toBe('Youssef');
  });

  test('one that cannot be fetched is refused, and the page stays as it is', async () => {
    const page = await newPage({ expected: /Failed to load resource/ });
    await page.goto(`${await serveApp()}#/settings`);
    await page.route(/\.ru-/, (route) => route.abort());
    await page.getByLabel('Language').selectOption('ru');
    await page.getByText('could not be fetched').waitFor();
    expect(await page.getByLabel('Language').inputValue()).toBe('');
  });
});
