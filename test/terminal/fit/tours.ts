// The routes through the screens. A window inspects every frame on the way.
import { range } from '../../../src/core/arrays.ts';
import { colourMatch } from '../../../src/games/colour-match/game.ts';
import { LEVELS } from '../../../src/games/colour-match/levels/list.ts';
import { lastCard } from '../../../src/games/last-card/game.ts';
import { DECKS } from '../../../src/games/last-card/rules/cards.ts';
import { checkRecord, GAMES } from '../../../src/games/list.ts';
import { format, t } from '../../../src/messages/translator.ts';
import { REACTIONS } from '../../../src/online/protocol.ts';
import { writeChallenge } from '../../../src/storage/challenges.ts';
import { findTry } from '../../../src/storage/level-tries.ts';
import { NAME_QUESTION } from '../../../src/ui/shared/online/text.ts';
import { calendarScene } from '../../../src/ui/terminal/colour-match/calendar.ts';
import { levelMapScene } from '../../../src/ui/terminal/colour-match/level-map.ts';
import { levelScene } from '../../../src/ui/terminal/colour-match/level-scene.ts';
import { roomScene } from '../../../src/ui/terminal/online/room.ts';
import { hostedRoomScene } from '../../../src/ui/terminal/online/serving.ts';
import { localGameScene } from '../../../src/ui/terminal/scenes/local-game.ts';
import { menuScene } from '../../../src/ui/terminal/scenes/menu.ts';
import { pastGamesScene } from '../../../src/ui/terminal/scenes/past-games.ts';
import { setupScene } from '../../../src/ui/terminal/scenes/setup.ts';
import { enterRoom } from '../../support/online-profile.ts';
import { cardRecord, ONE_OFFICIAL_ROUND, puzzleRecord } from '../../support/records.ts';
import { playUntil, roomServer } from '../../support/rooms.ts';
import { LONG_NAME, NAMES } from './window.ts';

/** Longer than any pause, animation or notice. */
const A_WHILE = 10_000;
const TURNS = 15;
const MOST_VALUES = 5;

const load = ({ app, profile }, record) => localGameScene(app, profile.fromRecord(checkRecord(record)));
export const play = (window, record) => window.open(load(window, record));
const computers = (count: number) => NAMES.slice(0, count).map((name) => `${name}*`);

/** A newly dealt game of Last Card against `random` computers. */
function dealt(players: number, options: object) {
  return { ...cardRecord(['You', ...computers(players - 1)].join(' '), '', { ...options, players }), start: undefined };
}

async function readRules(window) {
  await window.press('?');
  await window.sees(t('terminal.key.close'));
  await window.press('page-down', 'page-down', 'page-down', 'escape');
}

/** Every row with each of its values. A folded group is opened, and any other row is left as it was. */
async function visitForm(window) {
  await window.eachRow(async ({ label, detail }) => {
    if (label.startsWith('+')) return window.press('right');
    if (label.startsWith('-')) return;
    let steps = 0;
    do await window.press('right');
    while (++steps < MOST_VALUES && window.focusedDetail !== detail);
    if (window.focusedDetail !== detail) await window.press(...new Array(steps).fill('left'));
  });
}

/** Makes whatever move is allowed, and lets the computers answer. */
async function playCards(window, turns: number) {
  for (const _ of range(turns)) {
    const key = [
      ['Enter', t('lastCard.key.play'), 'enter'],
      ['←→', t('ui.key.choose') + t('lastCard.terminal.pickColourKeys', { keys: 'r g b y' }), 'enter'],
      ['←→', t('ui.key.choose') + t('lastCard.terminal.pickSeatKeys'), 'enter'],
      ['Enter', t('terminal.key.goOn'), 'enter'],
      ['p', t('lastCard.action.pass'), 'p'],
    ].find(([name, label]) => window.shows(name + label));
    if (window.shows(`h${t('ui.key.hint')}`)) await window.press('h');
    await window.press(key?.[2] ?? 'd');
    await window.wait();
  }
}

async function visitReview(window) {
  await window.wait(A_WHILE);
  await window.click(t('ui.play.review'));
  await window.sees(`${t('terminal.review.title')}-`);
}

export const TOURS = {
  async 'the menu and its dialogs'(window) {
    const { app, profile } = window;
    await window.open(menuScene(app, undefined));
    await window.eachRow();
    for (const [label, text, ...keys] of [
      [t('ui.scores.title'), t('terminal.key.close')],
      [t('ui.join.title'), t('terminal.join.help'), 'enter'],
      [t('terminal.menu.host'), format(NAME_QUESTION)],
      [t('ui.pastGames.title'), t('ui.pastGames.empty')],
    ]) {
      await window.focus(label);
      await window.press('enter');
      await window.sees(text);
      await window.press(...keys, 'escape');
    }
    await window.press('end', 'enter');
    await window.sees(t('language.modelTranslated'));
    await window.eachRow();
    await window.press('escape');

    for (const record of [dealt(4, { preset: 'official' }), puzzleRecord({ lives: 2 })]) {
      await window.open(localGameScene(app, profile.fromRecord(checkRecord(record))));
      await window.press('enter', 'd', 'q');
    }
    await window.sees(t('terminal.menu.continue', { game: colourMatch.title }));
    await window.eachRow();
  },

  async 'the set-up screens'(window) {
    for (const game of GAMES) {
      await window.open(setupScene(window.app, game, () => {}));
      await visitForm(window);
      await window.press('home', 's');
      await window.sees(t('ruleSets.saveHelp'));
      await window.press('enter', 'e');
      await window.sees(t('ruleSets.linkHelp'));
      await window.press('c', 'escape', 'x');
      await window.sees(t('ruleSets.delete'));
      await window.press('y', 'i');
      await window.sees(t('terminal.import.help'));
      await window.press('enter', 'escape');
    }
    await window.open(setupScene(window.app, lastCard, () => {}));
    await window.press('down', 'left', 'down', 'n');
    await window.type(' ');
    await window.press('escape');
    await window.focus(t('lastCard.option.teams'));
    await window.press('right');
    await window.eachRow();
  },

  async 'Last Card: whole games'(window) {
    for (const [players, options] of [
      [4, { preset: 'simple' }],
      [4, { preset: 'official', teams: true }],
      [10, { preset: 'party' }],
      [10, { preset: 'official', deck: 'modern', handSize: 2 }],
      [6, { preset: 'ruthless', handLimit: 12, playOn: true }],
    ]) {
      await play(window, dealt(players, options));
      await readRules(window);
      await playCards(window, TURNS);
    }
  },

  async 'Last Card: hand-over, refusal, hint and pickers'(window) {
    await play(window, cardRecord('Iris Jasper Coral', 'g7 wild y4 rskip rrev | y2 y3 | y5', { preset: 'party' }));
    await window.wait(A_WHILE);
    await window.click(t('lastCard.terminal.showHand'));
    await window.click('Y 4');
    await window.press('n');
    await window.sees(t('terminal.play.newGameQuestion'));
    await window.press('n');
    await window.click('G 7');
    await window.press('escape', 'end', 'enter');
    await window.sees('r g b y');
    await window.press('g');

    await play(window, cardRecord('Iris Jasper', 'y1 y2 | y3', {}));
    await window.wait(A_WHILE);
    await window.press('enter', 'd');
    await window.sees(t('lastCard.action.passDevice'));

    const moves = ['0 play r5'];
    await play(window, cardRecord('Iris Jasper Coral', 'r5 y1 y2 | y3 y4 | r5 y5 y9', { preset: 'party' }, { moves }));
    await window.press('j');
    await window.sees(t('lastCard.picker.jumper'));

    await play(window, cardRecord('You Iris*', 'r1 r2 | y2', { preset: 'official' }));
    await window.press('h', 'c');
  },

  async 'Last Card: penalties, every card and large hands'(window) {
    await play(
      window,
      cardRecord(
        'Iris* You',
        '+4 r3 | y2 +4',
        { ...ONE_OFFICIAL_ROUND, stacking: 'same' },
        { moves: ['0 play +4 yellow'] },
      ),
    );
    await window.sees(t('lastCard.action.challenge'));
    await window.press('b');
    await window.sees(t('lastCard.revealTitle'));

    for (const [deck, hand] of [
      ['modern', 'r5 g5 rskip trade shuffle'],
      ['full', 'rrev r+2 wild +4'],
      ['ruthless', 'rall ragain r+4 rev+4'],
      ['ruthless', '+6 +10 roulette'],
    ]) {
      const cards = hand.split(' ');
      const record = cardRecord(
        'You Iris*',
        `${hand} | b1 b2`,
        { deck, handLimit: 25, multiPlay: true },
        { draw: 'y1 y2 y3 y4' },
      );
      await play(window, record);
      await window.press(...cards.map(() => 'right'), 'm');
      for (const card of cards) {
        await play(
          window,
          cardRecord('You Iris*', `${card} b1 b3 | y5 y6`, { deck, handLimit: 25 }, { draw: 'y1 y2 y3 y4' }),
        );
        await playCards(window, 2);
      }
    }

    const hands = 'roulette b1 b2 | rall ragain r+4 rev+4 +6 +10 roulette | b3 r4';
    await play(
      window,
      cardRecord('Iris* You Jasper*', hands, { preset: 'ruthless', handLimit: 10 }, { moves: ['0 play roulette'] }),
    );
    await window.sees(t('lastCard.picker.roulette'));
    await window.press('g');
    for (const _ of range(12)) await window.wait();

    const cards = DECKS.full.map(({ code }) => code).filter((code) => code !== 'r7');
    await play(
      window,
      cardRecord('You Iris*', `${cards.slice(0, 70).join(' ')} | wild`, { deck: 'full' }, { draw: 'wild' }),
    );
    await window.press('end');
  },

  async 'Last Card: the notes beside a seat'(window) {
    const cards = DECKS.full.map(({ code }) => code).filter((code) => /^[gby]\d$/.test(code));
    for (const players of [4, 10]) {
      const seats = [...computers(players - 1), 'You'].join(' ');
      const rest = range(players - 3).map((seat) => cards[20 + seat]);
      for (const [first, second, options] of [
        ['r1 r2', 'r3 r4', { teams: true, target: 500, handLimit: 0, deck: 'full' }],
        ['r1 r2', 'r3 r4', { teams: true, handLimit: 0, deck: 'full' }],
        ['r1', 'r3 r4', { playOn: true }],
        ['r+2 r2', cards.slice(0, 9).join(' '), {}],
        ['r1 r2', cards.slice(0, 8).join(' '), {}],
      ]) {
        const hands = [first, second, ...rest, 'r5'].join('|');
        const rules = { preset: 'ruthless', handLimit: 10, ...options };
        const moves = [`0 play ${first.split(' ')[0]}`];
        await play(window, cardRecord(seats, hands, rules, { draw: cards.slice(30).join(' '), moves }));
        for (const _ of range(3)) await window.wait();
      }
    }
  },

  async 'a long name'(window) {
    await play(window, cardRecord(`${LONG_NAME} Iris`, '+4 r3 | y2 y3', ONE_OFFICIAL_ROUND));
    for (const keys of [
      ['enter', 'end', 'enter', 'r'],
      ['enter', 'enter'],
      ['b', 'enter'],
    ]) {
      await window.wait(A_WHILE);
      await window.press(...keys);
    }
    const record = dealt(3, { preset: 'ruthless', handSize: 3 });
    await play(window, { ...record, seats: record.seats.with(1, { name: LONG_NAME, bot: 'random' }) });
    await playCards(window, TURNS);
    await play(window, cardRecord(`${LONG_NAME}* You`, 'r1 | y2', { preset: 'official' }));
    await window.wait();
    await window.sees(t('lastCard.nextRound'));
  },

  async 'Last Card: a table of ten, score sheets and the end'(window) {
    const cards = DECKS.full.map(({ code }) => code).filter((code) => code !== 'r7');
    const others = NAMES.map((_, seat) => cards.slice(40 + 5 * seat, 45 + 5 * seat).join(' '));
    const ofTen = (hand: string, options: object) =>
      cardRecord(['You', ...computers(9)].join(' '), [hand, ...others].join('|'), options, { draw: 'wild' });
    await play(window, ofTen(cards.slice(0, 40).join(' '), { preset: 'official' }));
    await play(window, ofTen('r7 wild', { preset: 'party' }));
    await window.press('enter');
    await window.sees(t('lastCard.terminal.pickSeatKeys'));
    await play(window, ofTen('r1', { preset: 'official', target: 5000 }));
    await window.press('enter');
    await window.sees(t('lastCard.nextRound'));
    for (const record of [ofTen('r1', { preset: 'official', target: 50 }), cardRecord('You Iris*', 'r1 | y2')]) {
      await play(window, record);
      await window.press('enter', 'down', 's');
      await window.sees(t('ui.share.title'));
      await window.press('escape');
      await visitReview(window);
    }
  },

  async 'Colour Match: play, hint, refusal, result, review and share'(window) {
    await play(window, { ...puzzleRecord({ moves: 3 }), start: undefined });
    await readRules(window);
    await window.press('left', 'h', 'p', 'p', 'u', 'r', '/', 'z', '9', 'a', '1', ' ', 'b', '2', ' ', 's');
    await window.sees(t('terminal.share.sameStart'));

    await play(window, puzzleRecord({ moves: 1 }, ['paint a1']));
    await visitReview(window);
    await window.press('1');
    await window.sees(t('terminal.key.goTo'));

    await play(window, { ...puzzleRecord(), start: { board: ['SYB', 'YBS', 'BSY'], next: 'R' } });
    await window.press(' ', 'a', '1', ' ');
    for (const options of [
      { preset: 'duel', moves: 3 },
      { width: 20, height: 20, colours: 7, lives: 9, moves: 3 },
    ]) {
      await play(window, {
        ...puzzleRecord(options),
        start: undefined,
        seats: options.preset && [{ name: 'You' }, { name: 'Iris', bot: 'random' }],
      });
      for (const _ of range(4)) {
        await window.press('up', 'right', ' ');
        await window.wait(A_WHILE / 10);
      }
    }
  },

  async 'the daily puzzle, the calendar and the scores'(window) {
    const { app, profile } = window;
    writeChallenge(profile.store, { date: profile.today, name: '', moves: ['paint a1', 'paint a1', 'paint a1'] });
    await window.open(calendarScene(app, (save) => app.push(localGameScene(app, save))));
    await window.press('enter', 'h');
    await window.sees(t('terminal.dialog.no'));
    await window.press('n', 'p', 'q', 'enter');
    while (!window.shows(t('terminal.key.share'))) await window.press('a', '8', ' ');
    await window.press('s');
    await window.sees(t('terminal.share.result'));
    await window.press('escape');
    await window.wait(A_WHILE);
    await window.click(t('daily.theirMoves'));
    await window.press('end', 'q', 'q', 'left', ...new Array(13).fill('page-up'));

    await window.open(menuScene(app, undefined));
    await window.click(t('ui.scores.title'));
    await window.sees(t('terminal.key.close'));
  },

  async 'the levels'(window) {
    const { app, profile } = window;
    await window.open(levelMapScene(app));
    await window.press(...new Array(8).fill('page-down'));
    await window.sees(t('levels.oneMoreHelp'));
    for (const number of range(LEVELS.length)) {
      await window.open(levelScene(app, await findTry(profile, number + 1), () => {}));
      app.pop();
    }
    await window.open(levelScene(app, await findTry(profile, 1), () => {}));
    await readRules(window);
    await window.press('h', 'a', '1', ' ', 'n', ' ');
    await window.sees(t('colourMatch.restart'));
  },

  async 'past games and a replay'(window) {
    const { app, profile } = window;
    const moves = ['0 play r1', '1 play r2', '0 play r3'];
    for (const record of [
      puzzleRecord({ lives: 2 }),
      puzzleRecord({ moves: 1 }, ['paint c3']),
      { ...puzzleRecord({ preset: 'hard', refill: false }), start: undefined },
      cardRecord('Iris Jasper', 'r1 r3 | r2 y9', { preset: 'official', target: 0, callPenalty: 0 }, { moves }),
    ])
      profile.addPastGame(checkRecord(record));
    await window.open(pastGamesScene(app, () => {}));
    await window.eachRow();
    await window.press('x');
    await window.sees(t('terminal.pastGames.deleteQuestion'));
    await window.press('n');
    await window.focus(format(lastCard.title));
    await window.press('enter', 'right', 's', ' ', 'g');
    await window.type('9');
    await window.sees(t('terminal.replay.outOfRange', { last: moves.length }));
    await window.press('escape', 'end');
  },

  async 'a host: lobby, game, room dialogs and the serving screen'(window) {
    const server = await roomServer();
    const client = await enterRoom(
      { server: server.url, name: 'Iris', roomSettings: { timer: 120_000 } },
      window.profile,
    );
    const { code } = client.room;
    const hosting = {
      scope: t('terminal.hosting.localOnly'),
      guestStatus: t('terminal.hosting.guests', { count: 2 }),
      guestCount: 2,
      link: client.link,
      stop() {},
    };
    await window.open(hostedRoomScene(window.app, hosting, client));
    const guest = await server.enter(code, { name: 'Jasper' });
    await server.enter(code, { name: 'Coral', spectate: true });
    await window.until(() => client.room.spectators.length > 0);
    await window.eachRow(({ label }) => label.startsWith('+') && window.press('right'));
    await window.press('c');
    await window.focus('Jasper');
    await window.press('x');
    await window.sees(t('ui.lobby.remove'));
    await window.press('n', 'enter');
    await window.until(() => client.table);
    await window.wait(A_WHILE);
    guest.socket.disconnect();
    await window.until(() => client.room.seats.some(({ absence }) => absence));
    await window.press('r');
    await window.eachRow();
    await window.press('e');
    await window.sees(t('room.confirmEnd'));
    await window.press('n', 'escape', 'q');
    await window.sees(t('terminal.serving.status', { scope: hosting.scope, guests: hosting.guestStatus }));
    await window.press('q');
    await window.sees(t('terminal.serving.stop'));
  },

  async 'reactions and absences at a full table'(window) {
    const server = await roomServer();
    const roomSettings = { options: { preset: 'official', players: 10 } };
    const client = await enterRoom({ server: server.url, name: LONG_NAME, roomSettings }, window.profile);
    await window.open(roomScene(window.app, client));
    const guests = [];
    for (const name of NAMES.slice(0, REACTIONS.length + 1))
      guests.push(await server.enter(client.room.code, { name }));
    await client.start();
    await window.until(() => client.table);
    for (const [index, reaction] of REACTIONS.entries()) await guests[index].expectOk('react', { reaction });
    await window.until(() => client.notices.filter(({ reaction }) => reaction).length === REACTIONS.length);
    guests.at(-1).socket.disconnect();
    await window.until(() => client.room.seats.some(({ absence }) => absence));
    await window.press('r');
    await window.eachRow();
  },

  async 'a spectator: lobby, game and its end'(window) {
    const server = await roomServer();
    const [host] = await server.gather(['Iris'], { game: 'colour-match', options: { preset: 'duel', moves: 1 } });
    const client = await enterRoom(
      { server: server.url, code: host.room.code, name: 'Coral', spectate: true },
      window.profile,
    );
    await window.open(roomScene(window.app, client));
    await window.eachRow();
    await window.press('v', 'escape');
    await host.expectOk('start', { gameNumber: 0 });
    await window.until(() => client.table);
    await window.press('r', 'a');
    await window.until(() => client.spectator.wantsSeat);
    await window.press('escape');
    await playUntil(server.clock, [host]);
    await window.until(() => client.room.tally.games > 0);
    await window.press('r', 't');
    await window.sees(t('tally.share'));
  },
};
