import { describe, expect, test } from 'vitest';
import { OFFERED_LANGUAGES } from '../../src/messages/languages.ts';
import { wordsOf } from '../support/languages.ts';
import { openTerminal } from '../support/terminal.ts';

/** The first use of Intl loads its data, which takes about half as long as a bare Node takes to start. */
const WITHOUT_INTL = '--import=data:text/javascript,delete(globalThis.Intl)';

describe.each(OFFERED_LANGUAGES)('in $tag', ({ tag, fitsCells }) => {
  test.each([
    ['the menu', [], 'terminal.key.quit'],
    ['Last Card', ['uno'], 'lastCard.key.play'],
    ['Colour Match', ['colour-match', '--terminal'], 'colourMatch.par'],
  ])('%s opens without Intl', async (_, args, key) => {
    const text = (await wordsOf(fitsCells ? tag : 'en-GB', 'terminal'))(key);
    const env = { NODE_OPTIONS: WITHOUT_INTL, LANG: `${tag}.UTF-8` };
    expect(await openTerminal(args, { env }).sees(text)).toContain(text);
  });
});
