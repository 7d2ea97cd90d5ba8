import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refusalOf } from '../../engine/errors.ts';
import { LIMITS } from '../../engine/limits.ts';
import { printable } from '../../engine/text.ts';
import { LineReader, readAnswer } from './answer.ts';

const SEEDED = { seed: 5, numRuns: 1000 };

test('lines are the same however the output is cut up, with any line end', () => {
  const bytes = Buffer.from('\ufeff{"move": "é"}\r\n\n {"move": null} \n');
  fc.assert(
    fc.property(fc.array(fc.nat(bytes.length)), (cuts) => {
      const ends = [...cuts.sort((a, b) => a - b), bytes.length];
      const reader = new LineReader();
      const lines = ends.flatMap((end, index) => reader.read(bytes.subarray(ends[index - 1] ?? 0, end)));
      expect(lines.map(readAnswer)).toEqual(['é', null]);
    }),
    SEEDED,
  );
});

test('a line may be as long as the limit, and is refused as soon as it is longer', () => {
  const reader = new LineReader();
  const longest = 'x'.repeat(LIMITS.botLineBytes);
  expect(reader.read(Buffer.from(`${longest}\n${longest}`))).toEqual([longest]);
  expect(() => reader.read(Buffer.from('x'))).toThrow('longer than the limit');
});

test('any output gives a move or a short refusal that is safe to print', () => {
  const text = fc.string({ unit: 'binary' });
  const answer = fc.record({ move: fc.jsonValue(), error: fc.oneof(text, fc.jsonValue()) }, { requiredKeys: [] });
  const line = fc.oneof(
    text,
    fc.json(),
    answer.map(JSON.stringify),
    fc.nat(4000).map((depth) => '['.repeat(depth)),
  );
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array(), line), (output) => {
      const refusal =
        refusalOf(() =>
          new LineReader().read(Buffer.concat([Buffer.from(output), Buffer.from('\n')])).map(readAnswer),
        ) ?? '';
      expect(refusal).toBe(printable(refusal).slice(0, 400));
    }),
    SEEDED,
  );
});
