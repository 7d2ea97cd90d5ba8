// Any input is either accepted and playable, or refused with a printable message. Set FUZZ_RUNS for a long run.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { refusalOf } from '../../src/core/errors.ts';
import { decodeFile } from '../../src/core/json.ts';
import { formatRecord } from '../../src/core/record.ts';
import { findGame, positionOf } from '../../src/games/list.ts';
import { parseRecord } from '../../src/games/parse-record.ts';
import { format } from '../../src/messages/translator.ts';
import { parseGameQuery } from '../../src/ui/shared/game-link.ts';
import { cardRecord, puzzleRecord } from '../support/records.ts';

const RUNS = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 1000) };
const WORDS =
  '0 1 -1 999 1e9 play paint power draw swap call colour red r7 +4 wild a1 z99 __proto__ constructor toString seed preset rule players = & % \x1b[2J \x9b \u202e'.split(
    ' ',
  );
const word = fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...WORDS) }, fc.string({ unit: 'binary', maxLength: 4 }));
const phrase = (joiner: string) => fc.array(word, { maxLength: 7 }).map((words) => words.join(joiner));

function expectPrintableRefusal(read: () => unknown) {
  expect(format(refusalOf(read) ?? '')).not.toMatch(/\p{Cc}|\u202e/u);
}

/** An accepted record can be played on, and is written so that it reads back the same. */
function useRecord(text: string) {
  const record = parseRecord(text);
  const position = positionOf(record);
  if (!position.isOver) position.play(position.legalTexts()[0]);
  const written = formatRecord(record);
  expect(written).not.toMatch(/[^\P{Cc}\n]/u);
  expect(formatRecord(parseRecord(written))).toBe(written);
}

function pathsIn(value: unknown): string[][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [[key], ...pathsIn(inner).map((path) => [key, ...path])]);
}

function replaced(value, [key, ...rest]: string[], by: unknown) {
  const inner = rest.length === 0 ? by : replaced(value[key], rest, by);
  return Array.isArray(value) ? value.with(Number(key), inner) : { ...value, [key]: inner };
}

describe.each([
  cardRecord('Ada Iris*', 'wild r7 y3 | y1', { preset: 'party', players: 2 }, { draw: 'b1', moves: ['0 draw'] }),
  puzzleRecord({ colours: 6, deal: 'fair' }, ['paint c3']),
])('$game', (record) => {
  test('moves', () => {
    const property = fc.property(phrase(' '), (move) =>
      expectPrintableRefusal(() => useRecord(JSON.stringify({ ...record, moves: [move] }))),
    );
    fc.assert(property, RUNS);
  });

  test('records with any value in any place', () => {
    const anything = fc.oneof(word, fc.jsonValue({ maxDepth: 2 }), fc.dictionary(word, word, { maxKeys: 2 }));
    const property = fc.property(fc.constantFrom(...pathsIn(record)), anything, (path, value) =>
      expectPrintableRefusal(() => useRecord(JSON.stringify(replaced(record, path, value)))),
    );
    fc.assert(property, RUNS);
  });

  test('records with damaged bytes', () => {
    const bytes = [...Buffer.from(JSON.stringify(record))];
    const property = fc.property(fc.nat(bytes.length), fc.nat(5), fc.uint8Array({ maxLength: 3 }), (from, cut, added) =>
      expectPrintableRefusal(() => useRecord(decodeFile(Uint8Array.from(bytes.toSpliced(from, cut, ...added))))),
    );
    fc.assert(property, RUNS);
  });

  test('links', () => {
    const query = fc
      .array(fc.tuple(word, phrase('')), { maxLength: 3 })
      .map((pairs) => pairs.map((pair) => pair.join('=')).join('&'));
    fc.assert(
      fc.property(query, (text) => expectPrintableRefusal(() => parseGameQuery(findGame(record.game), text))),
      RUNS,
    );
  });
});
