import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finishInput, parseInput } from './input.ts';

function read(chunks: string[]) {
  let rest = '';
  const inputs = chunks.flatMap((chunk) => {
    const parsed = parseInput(rest + chunk);
    rest = parsed.rest;
    expect(rest.length).toBeLessThan(100);
    return parsed.inputs;
  });
  return [...inputs, ...finishInput(rest)].map((input) => input.key ?? input.click ?? `pasted ${input.paste}`);
}

test.each([
  ['arrows in both cursor modes, and with a modifier', '\x1b[A\x1bOB\x1b[1;5C', ['up', 'down', 'right']],
  ['Home and End as xterm, tmux and rxvt send them', '\x1b[H\x1b[4~\x1b[7~', ['home', 'end', 'home']],
  ["Enter, and the keypad's", '\r\x1bOM', ['enter', 'enter']],
  ['Escape alone, and before a letter', '\x1bq\x1b', ['escape', 'q', 'escape']],
  ['a click, but not its release or another button', '\x1b[<0;3;5M\x1b[<0;3;5m\x1b[<2;3;5M', [{ x: 2, y: 4 }]],
  ['the wheel', '\x1b[<64;1;1M\x1b[<65;1;1M', ['wheel-up', 'wheel-down']],
  ['no keys from an old-style mouse report', '\x1b[M dqa', ['a']],
  ['no keys from function keys', '\x1b[[D\x1bOP\x1b[15~a', ['a']],
  ['a paste as one line, with no key from it', 'a\x1b[200~q\x03\x1b[A\r\nd\r\x1b[201~b', ['a', 'pasted q [A d', 'b']],
  ['a paste that never ends', '\x1b[200~q', ['pasted q']],
  ['characters beyond ASCII', 'é😀', ['é', '😀']],
])('reads %s', (_, text, inputs) => {
  expect(read([text])).toEqual(inputs);
  expect(read([...text])).toEqual(inputs);
});

test('any bytes give the same inputs however they are split, and none is a control character', () => {
  const piece = fc.oneof(fc.constantFrom(...'\x1b\x1b[[O<;M~0A\x9b\0'), fc.string({ unit: 'binary', maxLength: 2 }));
  const isSplitInvariant = fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
    const inputs = read(pieces);
    expect(inputs).toEqual(read([pieces.join('')]));
    expect(inputs.join('')).not.toMatch(/\p{Cc}/u);
  });
  fc.assert(isSplitInvariant, { seed: 1, numRuns: 2000 });
});

test('an unterminated sequence is discarded', () => {
  expect(read(['\x1b[', ...'1;'.repeat(200), '\r']).at(-1)).toBe('enter');
});

test('a huge paste is bounded, and ends at a marker that is split', () => {
  const { rest } = parseInput(`\x1b[200~${'q'.repeat(1e6)}\x1b[20`);
  expect(rest.length).toBeLessThan(10_000);
  expect(parseInput(`${rest}1~a`).inputs).toEqual([{ paste: expect.stringMatching(/^q+$/) }, { key: 'a' }]);
});
