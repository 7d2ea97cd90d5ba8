import { describe, expect, test } from 'vitest';
import { findGame, loadAi, positionOf } from '../../src/games/list.ts';
import { parseRecord } from '../../src/games/parse-record.ts';
import { expectAccessible, hasChromium, newPage, serveApp } from '../support/browser.ts';
import { PHONE } from '../support/chromium.ts';
import { button, visit } from './player.ts';

/** Imports a finished game in which every seat moved at random. */
async function importGame(seats: object[], options = {}) {
  const record = { format: 1, game: 'last-card', seed: 'r3', options: { players: seats.length }, seats, moves: [] };
  const { random } = (await loadAi(findGame('last-card'))).bots;
  const position = positionOf(parseRecord(JSON.stringify(record)));
  while (!position.isOver) {
    const move = random.choose(position.observe(position.turn), position.botRng(position.turn));
    record.moves.push(position.game.formatMove(move));
    position.advance(move);
  }
  const page = await newPage(options);
  await visit(page, await serveApp(), '#/games');
  const file = { name: 'game.json', mimeType: '', buffer: Buffer.from(JSON.stringify(record)) };
  await page.locator('[type=file]').first().setInputFiles(file);
  await page.getByText('move 0 of').waitFor();
  return { page, record, shownSeat: () => page.locator('.seat.own strong').textContent() };
}

const NAMES = ['Ada', 'Bo', 'Cy'];
const PEOPLE = NAMES.map((name) => ({ name }));

describe.skipIf(!hasChromium)('a replay in a browser', () => {
  test.each([
    { who: 'people', seats: PEOPLE },
    { who: 'computers', seats: PEOPLE.map((seat) => ({ ...seat, bot: 'random' })) },
  ])('a game of $who has a review, whose positions show the hand of the seat that moved', async ({ seats }) => {
    const { page, record, shownSeat } = await importGame(seats);
    const movers = [];
    for (const index of [0, 1]) {
      await button(page, 'Review').click();
      const finding = page.locator('dialog li:has(a)').nth(index);
      const number = Number(/\d+/.exec(await finding.textContent()));
      await finding.getByRole('link').click();
      await page.getByText(`before move ${number} of`).waitFor();
      await page.getByText('Better here').waitFor();
      movers.push(NAMES[Number.parseInt(record.moves[number - 1], 10)]);
      expect(await shownSeat()).toBe(movers.at(-1));
    }
    expect(new Set(movers).size).toBe(2);
  });

  test('a reload keeps the move and the seat, and the address changes at a limited rate', async () => {
    const { page, shownSeat } = await importGame(PEOPLE);
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    const writes = await page.evaluateHandle(() => {
      const addresses = [];
      const replace = history.replaceState.bind(history);
      history.replaceState = (state, title, address) => addresses.push(address) && replace(state, title, address);
      return addresses;
    });
    for (const key of [...Array(12).fill('ArrowRight'), 's']) await page.keyboard.press(key);
    await page.clock.runFor(1000);
    expect(await writes.jsonValue()).toEqual([
      expect.stringMatching(/move=1&seat=0$/),
      expect.stringMatching(/move=12&seat=1$/),
    ]);
    await page.reload();
    await page.getByText('move 12 of').waitFor();
    expect(await shownSeat()).toBe('Bo');
  });

  test('the slider has room on a small phone', async () => {
    const { page } = await importGame(PEOPLE, { ...PHONE, viewport: { width: 320, height: 568 } });
    expect((await page.getByRole('slider').boundingBox()).width).toBeGreaterThan(250);
    await expectAccessible(page);
  });
});
