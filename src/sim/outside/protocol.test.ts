import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../../core/limits.ts';
import { printable } from '../../core/text.ts';
import { format } from '../../messages/translator.ts';
import { BotFault, LineReader, readAnswer } from './protocol.ts';

const SEEDED = { seed: 5, numRuns: 1000 };

/** The text of the fault that `read` throws, or an empty string. */
function faultOf(read: () => unknown) {
  try {
    read();
    return '';
  } catch (error) {
    if (!(error instanceof BotFault)) throw error;
    return format(error.describe('The bot'));
  }
}

test('lines are the same for any chunk boundaries and line endings', () => {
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
  expect(faultOf(() => reader.read(Buffer.from('x')))).toContain('longer than the limit');
});

test('any output gives a move or a short fault that is safe to print', () => {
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
      const fault = faultOf(() =>
        new LineReader().read(Buffer.concat([Buffer.from(output), Buffer.from('\n')])).map(readAnswer),
      );
      expect(fault).toBe(printable(fault).slice(0, 400));
    }),
    SEEDED,
  );
});
