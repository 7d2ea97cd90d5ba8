import { expect, test } from 'vitest';
import { openTerminal } from '../support/terminal.ts';

/** The first use of Intl loads its data, which takes about half as long as a bare Node takes to start. */
const WITHOUT_INTL = { NODE_OPTIONS: '--import=data:text/javascript,delete(globalThis.Intl)' };

test.each([
  ['the menu', [], 'q quit'],
  ['Last Card', ['uno'], 'Your turn'],
  ['Colour Match', ['colour-match', '--terminal'], 'Par'],
])('%s opens without Intl', async (_, args, text) => {
  expect(await openTerminal(args, { env: WITHOUT_INTL }).sees(text)).toContain(text);
});
