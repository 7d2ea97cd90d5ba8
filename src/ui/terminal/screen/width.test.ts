import { expect, test } from 'vitest';
import { range } from '../../../core/arrays.ts';
import { widestOf, wrapText } from './width.ts';

test.each([
  ['at spaces', 'one two three', 7, ['one two', 'three']],
  ['an empty text to one line', '', 7, ['']],
  ['a word that is longer than a line', 'go abcdefgh i', 5, ['go', 'abcde', 'fgh i']],
  ['between wide characters', 'Ada 打出红色的牌', 9, ['Ada 打出', '红色的牌']],
  ['a Latin word among them whole', '按下Enter键', 7, ['按下', 'Enter键']],
  ['a number with its counter', '山札は12枚', 8, ['山札は', '12枚']],
  ['closing punctuation with the character before it', '出します。次', 8, ['出しま', 'す。次']],
  ['a small kana or a long mark likewise', '赤のキューブ', 8, ['赤の', 'キューブ']],
  ['an opening bracket with the character after it', '色は「赤」', 6, ['色は', '「赤」']],
  ['no no-break space', 'à toi\u00a0! 7\u202f%', 6, ['à', 'toi\u00a0!', '7\u202f%']],
  ['no wide character in half', 'ーーーー', 5, ['ーー', 'ーー']],
])('wrapText breaks %s', (_, text, width, lines) => {
  expect(wrapText(text, width)).toEqual(lines);
});

test('at any width, Japanese keeps all its characters and no line is too wide', () => {
  const text = 'ワイルドドロー4（チャレンジ可）を出すと、次のプレイヤーは「4枚」引きます。';
  for (const width of range(60).map((extra) => 2 + extra)) {
    const lines = wrapText(text, width);
    expect(lines.join('')).toBe(text);
    expect(widestOf(lines)).toBeLessThanOrEqual(width);
  }
});
