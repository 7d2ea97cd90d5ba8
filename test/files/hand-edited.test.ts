import { describe, expect, test } from 'vitest';
import { decodeFile } from '../../src/core/json.ts';
import { formatRecord } from '../../src/core/record.ts';
import { parseRecord } from '../../src/games/parse-record.ts';
import { inEnglish } from '../support/english.ts';
import { cardRecord, puzzleRecord } from '../support/records.ts';

const CARDS = cardRecord(
  'Zoë Iris*',
  'wild r1 y3 | y1',
  { preset: 'party', jumpIn: false, target: 50 },
  { draw: 'b1 b2', moves: ['0 play wild blue'] },
);
const PUZZLE = puzzleRecord({ colours: 6, connect: 'neighbours' }, ['paint c3']);

const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const read = (saved: string | Uint8Array) => parseRecord(decodeFile(Buffer.from(saved)));
const NOT_NAMES_OR_SEEDS = /"(?!Zoë|Iris|test")[\w+ -]+"/g;

const VARIANTS: Record<string, (text: string) => string | Uint8Array> = {
  'with a byte-order mark': (text) => `\ufeff${text}`,
  'in UTF-16': (text) => utf16(`\ufeff${text}`),
  'in UTF-16 with no mark': utf16,
  'in big-endian UTF-16': (text) => utf16(`\ufeff${text}`).swap16(),
  'with Windows line ends and blank lines': (text) => `\r\n${text.replaceAll('\n', '\r\n\r\n')}`,
  'in capitals': (text) => text.replace(NOT_NAMES_OR_SEEDS, (word) => word.toUpperCase()),
  'with extra spaces': (text) =>
    text.replace(NOT_NAMES_OR_SEEDS, (word) => `" ${word.slice(1, -1).replaceAll(' ', '  ')} "`),
  'in American spelling': (text) => text.replaceAll('colour', 'color').replace('neighbour', 'neighbor'),
  'with numbers and flags in quotes': (text) => text.replace(/: (\d+|false)/g, ': "$1"'),
  'with full-width letters': (text) => text.replace('party', 'ｐａｒｔｙ').replace('c3', 'ｃ３'),
  'with comments and a trailing comma': (text) => `// mine\n${text.slice(0, -1)},}`,
};

describe.each([CARDS, PUZZLE])('a record of $game', (record) => {
  const clean = JSON.stringify(record, null, 2);

  test.each(Object.keys(VARIANTS))('reads the same %s', (variant) => {
    expect(formatRecord(read(VARIANTS[variant](clean)))).toBe(formatRecord(read(clean)));
  });
});

const changed = (record: object, fields: object) => JSON.stringify({ ...record, ...fields });
const withStart = (record, fields: object) => changed(record, { start: { ...record.start, ...fields } });

test.each([
  ['The file is empty.', ' \n'],
  ['line 1, column 1: the file should start with {', '```json\n{}'],
  ['line 3, column 3: a comma is missing', '{\n  "format": 1\n  "game": "last-card"}'],
  ['line 1, column 10: text needs straight double quotes', '{"game": “last-card”}'],
  ['line 1, column 15: "seed" is given twice', '{"seed": "a", "seed": "b"}'],
  ['gives "colours" twice', changed(PUZZLE, { options: { colours: 5, colors: 6 } })],
  ['not text in UTF-8 or UTF-16', Buffer.from('{"seed": "Zoë"}', 'latin1')],
  ['The seed is missing', changed(CARDS, { seed: undefined })],
  ['A newer Huebox wrote this (format 2', changed(CARDS, { format: 2 })],
  ['The game must be last-card or colour-match, not "chess"', changed(CARDS, { game: 'chess' })],
  ['Move 2 must be text in quotes, not 7', changed(PUZZLE, { moves: ['paint c3', 7] })],
  ['"seats" lists 1 seat, but the game has 2', changed(CARDS, { seats: [{ name: 'Ada' }] })],
  ['"start.hands[1][0]" must be a card', withStart(CARDS, { hands: [['r1'], ['p1']] })],
  ['"start.hands[1]" is empty', withStart(CARDS, { hands: [['r1'], []] })],
  ['"start" has 2 hands for 3 players', changed(CARDS, { options: { players: 3 } })],
  ['lists r0 2 times, but the full deck has 1', withStart(CARDS, { draw: ['r0', 'r0'] })],
  ['"start.discard" must end with a coloured card', withStart(CARDS, { discard: ['wild'] })],
  ['no card that can open the round', withStart(CARDS, { discard: undefined, draw: ['+4'] })],
  ['must still hold a card', JSON.stringify(cardRecord('Ada Bo', 'r1 | y1', {}, { draw: '' }))],
  ['"start.board[1]" must be 3 cubes wide', withStart(PUZZLE, { board: ['RRR', 'RR', 'RRR'] })],
  ['"start.next" must be written in the letters RSYBPG', withStart(PUZZLE, { next: 'W' })],
])('a broken file is refused with: %s', (message, text) => {
  expect(() => inEnglish(() => read(text))).toThrow(message);
});
