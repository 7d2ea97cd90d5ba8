// Visits every screen in the pseudo-language, where every letter from the catalogue is accented.
// A word in plain letters has therefore bypassed the catalogue, unless it is on an allow-list.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { pseudoTranslate } from '../../scripts/messages/catalogue.ts';
import { DECKS } from '../../src/games/last-card/rules/cards.ts';
import { scratchFolder } from '../support/huebox.ts';
import { cardRecord, fileWith, ONE_OFFICIAL_ROUND, puzzleRecord } from '../support/records.ts';
import { Player, roomServer } from '../support/rooms.ts';
import { type OpenOptions, openTerminal } from '../support/terminal.ts';

const NAMES = ['Huebox', 'Ada', 'Bo', 'Cy', 'Iris', 'Jasper', 'Coral', 'Olive'];
const KEY_NAMES = ['Enter', 'Esc', 'Space'];
/** Addresses, room codes, and the command line that a share dialog shows. */
const VERBATIM = /http:\S+|\b[A-Z0-9]{6}\b|huebox \S+ --seed .*/g;
/** What is left of a word that a dialog partly covers. */
const COVERED = /[A-Za-z]+(?=[│╭╰])|(?<=[│╮╯])[A-Za-z]+/g;
/** Allowed only in --plain: what is typed, and the conjunctions of Intl.ListFormat, which has no pseudo-language. */
const PLAIN_WORDS = 'help rules hint undo redo quit draw wild blue power and or'.split(' ');
const ROOM_WORDS =
  'start lobby game last card colour match readmit lock unlock abandon shuffle up hints on off face ask tally preset rule computer timer pace remove name sit watch react who nice ouch haha wow hurry thanks'.split(
    ' ',
  );

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const UNACCENTED = new Map(
  [...pseudoTranslate({ LETTERS }).LETTERS].flatMap((accented, index) => [
    [accented, LETTERS[index]],
    [accented.toUpperCase(), LETTERS[index].toUpperCase()],
  ]),
);

const unaccent = (screen: string) => screen.replace(/\p{L}/gu, (letter) => UNACCENTED.get(letter) ?? letter);

const focusedLabel = (screen: string) => /^ *> +(.+?) {2}/m.exec(unaccent(screen))?.[1];

/** Single letters are keys, colours and columns. */
function untranslatedWords(screen: string, allowed: readonly string[] = []) {
  const words =
    screen
      .replace(VERBATIM, ' ')
      .replace(COVERED, ' ')
      .match(/[A-Za-z]{2,}/g) ?? [];
  return words.filter((word) => ![...NAMES, ...KEY_NAMES, ...allowed].includes(word));
}

/** The program in the pseudo-language. Its screens are found by their English text, with the accents removed. */
function open(args: string[], { allowed = [], env, ...options }: OpenOptions & { allowed?: string[] } = {}) {
  const terminal = openTerminal(args, { ...options, env: { LC_ALL: 'en_XA.UTF-8', ...env } });

  const isMidLine = () => terminal.screen.buffer.active.type === 'normal' && terminal.screen.buffer.active.cursorX > 0;

  /** Presses keys, waits for a frame with `text`, and checks that frame. */
  async function visit(text: string, ...keys: string[]) {
    terminal.press(...keys);
    const screen = await terminal.sees((frame) => !isMidLine() && unaccent(frame).includes(text));
    expect.soft(untranslatedWords(screen, allowed), screen).toEqual([]);
    return unaccent(screen);
  }

  return {
    terminal,
    visit,
    async click(text: string) {
      const lines = (await visit(text)).split('\n');
      const row = lines.findLastIndex((line) => line.includes(text));
      terminal.clickAt(lines[row].lastIndexOf(text), row);
    },
    /** Types a line, and checks the screen once it shows `text`. */
    answer(line: string, text: string) {
      terminal.type(line);
      return visit(text, 'enter');
    },
    /** Presses Escape, and waits until the dialog that shows `text` has closed. */
    async cancel(text: string) {
      terminal.press('escape');
      await terminal.sees((frame) => !unaccent(frame).includes(text));
    },
    /** Moves down a list, checking each row's frame, until the row `last` has the focus. */
    async visitRowsTo(last: string) {
      let label = focusedLabel(await visit('> '));
      while (label !== last) {
        terminal.press('down');
        label = focusedLabel(await terminal.sees((frame) => focusedLabel(frame) !== label));
        await visit(label);
      }
    },
  };
}

const loadCards = (record: object, options = {}, ...flags: string[]) =>
  open(['uno', '--load', fileWith(record), '--pace', '0', ...flags], options);
const loadPuzzle = (record: object, options = {}, ...flags: string[]) =>
  open(['colour-match', '--load', fileWith(record), ...flags], options);
/** Tall enough that no line of --plain scrolls away, and wide enough that none breaks inside a word. */
const PLAIN_WINDOW = { cols: 400, rows: 150, allowed: PLAIN_WORDS };

test('English output fails the check', async () => {
  const screen = await openTerminal([]).sees('q quit');
  expect(untranslatedWords(screen)).toEqual(expect.arrayContaining(['Daily', 'puzzle', 'quit']));
});

test('the menu, the too-small message and the daily puzzle', async () => {
  const { terminal, visit, click } = open([], { cols: 59, rows: 20, date: '2030-03-02' });
  await visit('needs a window');
  terminal.resize(80, 24);
  await click('Scores');
  await visit('No finished games');
  await visit('q quit', 'q');
  await click('Daily puzzle');
  await visit('Next Colour');
  await visit('q quit', 'q');
  await visit('Next Colour', 'enter');
  await visit('Use a hint?', 'h');
  await visit('Next Colour', 'n');
  await visit('s share', ...new Array(20).fill('space'));
  await visit('gives nothing away', 's');
  await visit('q quit', 'q', 'q');
  await click('Daily calendar');
  await visit('Streak');
  await visit('q quit', 'q');
  await click('Levels');
  await visit('One more');
  await visit('Paint the middle cube', 'enter');
  await visit('Level cleared!', 'space');
});

test('the browser dialog', async () => {
  // The preload makes the program listen on a free port, whatever is running on the default one.
  const preload = `import { Server } from 'node:net';
    const { listen } = Server.prototype;
    Server.prototype.listen = function () { return listen.call(this, 0, '127.0.0.1'); };`;
  const { visit, click } = open([], {
    env: { NODE_OPTIONS: `--import=${pathToFileURL(fileWith(preload, 'port.mjs'))}` },
  });
  await click('Browser version');
  await visit('It is served');
});

test('the dialogs for joining a room', async () => {
  const silent = createServer((socket) => socket.on('error', () => {})).listen(0, '127.0.0.1');
  onTestFinished(() => void silent.close());
  await once(silent, 'listening');
  const { visit, click, answer } = open([]);
  await click('Join a room');
  await visit('Paste the link');
  await answer('?', 'not a');
  await visit('Paste the link', 'backspace');
  await answer(`http://127.0.0.1:${silent.address().port}/#/room/BCDFGH`, 'Your name');
  await answer('Ada', 'Connecting');
});

test('the menu with a display', async () => {
  await open([], { env: { DISPLAY: ':99' } }).visit('Colour Match here');
});

test('the set-up screens', async () => {
  const { terminal, visit, click, answer, cancel, visitRowsTo } = open([]);
  await click('Set up Last Card');
  await visit('3 players sit', 'down', 'left');
  await visit('Enter done', 'down', 'n');
  await answer(' ', 'is empty');
  await cancel('Enter done');
  await visitRowsTo('Teams');
  await visit('Teams need', 'right');
  await visitRowsTo('Preset');
  terminal.press('q');
  await click('Set up Colour Match');
  await visit('set up a game');
  await visitRowsTo('Preset');
});

test('Colour Match: play, hint, refusal, rules, end screen, review, share and scores', async () => {
  const home = scratchFolder();
  const { terminal, visit, click } = loadPuzzle({ ...puzzleRecord({ moves: 2 }), start: undefined }, { home });
  await visit('For the 3D version');
  await visit('Tip:', 'left');
  await visit('the rules in force', '?');
  await visit('Start a new game?', 'q', 'n');
  await visit('u undo', 'n', 'p');
  await visit('has been used', 'p');
  await visit('r redo', 'u');
  await visit(': it ', 'h');
  terminal.press('r', 'space');
  await visit('[ Restart ]');
  await visit('par');
  await click('Review');
  await visit('│ - ');
  await visit('the same start', 'q', 's');
  await visit('Copied', 'c');

  const plain = open(['colour-match', '--plain', '--rule', 'moves=1'], { ...PLAIN_WINDOW, home });
  await plain.visit('Type a number');
  await plain.answer('power a1', 'high score');
  const menu = open([], { home });
  await menu.click('Scores');
  await menu.visit('High scores');
});

test('Colour Match with no match', async () => {
  await loadPuzzle({ ...puzzleRecord(), start: { board: ['SYB', 'YBS', 'BSY'], next: 'R' } }).visit('No match');
});

test('Last Card: hand-over cover, refusal, rules and pickers', async () => {
  const record = cardRecord('Ada Bo Cy', 'g7 wild y4 rskip rrev | y2 y3 | y5', { preset: 'party' });
  const { visit, click } = loadCards(record);
  await click('[ Show my hand ]');
  await visit('your turn', 'right');
  await click('Y 4');
  await visit('matches neither');
  await visit('more)', '?');
  await visit('Esc close', 'page-down');
  await visit('d draw', 'q');
  await click('G 7');
  await visit('Swap hands with');
  await visit('d draw', 'escape');
  await click('Wild');
  await visit('Name a colour');
  await visit('Pass the keyboard', 'g');

  const drawing = loadCards(cardRecord('Ada Bo', 'y1 y2 | y3', {}));
  await drawing.click('[ Show my hand ]');
  await drawing.visit('[ Pass the device ]', 'right', 'd');
});

test('Last Card: catch, challenge and jump-in', async () => {
  const challenge = loadCards(
    cardRecord('Iris* You', '+4 r3 | y2 y3', ONE_OFFICIAL_ROUND, { moves: ['0 play +4 blue'] }),
    { holdsComputers: true },
  );
  await challenge.visit('x catch Iris');
  await challenge.visit('The challenged hand', 'b');

  const moves = ['0 play r5'];
  const jumpIn = loadCards(cardRecord('Ada Bo Cy', 'r5 y1 y2 | y3 y4 | r5 y5 y9', { preset: 'party' }, { moves }));
  await jumpIn.click('j jump in');
  await jumpIn.visit('Who jumps in?');
});

test('Last Card: teams, a paged hand, a hint, the score sheet and the end screen', async () => {
  const deck = DECKS.full.map(({ code }) => code).filter((code) => code !== 'r7' && code !== 'r1');
  const hands = `${deck.splice(-60).join(' ')} | r1 | ${deck.splice(0, 2).join(' ')} | ${deck.splice(0, 2).join(' ')}`;
  const options = { preset: 'official', teams: true, target: 5000 };
  const match = loadCards(cardRecord('You Iris* Jasper* Coral*', hands, options, { draw: deck.join(' ') }));
  await match.visit('cards 1-');

  const round = loadCards(cardRecord('You Iris*', 'r1 | y2 wild', { preset: 'official' }));
  await round.click('Enter play');
  await round.visit('[ Next round ]');

  const game = loadCards(cardRecord('You Iris*', 'r1 | y2'));
  await game.visit('Your turn');
  await game.visit('it is your last card', 'h');
  await game.click('Enter play');
  await game.visit('[ Play again ]');
  await game.visit('a start of its own', 's');
});

test('Last Card: the other decks, picking several, Roulette, the limit and being out', async () => {
  const modern = loadCards(cardRecord('You Iris*', 'r5 g5 trade shuffle | y2', { deck: 'modern', multiPlay: true }));
  await modern.visit('Your turn');
  await modern.visit('Shuffle Hands', 'end');
  await modern.visit('Enter pick', 'home', 'm');

  const hands = 'roulette b1 b2 | rall ragain r+4 rev+4 +6 +10 roulette | b3 r4';
  const options = { preset: 'ruthless', handLimit: 10 };
  const record = cardRecord('Iris* You Jasper*', hands, options, { moves: ['0 play roulette'] });
  const ruthless = open(['uno', '--load', fileWith(record)], { holdsComputers: true });
  await ruthless.visit('g b y');
  await ruthless.visit('f skip', 'g');
  await ruthless.visit('Play again', 'f');

  const plain = loadCards(record, PLAIN_WINDOW, '--plain');
  await plain.visit('Type a number');
  await plain.answer('r5 y6', 'one number');
  await plain.answer('4', 'Skip to the end');
  await plain.answer('2', 'Score:');
});

test('Last Card in the smallest window', async () => {
  const record = cardRecord('You Iris* Jasper*', 'r1 | y2 | y3 y4', { preset: 'official', target: 1 });
  const { visit, click } = loadCards(record, { cols: 60, rows: 18 });
  await click('Enter play');
  await visit('Play again');
});

test('past games: import, replay, export and delete', async () => {
  const record = cardRecord('Ada Bo', 'r1 r3 | r2 y9', {}, { moves: ['0 play r1', '1 play r2', '0 play r3'] });
  const cwd = dirname(fileWith(record, '1'));
  const { terminal, visit, click, answer } = open([], { cwd });
  await click('Past games');
  await visit('are kept here');
  await visit('drop the file', 'i');
  await answer('', 'Type the path of a file');
  await answer('1', 'is imported');
  await visit('move 0 of 3', 'enter');
  await visit('Go to move', 'g');
  await answer('9', 'Type a number');
  await visit('Ada wins!', 'backspace', '3', 'enter');
  await visit('for good?', 'q', 'x');

  // The path is broken over lines, so only the text before it is checked.
  terminal.press('n', 'e');
  const exported = await terminal.sees((screen) => unaccent(screen).includes('The record is in'));
  const withoutPath = exported.replace(/(?<=│ .*)[!-~]*[/.-][!-~]*|(?<=│ )[!-~]+(?= +│)/g, '');
  expect(untranslatedWords(withoutPath)).toEqual([]);
});

test('hosting: name prompt, lobby, room dialogs, game and serving screen', async () => {
  const args = ['host', '--port', '0', '--host', '127.0.0.1', '--timer', '120'];
  const { terminal, visit, answer, cancel, visitRowsTo } = open(args);
  await visit('Your name');
  const [, port, code] = /:(\d+)\/#\/room\/(\w+)/.exec(await answer('Ada', 'serving this computer only'));
  for (const request of [{ name: 'Bo' }, { name: 'Cy', spectate: true }]) {
    const guest = new Player(`http://127.0.0.1:${port}`);
    await guest.expectOk('enter', { code, token: guest.token, ...request });
  }
  await visit('watching');
  terminal.resize(60, 18);
  await visit('v QR code');
  await visit('works only on this computer', 'v');
  await visit('v QR code', 'q');
  terminal.resize(80, 24);
  await visit('This link works');
  await visit('copied', 'c');
  await visitRowsTo('1. Ada');
  await visit('Your name', 'n');
  await cancel('Your name');
  await visit('Remove Bo', 'down', 'x');
  await cancel('Remove Bo');
  await visitRowsTo('Pace');
  await visit('s left', 'enter');
  await visit('Nice one!', 'r');
  await visit('Ada: Ouch!', '2');
  await visit('you have left your seat', 'q');
  await visit('Stop serving?', 'q');
  terminal.press('y');
  await visit('The room is kept');
});

test('joining: lobby and game as a spectator', async () => {
  const server = await roomServer();
  const [ada] = await server.gather(['Ada']);
  const args = ['join', `${server.url}/#/room/${ada.room.code}`, '--spectate', '--name', 'Cy'];
  const { visit } = open(args);
  await visit('Waiting for Ada');
  await ada.expectOk('start', { gameNumber: 0 });
  await visit('r room and reactions');
});

test('--plain Colour Match', async () => {
  const { visit, answer } = loadPuzzle(puzzleRecord({ moves: 2 }), PLAIN_WINDOW, '--plain');
  await visit('Type a number');
  await answer('help', 'Type the number of a choice');
  await answer('?', '(changed)');
  await answer('99', 'Choose a number');
  await answer('!', 'That is not a move');
  await answer('undo', 'nothing to undo');
  await answer('redo', 'nothing to redo');
  await answer('hint', 'Hint:');
  await answer('c3', 'Moves left 1');
  await answer('undo', 'taken back');
  await answer('redo', 'made again');
});

test('--plain Last Card', async () => {
  const record = cardRecord('Ada Bo', '+4 r3 | y2 y3', { preset: 'official' });
  const { visit, answer } = loadCards(record, PLAIN_WINDOW, '--plain');
  await visit('Ada is ready');
  await answer('1', 'Your hand: red 3');
  await answer('help', 'Type the number of a choice');
  await answer('+4 blue', 'Bo is ready');

  const round = loadCards(cardRecord('You Iris*', 'r1 | y2', { preset: 'official' }), PLAIN_WINDOW, '--plain');
  await round.visit('Type a number');
  await round.answer('r1', 'the next round');
});

test('--plain room', async () => {
  const args = ['host', '--port', '0', '--host', '127.0.0.1', '--name', 'Ada', '--plain'];
  const { visit, answer } = open(args, { ...PLAIN_WINDOW, allowed: [...PLAIN_WORDS, ...ROOM_WORDS] });
  const [, port, code] = /:(\d+)\/#\/room\/(\w+)/.exec(await visit('Type "start"'));
  const guest = new Player(`http://127.0.0.1:${port}`);
  await guest.expectOk('enter', { code, token: guest.token, name: 'Cy', spectate: true });
  await visit('Watching: Cy');
  await answer('help', 'You can type');
  await answer('remove Bo', 'Nobody here');
  await answer('timer x', 'must be');
  await answer('pace 0', 'Pace: 0 ms');
  await answer('start', 'Type a number');
  await answer('help', 'Type the number of a choice');
  await answer('quit', 'still here');
});
