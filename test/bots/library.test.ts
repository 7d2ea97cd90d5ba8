import { execFileSync, execSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import * as library from '../../dist/index.js';
import { hasChromium, newPage } from '../support/browser.ts';
import { huebox, ROOT, scratchFolder } from '../support/huebox.ts';
import { fileWith } from '../support/records.ts';

const { askBot, HueboxError, readRecord, startGame, writeRecord } = library;

describe('the library', () => {
  test('keeps every export, and every member of a game', () => {
    expect(Object.keys(library).sort()).toEqual([
      'HueboxError',
      'askBot',
      'copyGame',
      'readRecord',
      'sampleGame',
      'startGame',
      'writeRecord',
    ]);
    expect(Object.keys(startGame('last-card')).sort()).toEqual([
      'events',
      'legalMoves',
      'moves',
      'name',
      'outcome',
      'play',
      'turn',
      'view',
    ]);
  });

  test('keeps every field of a view, which bots are written against', () => {
    const fieldsOf = (name) => Object.keys(startGame(name).view(0));
    const cards =
      'seat options round phase turn direction hand drawn counts drawCount discard colour face pending penaltyFace challengeable exposed jumpIn emptyDraws scores ending winners';
    expect(fieldsOf('last-card')).toEqual(expect.arrayContaining(cards.split(' ')));
    expect(fieldsOf('colour-match')).toEqual(
      expect.arrayContaining('options over reason board next score lives movesLeft power'.split(' ')),
    );
  });

  test('writes records that the program reads, and its bots agree with huebox hint', async () => {
    const game = startGame('last-card', { seed: 'one', options: { preset: 'party' } });
    while (game.moves().length < 12) game.play(askBot(game, 'medium'));
    const input = writeRecord(game);
    expect(JSON.parse((await huebox(['hint', '-', '--json'], { input })).stdout).move).toBe(askBot(game, 'hard'));
    expect(readRecord(input).view(1)).toEqual(game.view(1));
  });

  test('keeps the fields of a record that it does not know', () => {
    const text = JSON.stringify({ format: 1, game: 'colour-match', seed: 'one', note: 'mine' });
    expect(JSON.parse(writeRecord(readRecord(text))).note).toBe('mine');
  });

  test('returns copies, and shows a spectator no hand', () => {
    const game = startGame('last-card');
    game.view(0).options.players = 9;
    game.outcome().scores[0] = 9;
    expect(game.view(null)).toMatchObject({ options: { players: 4 }, scores: [0, 0, 0, 0], hand: [] });
  });

  test.each([
    [() => startGame('chess'), 'must be last-card or colour-match'],
    [() => startGame('last-card', { sed: 'one' }), 'Did you mean "seed"'],
    [() => startGame('last-card', { options: { players: 1 } }), 'from 2 to 10'],
    [() => startGame('last-card', { seed: 'one' }).play('3 draw'), 'turn'],
    [() => startGame('last-card').play(), 'A move is missing'],
    [() => startGame('last-card').view(4), 'from 0 to 3'],
    [() => askBot(startGame('last-card'), 'clever'), 'random, easy, medium or hard'],
    [() => readRecord('{'), 'line 1'],
    [() => writeRecord({}), 'not a game'],
  ])('refuses bad input with the cause: %#', (call, words) => {
    expect(call).toThrow(HueboxError);
    expect(call).toThrow(words);
  });

  test('gives an error an English message, with its reason and params beside it', () => {
    const start = { hands: [['r1', 'g2'], ['y1']], draw: ['b1'], discard: ['r7'] };
    expect(() => startGame('last-card', { start }).play('0 play g2')).toThrow(
      expect.objectContaining({
        name: 'HueboxError',
        message: 'Green 2 matches neither red nor 7.',
        reason: 'lastCard.refusal.noMatch',
        params: expect.objectContaining({ face: '7' }),
      }),
    );
    expect(() => startGame('last-card', { seed: 'one' }).play('3 draw')).toThrow(
      expect.objectContaining({ message: 'It is not your turn.', reason: 'lastCard.refusal.notYourTurn', params: {} }),
    );
  });

  test('lets a caller construct a HueboxError from text', () => {
    const cause = new Error('inner');
    const error = new HueboxError('My own text.', { cause });
    expect(error).toBeInstanceOf(Error);
    expect(error).toMatchObject({ name: 'HueboxError', message: 'My own text.', cause, reason: 'unknown', params: {} });
  });

  test.skipIf(!hasChromium)('plays the same game in a browser, with no bundler', async () => {
    const play = ({ startGame, askBot, writeRecord }) =>
      ['last-card', 'colour-match'].map((name) => {
        const game = startGame(name, { seed: 'both' });
        while (game.turn !== null && game.moves().length < 5) game.play(askBot(game, 'hard'));
        return writeRecord(game);
      });
    const page = await newPage();
    const source = JSON.stringify(readFileSync(join(ROOT, 'dist', 'index.js'), 'utf8'));
    const url = `'data:text/javascript,' + encodeURIComponent(${source})`;
    expect(await page.evaluate(`import(${url}).then(${play})`)).toEqual(play(library));
  });
});

const TYPED_USE = `
import { askBot, copyGame, type Game, HueboxError, type Question, type Result, readRecord, sampleGame, startGame } from 'huebox';
export type { GameEvent, GameName, Level, Setting, View } from 'huebox';
const cards: Game<'last-card'> = startGame('last-card');
export const hand: readonly string[] = cards.view(0).hand;
export const move: string | null = askBot(cards, 'hard');
export const choose = ({ view }: Question<'colour-match'>): number => view.lives;
export const size = (asked: Question | Result) => (asked.game === 'last-card' ? asked.view.hand.length : asked.view.lives);
export const sample = (question: Question): Game => sampleGame(question, question.random);
export const counts = (question: Question<'last-card'>) => copyGame(sampleGame(question, 'one')).view(0).counts;
const read = readRecord('');
export const lives = read.name === 'colour-match' ? read.view(0).lives : 0;
const error = new HueboxError('text');
export const detail: [string, string, unknown] = [error.message, error.reason, error.params.seat];
// @ts-expect-error A puzzle has no hand.
startGame('colour-match').view(0).hand;
`;

test("the packed package runs the example and the manual's, loads with require(), and has types", () => {
  const folder = scratchFolder();
  const [{ files }] = JSON.parse(execSync('npm pack --dry-run --json --ignore-scripts', { cwd: ROOT, stdio: 'pipe' }));
  const installed = join(folder, 'node_modules', 'huebox');
  mkdirSync(installed, { recursive: true });
  for (const { path } of files) cpSync(join(ROOT, path), join(installed, path));
  const node = (...args: string[]) => execFileSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });

  cpSync(join(installed, 'examples', 'library.js'), join(folder, 'example.mjs'));
  expect(node('example.mjs')).toMatch(/Seat \d wins after \d+ moves/);
  const manual = readFileSync(join(ROOT, 'docs', 'bots.md'), 'utf8');
  writeFileSync(join(folder, 'manual.mjs'), /```js\n(import [^`]*)```/.exec(manual)[1]);
  expect(JSON.parse(node('manual.mjs')).moves).toHaveLength(20);

  const monteCarlo = join(installed, 'examples', 'monte-carlo.js');
  expect(readFileSync(monteCarlo, 'utf8').split('\n').length).toBeLessThan(50);
  const winning = { hands: [['r1', 'rskip'], ['r2']], draw: ['b1', 'b2', 'b3'], discard: ['r7'] };
  const record = { format: 1, game: 'last-card', seed: 'one', options: { preset: 'official' }, start: winning };
  const hint = [
    join(installed, 'dist', 'huebox.cjs'),
    'hint',
    fileWith(record),
    '--bot',
    monteCarlo,
    '--timeout',
    '60000',
  ];
  expect(node(...hint)).toBe('0 play rskip call\n');

  const required =
    "const { askBot, startGame } = require('huebox'); console.log(askBot(startGame('last-card', { seed: 'one' }), 'easy'))";
  writeFileSync(join(folder, 'required.cjs'), required);
  expect(node('required.cjs')).toMatch(/^0 (play|draw)/);

  writeFileSync(join(folder, 'typed.mts'), TYPED_USE);
  const tsc = join(ROOT, 'node_modules', 'typescript', 'bin', 'tsc');
  expect(node(tsc, '--strict', '--noEmit', '--module', 'nodenext', 'typed.mts')).toBe('');
});
