import { expect, test } from 'vitest';
import { inEnglish } from '../../test/support/english.ts';
import { checkedName, cutName, distinctName } from './names.ts';
import { readSeats } from './seats.ts';

const FAMILY = '👨\u200d👩\u200d👧';
const read = (name: string) => inEnglish(() => checkedName(name, 'The name'));

test.each([
  ['A\u200bda', 'Ada'],
  ['\u3164Ada\u2060 \u00a0B\u00ad', 'Ada B'],
  ['Zoe\u0308', 'Zoë'],
  ['\u202aAda\u202c\u200e', 'Ada'],
  ['\u200f', 'Player'],
  ['A\u200dda\ufe0f', 'Ada'],
  ['\u200b\u3164\u2800', 'Player'],
  ['\u3164\u200d', 'Player'],
])('%j is cleaned to %j', (name, cleaned) => {
  expect(read(name)).toBe(cleaned);
});

test.each([
  FAMILY,
  '❤\ufe0f',
  '👩🏽\u200d🚀',
  'علی\u200cرضا',
  'ശ്രീന്\u200d',
  '🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}',
])('%s keeps what it needs', (name) => {
  expect(read(name)).toBe(name);
});

test('length is counted as a reader counts it, and a cut leaves whole characters', () => {
  expect(read(FAMILY.repeat(24))).toHaveLength(8 * 24);
  expect(() => read('🙂'.repeat(25))).toThrow(/25.*24/);
  expect(cutName(`A${FAMILY.repeat(4)}`, 24)).toBe(`A${FAMILY.repeat(2)}`);
});

test('a name that normalising makes too long for an update is refused', () => {
  expect(() => read(`a${'\u0344'.repeat(300)}`)).toThrow(/limit is 400/);
});

test('a twin gets a number, however it is written', () => {
  expect(distinctName('ＡＤＡ', ['Ada', 'ada 2'])).toBe('ＡＤＡ 3');
  expect(distinctName('❤\ufe0f', ['❤'])).toBe('❤\ufe0f 2');
});

test('a stored table is never refused for its names', () => {
  const seats = ['Zoë', 'Zoe\u0308', '\u3164', '\u200b'].map((name) => ({ name }));
  expect(readSeats(seats, 4).map(({ name }) => name)).toEqual(['Zoë', 'Zoë 2', 'Player', 'Player 2']);
});
