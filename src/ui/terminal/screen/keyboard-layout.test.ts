import { expect, test } from 'vitest';
import { KeyboardLayout } from './keyboard-layout.ts';

function keysOf(typed: string, locale?: string) {
  const layout = new KeyboardLayout(locale);
  return [...typed].map((character) => layout.keysFor(character).at(-1)).join('');
}

test.each([
  ['Russian', 'взисчортйЙ,', 'dpbcxjhnqq?'],
  ['Ukrainian', 'віг', 'dsu'],
  ['Greek', 'δπβψχξην;', 'dpbcxjhnq'],
  ['Hebrew', 'גפנבסחימ/', 'dpbcxjhnq'],
  ['Arabic', 'يحﻻؤءتاىض؟٣', 'dpbcxjhnq?3'],
  ['Korean', 'ㅇㅔㅠㅊㅌㅓㅗㅜㅂ', 'dpbcxjhnq'],
  ['Thai', 'กยิแป่้ืๆฦขช/-ภ', 'dpbcxjhnq?-=234'],
  ['Hindi', '्जवमंरपलौृ३', 'dpbcxjhnq=3'],
  ['AZERTY', '&é"\'(-è_çà', '1234567890'],
  ['Czech', '+ěščřžýáíé', '1234567890'],
  ['Slovak', '+ľščťžýáíé', '1234567890'],
  ['full-width', 'ｄＰ３？＋ー\u3000', 'dp3?+- '],
])('%s', (_, typed, keys) => {
  expect(keysOf(typed)).toBe(keys);
});

test('punctuation is a letter only in a layout that is known to be in use', () => {
  expect(keysOf('/;')).toBe('/;');
  expect(keysOf('δd;')).toBe('dd;');
  expect(keysOf('/', 'he_IL.UTF-8')).toBe('q');
});

test('a key keeps its own meaning first', () => {
  expect(new KeyboardLayout().keysFor('-')).toEqual(['-', '6']);
});
