import { describe, expect, test } from 'vitest';
import { keyNames } from '../../src/ui/web/components/key-names.ts';
import { hasChromium, newPage, serveApp } from '../support/browser.ts';
import { savedGame, visit } from './player.ts';

test.each([
  ['Russian', 'В', 'KeyD', true, ['d']],
  ['Russian', '?', 'Digit7', true, ['?']],
  ['Greek', 'δ', 'KeyD', false, ['d']],
  ['Greek', ';', 'KeyQ', false, ['q']],
  ['Hebrew', '/', 'KeyQ', false, ['q']],
  ['Arabic', 'لا', 'KeyB', false, ['b']],
  ['Arabic', '؟', 'Slash', true, ['?']],
  ['Persian', '۲', 'Digit2', false, ['2']],
  ['Thai', 'ึ', 'Digit7', false, ['7']],
  ['Korean', 'ㅇ', 'KeyD', false, ['d']],
  ['full-width', 'ｄ', 'KeyH', false, ['d']],
  ['full-width', '\u3000', 'Space', false, [' ']],
  ['input method', 'Process', 'Space', false, [' ']],
  ['input method', 'Process', 'ArrowLeft', false, ['arrowleft']],
  ['AZERTY', 'a', 'KeyQ', false, ['a']],
  ['AZERTY', '-', 'Digit6', false, ['6', '-']],
  ['Dvorak', 'd', 'KeyH', false, ['d']],
  ['Dvorak', "'", 'KeyQ', false, ["'"]],
  ['Turkish F', 'ı', 'KeyR', false, ['ı']],
])('%s: %s on %s', (_layout, key, code, shiftKey, names) => {
  expect(keyNames({ key, code, shiftKey })).toEqual(names);
});

describe.skipIf(!hasChromium)('keyboard layouts in a browser', () => {
  test.each([
    { layout: 'Russian', call: ['с', 'KeyC'], two: ['2', 'Digit2'] },
    { layout: 'AZERTY', call: ['c', 'KeyC'], two: ['é', 'Digit2'] },
    { layout: 'Dvorak', call: ['c', 'KeyI'], two: ['2', 'Digit2'] },
    { layout: 'an input method', call: ['Process', 'KeyC'], two: ['２', 'Digit2'] },
  ])('$layout calls and chooses a colour', async ({ call, two }) => {
    const page = await newPage();
    const start = {
      hands: [
        ['wild', 'g1'],
        ['y9', 'y8'],
      ],
      draw: ['g3', 'g4'],
      discard: ['r7'],
    };
    const seats = [{ name: 'You' }, { name: 'Iris', bot: 'random' }];
    await visit(page, await serveApp(), { game: 'last-card', options: { preset: 'official' }, seats, start });
    const devtools = await page.context().newCDPSession(page);
    for (const [key, code] of [call, ['Enter', 'Enter'], two]) {
      await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, code });
    }
    expect((await savedGame(page)).moves[0]).toBe('0 play wild green call');
  });
});
