// A visit to each screen, in any language. Every stop waits for a person, so nothing moves while it is looked at.
import type { Page } from 'playwright-core';
import { capitalised } from '../../src/messages/translator.ts';
import { wordsOf } from '../support/languages.ts';
import { Player } from '../support/rooms.ts';
import { store, visit } from './player.ts';

export const LONG_NAME = 'Maximiliana Featherstone';

/** A day in a month whose name is long. */
const TODAY = '2030-09-18';
/** Android's, in place of whichever the machine would choose. */
const FONTS = '"Noto Sans", "Noto Sans Arabic", "Noto Sans Devanagari", "Noto Sans CJK JP"';
const DRAW = ['g3', 'g4', 'g5', 'g6', 'g7', 'g8', 'b1', 'b2', 'b3', 'b4', 'b5', 'b6'];
const COMPUTERS = ['Iris', 'Jasper', 'Coral', 'Olive', 'Rusty', 'Hazel', 'Indigo', 'Amber', LONG_NAME];
const PEOPLE = [{ name: 'Ada' }, { name: LONG_NAME }, { name: 'ليلى' }];

type Look = (screen: string) => Promise<void>;
type Guide = Awaited<ReturnType<typeof guide>>;

async function guide(page: Page, url: string, tag: string, look: Look) {
  const t = await wordsOf(tag, 'browser');
  let games = 0;
  const go = async (route: string) => {
    const previous = await page.locator('main').elementHandle();
    await page.goto(url + route);
    await page.waitForFunction((main) => !main?.isConnected, previous);
  };
  const click = (selector: string) => page.locator(selector).last().dispatchEvent('click');
  return {
    page,
    go,
    click,
    key: (name: string) => page.keyboard.press(name),
    press: (key: string) =>
      page
        .getByRole('button', { name: capitalised(t(key)), exact: true })
        .and(page.locator(':not([aria-disabled=true])'))
        .last()
        .dispatchEvent('click'),
    /** Stores a record and opens it. */
    async open(record: object) {
      const id = `tour-${++games}`;
      await store(page, `games/${id}`, { format: 1, seed: 'test', moves: [], ...record });
      await go(`#/game/${id}`);
      return id;
    },
    async see(screen: string, selector: string) {
      await page.locator(selector).first().waitFor();
      await look(screen);
    },
    async close() {
      await click('dialog[open] > header button');
      await page.locator('dialog').waitFor({ state: 'detached' });
    },
    unfold: () =>
      page.locator('details').evaluateAll((groups) => groups.map((group) => group.setAttribute('open', ''))),
  };
}

async function forms({ page, go, click, press, see, close, unfold }: Guide) {
  await see('home', '.home');
  await go('#/settings');
  await see('settings', '.fields');
  await go('#/setup/colour-match');
  await page.locator('.presets').waitFor();
  await unfold();
  await see('Colour Match set-up', '.presets');
  await go('#/setup/last-card');
  await click('.presets label:last-of-type input');
  await unfold();
  await page.locator('details [type=checkbox]').first().dispatchEvent('click');
  await see('Last Card set-up', '.field .tag');
  await press('web.ruleSets.save');
  await see('saving a rule set', 'dialog');
  await press('web.ruleSets.confirm');
  await see('a chosen rule set', '.rule-set-buttons .button:nth-child(4)');
  await press('web.ruleSets.send');
  await see('sending a rule set', 'dialog .copyable');
  await close();
}

function cardGame(hand: string[], opponents: number, options: object = {}, theirs = ['+4', 'y9', 'y8']) {
  const seats = [{ name: 'You' }, ...COMPUTERS.slice(0, opponents).map((name) => ({ name, bot: 'easy' }))];
  const others = ['y1', 'y2', 'y3', 'y4', 'y5', 'y6', 'y7', 'g9'].slice(0, opponents - 1).map((card) => [card]);
  const start = { hands: [hand, theirs, ...others], draw: DRAW, discard: ['r7'] };
  return { game: 'last-card', options, seats, start, seedKnown: true };
}

async function lastCard({ page, go, open, click, key, press, see, close }: Guide) {
  await open({ game: 'last-card', seats: cardGame([], 3).seats });
  await page.locator('.seat.own[aria-current=true]').waitFor();
  await see('four seats and a tip', '.tip .banner');
  await press('web.rules');
  await see('Last Card rules', 'dialog .bullets');
  await close();
  await press('web.play.menu');
  await see('menu', 'dialog .fields');
  await press('ui.play.newGame');
  await see('a question', 'dialog .primary');
  await close();

  const official = { preset: 'official' };
  await open(cardGame(['wild', 'g1'], 3, official));
  await page.locator('.hand[aria-disabled=false]').waitFor();
  await see('the call', '.actions .button');
  await click('[data-card=g1]');
  await see('a refusal', '.status-line .refusal');
  await click('[data-card=wild]');
  await see('the colour picker', '.choices');

  const ten = cardGame(['r1', 'rskip', 'g2', 'b+2', 'b7', 'yrev', 'wild'], 9, official);
  await open(ten);
  await see('ten seats', '.side .seat');

  const moves = ['0 play r1', '1 play +4 blue'];
  const penalty = await open({ ...cardGame(['r1', 'g1', 'g2'], 1, official), moves });
  await see('a penalty', '.penalty');
  await press('lastCard.action.challenge');
  await see('a challenged hand', '.dialog .card-row');
  await go(`#/replay/${penalty}?move=2`);
  await see('Last Card replay', '.replay-bar');

  const hands = [
    ['r7', 'b9', 'y1'],
    ['g1', 'g2'],
    ['y2', 'y3'],
  ];
  const start = { hands, draw: DRAW, discard: ['r1'] };
  await open({ game: 'last-card', options: { preset: 'party' }, seats: PEOPLE, start });
  await see('the hand-over', '.handover .button');
  await click('.handover .button[aria-disabled=false]');
  await page.locator('.hand[aria-disabled=false]').waitFor();
  await see('a shared device', '.seat.own');
  await click('[data-card=r7]');
  await see('the swap picker', '.choices');

  const late = cardGame(['r1', 'g1'], 9, official);
  await open({ ...late, seats: COMPUTERS.map((name) => ({ name })).concat({ name: 'Ada' }), moves: ['0 play r1'] });
  await see('a missed call', '.actions .button');

  await open(cardGame(['r1'], 9, { target: 500 }));
  await page.locator('.hand[aria-disabled=false]').waitFor();
  await key('Enter');
  await see('the score sheet', '.score-sheet');
  await open({ ...cardGame(['r1'], 3, { target: 0, teams: true }), moves: ['0 play r1'] });
  await see('the end of Last Card', '.score-sheet');
}

async function colourMatch({ page, go, open, click, key, press, see, close }: Guide) {
  const par = '.goal-bar .medal';
  await open({ game: 'colour-match' });
  await see('Colour Match', par);
  await click('.moves [aria-pressed]');
  await see('the Power Cube', '.moves .urgent');
  await press('web.rules');
  await see('Colour Match rules', 'dialog .bullets');
  await close();
  await open({ game: 'colour-match', options: { preset: 'duel', players: 3 }, seats: PEOPLE });
  await see('a duel', '.duel-seat');

  const start = { board: ['RRR', 'RRR', 'RRS'], next: 'R' };
  await open({ game: 'colour-match', options: { moves: 1 }, start, moves: ['power c1'] });
  await see('a result', `.stage:has(${par}) .final-score`);
  await press('ui.play.review');
  await see('a review', 'dialog li a');
  await page.locator('dialog li a').click();
  // The reason, with its points, comes last.
  await see('a better move', '.status-line .hint:has-text("400")');

  await go('#/levels');
  await see('levels', '.chapter');
  await go('#/level/1');
  await see('a level', '.status-line .hint');
  await key('Space');
  await see('a cleared level', '.awards');

  await go('#/daily');
  await see('the daily puzzle', par);
  const movesLeft = page.locator('.stats dd').last();
  while (!(await page.locator('.result').isVisible())) {
    const before = await movesLeft.innerText();
    await key('Space');
    await movesLeft.filter({ hasNotText: before }).waitFor();
  }
  await see('the daily result', '.result-note');
  await press('ui.share.title');
  await see('sharing', 'dialog .copyable');
  await close();
}

async function lists({ page, go, see }: Guide) {
  await go('#/calendar');
  await see('the calendar', '.days');
  await go('#/scores');
  await see('scores', '.data-table');
  await go('#/games');
  await see('past games', '.rows');
  await go('#/colour-match');
  await page.locator('.puzzle').waitFor();
  await page.keyboard.press('Space');
  await go('#/last-card');
  await page.locator('.card-table:has(.seat.own[aria-current=true]) .hand[aria-disabled=false]').waitFor();
  await page.keyboard.press('d');
  await go('#/');
  await see('home with saved games', '.game .button + .button');
}

async function rooms({ page, go, press, see, close, unfold }: Guide) {
  const { origin } = new URL(page.url());
  await go('#/online');
  await see('online', '.room-forms');
  await page.locator('[autocomplete=nickname]').fill('Ada');
  await press('web.online.create');
  await page.locator('.lobby').waitFor();
  const guest = new Player(origin);
  await guest.expectOk('enter', { code: page.url().split('/').at(-1), token: guest.token, name: LONG_NAME });
  await unfold();
  await see("a host's lobby", '.people li:nth-child(2) .face');
  await press('web.people.rename');
  await see('a name and a face', '.faces');
  await close();

  // A room's code comes from this token, and its letters differ in width.
  const host = new Player(origin, { token: 'host'.repeat(8) });
  const { code } = await host.expectOk('create', { token: host.token, name: LONG_NAME });
  await host.expectOk('arrange', { timer: 600_000, options: { players: 2 } });
  await go(`#/room/${code}`);
  await see('an invitation', '[autocomplete=nickname]');
  await press('web.room.join');
  await see("a guest's lobby", '.lobby .bullets');
  await host.expectOk('start', { gameNumber: 0 });
  await see("a room's game", '[role=timer]');
  await press('web.room.react');
  await see('reactions', 'dialog .reactions');
  await close();
  await press('web.room.button');
  await see('the room', 'dialog .people');
}

/** Calls `look` at each screen. */
export async function tour(page: Page, url: string, tag: string, look: Look) {
  await page.clock.setSystemTime(new Date(`${TODAY}T12:00`));
  await visit(page, url, '', { flat: true });
  await page.locator('html').evaluate(({ style }, fonts) => style.setProperty('font-family', fonts), FONTS);
  const tools = await guide(page, url, tag, look);
  for (const part of [forms, lastCard, colourMatch, lists, rooms]) await part(tools);
}
