import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { expectAccessible, hasChromium, newPage, serveApp } from '../support/browser.ts';
import { PHONE } from '../support/chromium.ts';
import { huebox } from '../support/huebox.ts';
import { bestCell, button, finishPuzzle, paint, press, readPuzzle, savedGame, visit } from './player.ts';

/** These tests are not about the board, and the flat one is quicker. */
async function open(where: string | object, options = {}) {
  const [page, url] = await Promise.all([newPage(options), serveApp()]);
  await visit(page, url, where, { flat: true });
  return { page, url, link: (name: string | RegExp) => page.getByRole('link', { name }).first() };
}

describe.skipIf(!hasChromium)('the screens outside a game', () => {
  test('two keys start a game, and Back, Forward and Continue all return to that game', async () => {
    const { page, url, link } = await open('');
    await expectAccessible(page);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await page.getByText(/^Your turn/).waitFor();
    const [address, { moves }] = [page.url(), await savedGame(page)];
    await page.goBack();
    expect(page.url()).toBe(url);
    expect(await link('Continue').evaluate((anchor) => anchor.href)).toBe(address);
    await page.goForward();
    await page.getByText(/^Your turn/).waitFor();
    expect([page.url(), (await savedGame(page)).moves]).toEqual([address, moves]);
  });

  test('a new game opens when its link follows another navigation at once', async () => {
    const { page } = await open('');
    await page.evaluate(() => {
      location.hash = '#/scores';
      location.hash = '#/colour-match';
    });
    expect(await page.locator('.play h1, .page h1').textContent()).toBe('Colour Match');
  });

  test('set-up refuses what cannot be dealt, starts what can, and remembers it', async () => {
    const { page, url } = await open('#/setup/last-card', PHONE);
    const enter = async (label: string, value: string) => {
      await page.getByLabel(label).fill(value);
      await page.getByLabel(label).blur();
    };
    await page.getByRole('radio', { name: 'Party' }).check();
    await enter('Players', '3');
    await page.getByLabel('Teams').check();
    expect(await page.locator('.refusal').textContent()).toContain('Teams need an even number of players');
    await expectAccessible(page);
    await page.getByLabel('Teams').uncheck();
    await page.getByRole('combobox', { name: 'Stacking' }).selectOption('any');
    await page.getByLabel('Player in seat 1').selectOption('person');
    await enter('Name of seat 1', 'Jasper');
    expect(await page.locator('.refusal').textContent()).toContain('Two seats are called Jasper');
    await enter('Name of seat 1', ' ');
    expect(await page.locator('.refusal').textContent()).toBe('The name of seat 1 is empty.');
    await enter('Name of seat 1', 'Ada');
    await button(page, 'Start').tap();
    await page.locator('.play').waitFor();
    expect(await savedGame(page)).toMatchObject({
      options: { preset: 'party', players: 3, stacking: 'any' },
      seats: [{ name: 'Ada' }, { bot: 'easy' }, {}],
    });
    await page.goto(`${url}#/setup/last-card`);
    expect(await page.getByLabel('Name of seat 1').inputValue()).toBe('Ada');
  });

  test('a game of computers only plays itself, and a reload returns to its set-up', async () => {
    const { page } = await open('#/setup/last-card');
    await page.getByLabel('Player in seat 4').selectOption('random');
    await button(page, 'Start').click();
    await page.locator('.score-sheet').waitFor();
    await page.reload();
    expect(await page.getByLabel('Player in seat 4').inputValue()).toBe('random');
  });

  test('a finished game is ranked, shared, replayed and exported for the terminal', async () => {
    const { page, url, link } = await open('#/colour-match?rule=moves=3&rule=deal=fair');
    const first = await readPuzzle(page);
    await finishPuzzle(page, 'keys');
    const last = await readPuzzle(page);
    await page.getByText('A new high score!').waitFor();
    await press(page, 'keys', 'Share');
    await expectAccessible(page);
    const friend = await newPage();
    await friend.goto(await page.getByRole('textbox').inputValue());
    expect(await readPuzzle(friend)).toEqual(first);

    await page.goto(`${url}#/scores`);
    await page.getByRole('cell', { name: last.score.toLocaleString('en'), exact: true }).waitFor();
    await expectAccessible(page);
    await page.goto(`${url}#/games`);
    await link(/^Replay/).waitFor();
    await expectAccessible(page);
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, /^Export/).click()]);
    const { stdout } = await huebox(['replay', '-', '--json'], { input: readFileSync(await download.path()) });
    expect(JSON.parse(stdout)).toMatchObject({ board: last.board, score: last.score, over: true });

    await link(/^Replay/).click();
    expect((await readPuzzle(page)).board).toEqual(first.board);
    await expectAccessible(page);
    await page.getByRole('slider').fill('3');
    expect((await readPuzzle(page)).board).toEqual(last.board);
    await button(page, 'Step back').click();
    expect((await readPuzzle(page)).movesLeft).toBe(1);
    await button(page, 'Play').click();
    await page.getByText('move 3 of 3').waitFor();
  });

  test('a record from the terminal imports in any encoding, and a broken one changes nothing', async () => {
    const { page } = await open('#/games');
    const choose = (buffer: Buffer) =>
      page.getByLabel('Import').setInputFiles({ name: '<i>.json', mimeType: '', buffer });
    await choose(Buffer.from('{"format": 1, "game": "last-card", "seed": "s", "moves": ["2 draw"]}'));
    await page.getByText('<i>.json: Move 1 ("2 draw") is refused').waitFor();
    await choose(Buffer.alloc(9_000_000));
    await page.getByText('larger than the limit').waitFor();
    expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['huebox/device/settings']);

    const text = '\ufeff{\r\n"Format": "1", "game": "Color-Match", "seed": "s",\r\n\r\n"moves": [" PAINT  A1"]}';
    await choose(Buffer.from(text, 'utf16le'));
    await page.getByText('move 0 of 1').waitFor();
    await page.keyboard.press('End');
    const { cursor: _, ...shown } = await readPuzzle(page);
    expect(JSON.parse((await huebox(['replay', '-', '--json'], { input: text })).stdout)).toMatchObject(shown);
  });

  test.each([
    ['#/last-card?preset=offical', 'simple, official, party or ruthless'],
    ['#/colour-match?rule=<img>=1', 'has no option "<img>"'],
    ['#/game/no-such', 'not among those saved'],
    ['#/constructor', 'There is no page "constructor"'],
  ])('the broken link %s shows the reason, and changes nothing', async (route, cause) => {
    const { page } = await open(route);
    expect(await page.locator('main [role=alert]').textContent()).toContain(cause);
    expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['huebox/device/settings']);
    await expectAccessible(page);
  });

  test("the daily puzzle uses the player's time zone, and its shared result reveals no cells", async () => {
    const { page, link } = await open('', { timezoneId: 'Pacific/Auckland' });
    await page.clock.setFixedTime(new Date('2030-03-01T11:30:00Z'));
    await link(/^Daily puzzle/).click();
    await finishPuzzle(page, 'keys', -1);
    expect((await savedGame(page)).seed).toBe('daily-2030-03-02');
    await press(page, 'keys', 'Share');
    expect(await page.getByLabel('Your result').inputValue()).toMatch(
      /^Huebox daily 2030-03-02: 0 points\n×××\nhttp\S+#\/daily\/2030-03-02\?challenge=\w{6}$/,
    );
    await button(page, 'Copy').first().click();
    await page.getByText('Copied.').waitFor();
    await page.goBack();
    await link('Daily puzzle 0 points').click();
    await button(page, 'Share').waitFor();
  });

  test('a tap outside a dialog closes it without `closedby`, and a tap on its edge or a drag out of it does not', async () => {
    const { page } = await open('#/colour-match', PHONE);
    await button(page, 'Menu').tap();
    const dialog = page.locator('dialog:not([closedby])');
    const { x, y } = await dialog.boundingBox();
    await page.touchscreen.tap(x + 8, y + 60);
    await page.mouse.move(x + 30, y + 30);
    await page.mouse.down();
    await page.mouse.move(x + 30, y - 30);
    await page.mouse.up();
    expect(await dialog.count()).toBe(1);
    await page.touchscreen.tap(x + 30, y - 30);
    await dialog.waitFor({ state: 'detached' });
    expect((await savedGame(page)).moves).toEqual([]);
  });

  test('each tip is shown once, and sound plays until it is muted', async () => {
    const { page, url } = await open('#/colour-match?seed=wall');
    const tones = await page.evaluateHandle(() => {
      const started = [];
      OscillatorNode.prototype.start = (when) => started.push(when);
      OscillatorNode.prototype.stop = () => {};
      return started;
    });
    const tonesOfAMove = async () => {
      await paint(page, 'keys', await bestCell(page));
      return tones.evaluate((started) => started.splice(0).length);
    };
    const tips = [];
    for (let move = 0; move < 3; move++) {
      tips.push(await page.locator('.tip').textContent());
      expect(await tonesOfAMove()).toBeGreaterThan(0);
    }
    expect(new Set(tips.filter(Boolean)).size).toBe(3);
    await page.goto(`${url}#/settings`);
    await page.getByLabel('Sound').uncheck();
    await expectAccessible(page);
    await page.goto(`${url}#/colour-match?seed=wall`);
    expect([await page.locator('.tip').textContent(), await tonesOfAMove()]).toEqual(['', 0]);
    await button(page, 'Menu').click();
    await expectAccessible(page);
    await page.reload();
    await button(page, 'Menu').click();
    expect(await page.getByLabel('Sound').isChecked()).toBe(false);
  });
});
