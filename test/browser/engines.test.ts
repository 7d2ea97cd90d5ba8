// A short run in each engine that is not Chromium's, with animation and the service worker on.
import { By, Key, type WebDriver } from 'selenium-webdriver';
import { describe, expect, test } from 'vitest';
import { levelState } from '../../src/games/colour-match/levels/level.ts';
import { LEVELS } from '../../src/games/colour-match/levels/list.ts';
import { Solver } from '../../src/games/colour-match/levels/solver.ts';
import { parseMove } from '../../src/games/colour-match/rules/moves.ts';
import { ENGINES, hasEngine, launchEngine, serveRecordingErrors } from '../support/engines.ts';
import { Player } from '../support/rooms.ts';

const LEVEL = 8;
const HAND = '.hand [data-card]';
const CUBES = '.cube-grid td';

/** The steps of a test. Each waits for what it needs. */
function stepsOn(driver: WebDriver) {
  const read = (selector: string, attribute: string): Promise<string[]> =>
    driver.executeScript(
      'return [...document.querySelectorAll(arguments[0])].map((element) => element.getAttribute(arguments[1]))',
      selector,
      attribute,
    );
  const waitFor = (selector: string) =>
    expect.poll(() => read(selector, 'class'), { message: selector }).not.toEqual([]);
  const sees = (text: string) =>
    expect.poll(() => driver.executeScript('return document.body.textContent')).toContain(text);
  const savedGame = async () =>
    JSON.parse(await driver.executeScript("return localStorage.getItem('huebox/games/a-test')"));
  const store = (key: string, value: object) =>
    driver.executeScript(
      'localStorage.setItem(...arguments)',
      `huebox/${key}`,
      JSON.stringify({ format: 1, ...value }),
    );
  const keys = (...keys: string[]) =>
    driver
      .actions()
      .sendKeys(...keys)
      .perform();
  async function click(selector: string) {
    await waitFor(selector);
    await driver.findElement(By.css(selector)).click();
  }
  /** Plays a card or presses an action, if there is one. Done in one script, since the page may change at any moment. */
  const playCard = () => driver.executeScript("document.querySelector('.hand .playable, .actions button')?.click()");
  return { store, read, waitFor, sees, savedGame, keys, click, playCard };
}

for (const engine of ENGINES) {
  describe.skipIf(!hasEngine(engine))(`in ${engine.name}`, () => {
    /** Opens the home screen, with no pause before a computer's move. */
    async function openApp() {
      const url = await serveRecordingErrors();
      const driver = await launchEngine(engine);
      const steps = stepsOn(driver);
      await driver.get(url);
      await steps.waitFor('main.home');
      await steps.store('device/settings', { pace: 0 });
      const go = (route: string) => driver.executeScript('location.hash = arguments[0]', route);
      /** Reloads once the service worker is in charge, so that the app comes from its cache. */
      const reload = async () => {
        await expect
          .poll(() => driver.executeScript('return navigator.serviceWorker.controller?.state'))
          .toBe('activated');
        await driver.navigate().refresh();
      };
      const pageErrors = () => driver.executeScript('return sessionStorage.errors');
      return { ...steps, url, driver, go, reload, pageErrors };
    }

    test('a card game is played to its end, through a reload', async () => {
      const { store, go, read, waitFor, keys, reload, savedGame, playCard, pageErrors } = await openApp();
      // The hard computer thinks in the worker. It never has a card to play.
      const seats = [{ name: 'You' }, { name: 'Iris', bot: 'hard' }];
      const start = {
        hands: [
          ['r1', 'r2', 'r3'],
          ['y8', 'y9'],
        ],
        draw: ['g6', 'g7', 'b6', 'b7'],
        discard: ['r5'],
      };
      await store('games/a-test', {
        game: 'last-card',
        seed: 'test',
        options: { players: 2 },
        seats,
        start,
        moves: [],
      });
      await go('#/game/a-test');
      await waitFor('.hand[aria-disabled=false] .playable');
      await keys(Key.END, Key.ENTER);
      await expect.poll(async () => (await savedGame()).moves).toEqual(['0 play r3', '1 draw']);

      await reload();
      await expect.poll(() => read(HAND, 'data-card')).toEqual(['r1', 'r2']);
      while ((await read('.result', 'class')).length === 0) await playCard();
      expect(await savedGame()).toMatchObject({
        moves: ['0 play r3', '1 draw', '0 play r1', '1 draw', '0 play r2'],
        outcome: { winners: [0] },
      });
      expect(await pageErrors()).toBe('');
    });

    test('a level is cleared on the 3D board, through a reload', async () => {
      const { go, read, waitFor, sees, keys, reload, pageErrors } = await openApp();
      // The selected cube's label also has its preview, after a colon.
      const colours = async () => (await read(CUBES, 'aria-label')).map((label) => label.split(/[:,]/)[0]);
      async function paint({ column, row }) {
        const [selected] = await read(`${CUBES}[aria-selected=true]`, 'aria-label');
        const cursor = parseMove(`paint ${selected.split(' ')[0]}`);
        const steps = (count: number, forward: string, back: string) =>
          Array(Math.abs(count)).fill(count > 0 ? forward : back);
        const wall = await colours();
        await keys(
          ...steps(column - cursor.column, Key.ARROW_RIGHT, Key.ARROW_LEFT),
          ...steps(row - cursor.row, Key.ARROW_UP, Key.ARROW_DOWN),
          Key.SPACE,
        );
        await expect.poll(colours).not.toEqual(wall);
      }
      const [first, ...rest] = new Solver().solution(levelState(LEVELS[LEVEL - 1]));
      await go(`#/level/${LEVEL}`);
      await waitFor('canvas');
      await paint(first);
      const wall = await colours();

      await reload();
      await waitFor('canvas');
      expect(await colours()).toEqual(wall);
      for (const move of rest) await paint(move);
      await sees('Three stars');
      expect(await pageErrors()).toBe('');
    });

    test('a guest joins a room, reloads, and plays to the end', async () => {
      const { url, driver, go, read, waitFor, sees, click, reload, playCard, pageErrors } = await openApp();
      const host = new Player(url);
      const { code } = await host.expectOk('create', {
        token: host.token,
        name: 'Ada',
        options: { players: 2, handSize: 3 },
      });
      await go(`#/room/${code}`);
      await waitFor('input');
      await driver.findElement(By.css('input')).sendKeys('Zoë');
      await click('button[type=submit]');
      await sees('Waiting for Ada');
      await expect.poll(() => host.seats).toEqual(['Ada', 'Zoë']);
      await host.expectOk('start', { gameNumber: 0 });
      await waitFor(HAND);
      const hand = await read(HAND, 'data-card');

      await reload();
      await expect.poll(() => read(HAND, 'data-card')).toEqual(hand);
      while ((await host.sync()).table.turn !== null) {
        const { turn, seat, legal } = host.table;
        if (turn === seat) expect(await host.move(legal[0])).toEqual({ ok: true });
        else await playCard();
      }
      await waitFor('.result');
      expect(await pageErrors()).toBe('');
    });
  });
}
