import { describe, expect, test } from 'vitest';
import { expectAccessible, hasChromium, newPage, serveApp } from '../support/browser.ts';
import { button, savedGame } from './player.ts';

describe.skipIf(!hasChromium)('rule sets', () => {
  test('are saved, sent as a link and as a file, played and deleted', async () => {
    const url = await serveApp();
    const ada = await newPage({ viewport: { width: 320, height: 568 } });
    await ada.goto(`${url}#/setup/last-card`);
    await ada.getByRole('combobox', { name: 'Drawing' }).selectOption({ label: 'Until it fits' });
    await button(ada, 'Save rules').click();
    const name = ada.getByLabel('Name of the rules');
    await name.fill('official');
    await name.press('Enter');
    await ada.getByText('"official" is a preset').waitFor();
    await name.fill('<b>Ours & co.');
    await name.press('Enter');
    await ada.getByRole('radio', { name: '<b>Ours & co.', checked: true }).waitFor();
    expect(await ada.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await expectAccessible(ada);
    await button(ada, 'Send').click();
    const link = await ada.getByLabel('this link').inputValue();
    const [file] = await Promise.all([ada.waitForEvent('download'), button(ada, 'Download as a file').click()]);

    const bo = await newPage();
    await bo.goto(link);
    await button(bo, 'Keep these rules').click();
    const choice = bo.getByRole('radio', { name: '<b>Ours & co.', checked: true });
    await choice.waitFor();
    await button(bo, 'Delete').click();
    await bo.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
    await choice.waitFor({ state: 'detached' });
    await bo.getByRole('radio', { name: 'Party' }).check();
    await bo.getByLabel('Import rules').setInputFiles(await file.path());
    await choice.waitFor();
    await button(bo, 'Start').click();
    await bo.locator('.card-table').waitFor();
    expect((await savedGame(bo)).options).toMatchObject({ preset: 'simple', draw: 'until-playable' });
  });
});
