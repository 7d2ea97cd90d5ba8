import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import sirv from 'sirv';
import { describe, expect, onTestFinished, test } from 'vitest';
import { pseudoTranslate } from '../../scripts/messages/catalogue.ts';
import { PSEUDO_LANGUAGE } from '../../src/messages/tags.ts';
import { hasChromium, newPage, serveApp } from '../support/browser.ts';
import { PHONE } from '../support/chromium.ts';
import { ROOT } from '../support/huebox.ts';
import { Player } from '../support/rooms.ts';
import { served } from '../support/servers.ts';
import { store, visit } from './player.ts';

/** The only text that may bypass the catalogue. */
const ALLOWED = [
  /https?:\/\/\S+/g,
  /\b(Huebox|Ada|Bo|Cy|Iris|Jasper|Coral|Olive)\b/g,
  /\b(Enter|Space|Esc)\b/g,
  /\bhuebox host\b/g,
  // These come from Intl.ListFormat, which has no pseudo-language.
  / (and|or) /g,
  // Cells, and room codes.
  /\b[a-t]\d+\b|\b[B-Z]{6}\b/g,
  // Letter keys, initials, and the letters of teams and of the logo.
  /\b[A-Z]\b/g,
];
const LOCALE = { locale: PSEUDO_LANGUAGE };
const DRAW = ['g3', 'g4', 'g5', 'g6', 'g7', 'g8', 'b1', 'b2', 'b3', 'b4', 'b5', 'b6'];

function accented(english: string) {
  return pseudoTranslate({ english }).english;
}

/** Runs in the page. Returns all that a person or a screen reader can read there. */
function readableText() {
  const attributes = ['aria-label', 'aria-description', 'aria-valuetext', 'title', 'placeholder', 'alt'];
  // Coordinates are notation, and each language has its own name.
  const elements = [...document.body.querySelectorAll(':not(noscript, .coordinates *, option[lang])')];
  return elements
    .flatMap((element) => [
      ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : null)),
      ...attributes.map((name) => element.getAttribute(name)),
      ...['::before', '::after'].map((part) => /"(.*)"/.exec(getComputedStyle(element, part).content)?.[1]),
      element.matches('textarea, input[type=text]') ? element.value : null,
    ])
    .concat(document.title)
    .filter(Boolean);
}

/** `input` matches text that the test itself gave the app. */
async function untranslatedText(page: Page, input?: RegExp) {
  const patterns = input ? [input, ...ALLOWED] : ALLOWED;
  const texts = await page.evaluate(readableText);
  return texts.filter((text) => /[a-z]/i.test(patterns.reduce((rest, pattern) => rest.replace(pattern, ''), text)));
}

async function open(where: string | object, url?: string, device = {}) {
  const page = await newPage({ ...device, ...LOCALE });
  const app = url ?? (await serveApp());
  await visit(page, app, where, { flat: true });
  return {
    page,
    go: (route: string) => page.goto(app + route),
    key: (name: string) => page.keyboard.press(name),
    press: (english: string) =>
      page
        .getByRole('button', { name: accented(english) })
        .and(page.locator(':not([aria-disabled=true])'))
        .last()
        .click(),
    /** Waits for the accented form of some English, then checks the whole page. */
    async sees(english: string, input?: RegExp) {
      await page.getByText(accented(english)).first().waitFor();
      expect.soft(await untranslatedText(page, input), english).toEqual([]);
    },
  };
}

describe.skipIf(!hasChromium)('the browser app in the pseudo-language', () => {
  test('the check finds English in text, attributes, CSS and the title, and an unformatted message', async () => {
    const { page } = await open('');
    await page.evaluate(() => {
      document.styleSheets[0].insertRule('h1::after { content: "css" }');
      document.title = 'title';
      document.body.insertAdjacentHTML('beforeend', `<p aria-label="label">Ada wins</p><input placeholder="${{}}">`);
    });
    expect(await untranslatedText(page)).toEqual(['css', 'Ada wins', 'label', '[object Object]', 'title']);
  });

  test('home, set-up, settings, empty lists, errors and storage notices', async () => {
    const { page, go, sees } = await open('');
    expect(await page.locator('html').getAttribute('lang')).toBe(PSEUDO_LANGUAGE);
    await sees('Daily puzzle');
    await go('#/setup/last-card');
    await sees('Set up Last Card');
    await page.getByLabel(accented('Player in seat 1')).selectOption('person');
    await page.getByLabel(accented('Teams')).check();
    await page.getByLabel(accented('Name of seat 1')).fill('');
    await sees('is empty');
    const screens = {
      '#/setup/colour-match': 'Set up Colour Match',
      '#/settings': 'Show the tips again',
      '#/scores': 'No finished games yet',
      '#/404': 'There is no page',
      '#/game/1-1': 'not among those saved',
      '#/colour-match?rule=width=0': 'This link cannot start a game',
      '#/games': 'are kept here',
    };
    for (const [route, text] of Object.entries(screens)) {
      await go(route);
      await sees(text, /"width"/);
    }
    await page.locator('[type=file]').setInputFiles({ name: '1', mimeType: '', buffer: Buffer.from('{') });
    await sees('Broken JSON');

    // After the reload, only the home screen's messages are loaded when the notice is raised.
    await go('');
    await page.evaluate(() => localStorage.setItem('huebox/device/settings', '{'));
    await page.reload();
    await sees('was set aside', /\bdevice-settings\b/);
  });

  test('the questions before an export of one game and of everything', async () => {
    const { go, press, sees } = await open({ game: 'colour-match' });
    await go('#/games');
    await press('Export');
    await sees('Export this game?');
    await press('Cancel');
    await go('#/settings');
    await press('Export everything');
    await sees('Export everything?');
    await press('Export');
    await sees('Exported');
  });

  test('Colour Match from play to its end screen, review, replay, past games and scores', async () => {
    const { page, go, key, press, sees } = await open('#/colour-match?rule=moves=2&rule=colours=3');
    await sees('Paint one cube in the Next Colour');
    await press('Power Cube');
    await sees('Choose a cube');
    await key('Space');
    await sees('The Power Cube clears');
    await key('?');
    await sees('The rules in force');
    await press('Close');
    await press('Menu');
    await sees('Sound');
    await press('New game');
    await sees('Start a new game?');
    await press('Cancel');
    await go('#/');
    await sees('unfinished');
    await page.goBack();
    await sees('Moves left');
    await key('Space');
    await sees('Final score');
    await press('Share');
    await press('Copy');
    await sees('Copied.');
    await go('#/scores');
    await sees('Played');
    await go('#/games');
    await press('Delete');
    await sees('Delete this game?');

    const start = { board: ['RRR', 'RRR', 'RRS'], next: 'R' };
    const record = { format: 1, game: 'colour-match', seed: '1', options: { moves: 1 }, start, moves: ['power c1'] };
    await store(page, 'games/a-test', record);
    await go('#/game/a-test');
    await press('Review');
    await sees('See the position');
    await page.getByRole('link', { name: accented('See the position') }).click();
    await sees('Better here');
    await press('Review');
    await sees('See the position');
  });

  test('a Colour Match warning, hint, miss and undo, and the daily result', async () => {
    const start = { board: ['RSR', 'SRS', 'RSR'], next: 'Y' };
    const { page, go, key, press, sees } = await open({ game: 'colour-match', start });
    await sees('No match for');
    await key('Space');
    await sees('−1 life');
    await key('u');
    await sees('Undo your move?');
    await press('Undo');
    await sees('Now after move 0.');
    await key('h');
    await page.locator('.status-line .hint', { hasNotText: accented('Thinking') }).waitFor();
    await sees('redo');

    await page.clock.setFixedTime(new Date('2030-03-02T12:00'));
    await go('#/daily');
    await sees('daily');
    while (!(await page.locator('.result').isVisible())) await key('Space');
    await press('Share');
    await sees('Your result');
    await go('#/calendar');
    await sees('Streak');
  });

  test('the levels and a duel', async () => {
    const { go, key, sees } = await open('#/levels');
    await sees('One more');
    await go('#/level/1');
    await sees('Paint the middle cube');
    await key('Space');
    await sees('Level cleared!');
    await go('#/level/41');
    await sees('A stone goes');
    await go('#/colour-match?preset=duel&rule=moves=1');
    await sees('Your turn');
    await key('Space');
    await sees('Restart');
  });

  test('Last Card with a tip, refusal, hint, picker and challenge, and its replay', async () => {
    const start = {
      hands: [
        ['wild', 'g1'],
        ['+4', 'y9', 'y8'],
      ],
      draw: DRAW,
      discard: ['r7'],
    };
    const seats = [{ name: 'You' }, { name: 'Iris', bot: 'random' }];
    const game = { game: 'last-card', options: { preset: 'official' }, seats, start, seedKnown: true };
    const { page, go, key, press, sees } = await open(game);
    await sees('Call before you play');
    await page.locator('[data-card=g1]').click({ position: { x: 18, y: 18 } });
    await sees('matches neither');
    await key('h');
    await sees('Play Wild');
    await key('c');
    await key('Enter');
    await sees('Name a colour');
    await key('2');
    await sees('You face a penalty');
    await press('Challenge');
    await sees('The challenged hand');
    await press('Go on');
    await press('Menu');
    await sees('Computers move at once.');
    await go('#/replay/a-test?move=1');
    await sees('Play on');
  });

  test('Last Card at one device: the hand-over, swap and jump-in pickers', async () => {
    const start = {
      hands: [
        ['r7', 'b9', 'y1'],
        ['g1', 'g2', 'y5'],
        ['r7', 'y2', 'y3'],
      ],
      draw: DRAW,
      discard: ['r1'],
    };
    const seats = [{ name: 'Ada' }, { name: 'Bo' }, { name: 'Cy' }];
    const { page, key, press, sees } = await open({ game: 'last-card', options: { preset: 'party' }, seats, start });
    await sees('Pass the device');
    await press('show my hand');
    await sees('your turn');
    await page.locator('[data-card=r7]').click({ position: { x: 18, y: 18 } });
    await sees('Swap hands with');
    await key('1');
    await press('Pass the device');
    await press('Jump in');
    await sees('Who jumps in?');
  });

  test('Last Card at one device: the late call, the catch picker, passing the device and a hidden hand', async () => {
    const start = {
      hands: [
        ['r7', 'b9'],
        ['y1', 'y2'],
        ['y3', 'y4'],
        ['y5', 'y6'],
      ],
      draw: DRAW,
      discard: ['r1'],
    };
    const seats = [{ name: 'Ada' }, { name: 'Bo' }, { name: 'Iris', bot: 'random' }, { name: 'Cy' }];
    const { page, key, press, sees } = await open({
      game: 'last-card',
      options: { preset: 'official', playDrawn: 'must' },
      seats,
      start,
      moves: ['0 play r7'],
    });
    const rawValue = /\bmust$/;
    await sees('Call for', rawValue);
    await key('x');
    await sees('Who catches?', rawValue);
    await key('1');
    await press('show my hand');
    await press('Draw');
    await sees('look at your cards', rawValue);
    await page.locator('.actions .primary[aria-disabled=false]').waitFor();
    // With the clock stopped, the computer does not move.
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await press('Pass the device');
    await sees('Hands stay hidden', rawValue);
  });

  test('Last Card with picked cards, the help of a card, Roulette, a hand limit and a knock-out', async () => {
    const hand = ['r1', 'g1', 'roulette', 'ragain', 'y2', 'y3', 'y4', 'y5', 'y6'];
    const start = { hands: [hand, ['b8', 'b9'], ['y8', 'y9']], draw: DRAW, discard: ['r5'] };
    const seats = ['Ada', 'Bo', 'Cy'].map((name) => ({ name }));
    const options = { preset: 'ruthless', multiPlay: true, handLimit: 10 };
    const { page, key, press, sees } = await open({ game: 'last-card', options, seats, start }, undefined, PHONE);
    await press('show my hand');
    await sees('Touch and hold');
    await page.locator('.hand[aria-disabled=false]').waitFor();
    await key('m');
    await page.locator('.picked').waitFor();
    await sees('Touch and hold');
    await key('Escape');
    await page.locator('[data-card=roulette]').tap({ position: { x: 18, y: 18 } });
    await press('show my hand');
    await page.locator('.dialog .card-help').waitFor();
    await sees('Name the colour');
    // A choice is ignored just after the hand is shown.
    while (await page.locator('.choices').isVisible()) await key('1');
    await sees('knocked out');
  });

  test.each([
    { target: 500, button: 'Next round' },
    { target: 0, button: 'Play again' },
  ])('the Last Card score sheet with $button', async ({ target, button }) => {
    const start = { hands: [['r1'], ['y9'], ['y8'], ['y7']], draw: DRAW, discard: ['r7'] };
    const seats = [{ name: 'You' }, ...['Iris', 'Jasper', 'Coral'].map((name) => ({ name, bot: 'easy' }))];
    const { key, sees } = await open({ game: 'last-card', options: { target, teams: true }, seats, start });
    await sees('last card!');
    await key('Enter');
    await sees(button);
  });

  test("a host's forms, lobby and game", async () => {
    const { page, go, key, press, sees } = await open('#/online');
    await press('Create a room');
    await press('Join');
    await sees('Type your name first.');
    await page.getByLabel(accented('Your name')).fill('Ada');
    await press('Create a room');
    await sees('Turn timer');
    const code = page.url().split('/').at(-1);
    const guest = new Player(new URL(page.url()).origin);
    await guest.expectOk('enter', { code, token: guest.token, name: 'Bo' });
    await sees('Start when everybody is here.');
    await press('Remove');
    await sees('Remove from the room');
    await press('Cancel');
    await press('Change your name');
    await sees('Done');
    await press('Close');
    await press('Start');
    await sees('The cards are dealt.');
    await key('q');
    await sees('Daily puzzle');
    await go('#/online');
    await sees('Back to room');
  });

  test("a guest's invitation, lobby, game, dialogs and removal", async () => {
    const { url } = await served();
    const host = new Player(url);
    const { code } = await host.expectOk('create', { token: host.token, name: 'Ada' });
    await host.expectOk('arrange', { timer: 600_000 });
    const { page, press, sees } = await open(`#/room/${code}`, `${url}/`);
    await sees('You are invited');
    await page.getByLabel(accented('Your name')).fill('Cy');
    await press('Just watch');
    await sees('Simple rules');
    await host.expectOk('start', { gameNumber: 0 });
    await page.getByRole('timer').waitFor();
    await press('React');
    await sees('Nice one!');
    await press('Wow!');
    await page.locator('[data-tone=reaction]').waitFor();
    await press('Room');
    await sees('Room code');
    await host.expectOk('remove', { member: host.room.spectators[0].member });
    await sees('The host has removed you');
  });

  test('a static host with no rooms', async () => {
    const site = createServer(sirv(join(ROOT, 'dist', 'web'))).listen(0, '127.0.0.1');
    onTestFinished(() => site.close().closeAllConnections());
    await once(site, 'listening');
    const { sees } = await open('#/online', `http://127.0.0.1:${site.address().port}/`);
    await sees('This site has no rooms');
  });
});
