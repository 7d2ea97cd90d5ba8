import { expect, test } from 'vitest';
import { openTerminal } from '../support/terminal.ts';

test('the menu offers both games, and q leaves', async () => {
  const terminal = openTerminal([]);
  expect(await terminal.sees('Last Card (UNO rules)')).toContain('Colour Match');
  terminal.press('q');
  expect((await terminal.ended).status).toBe(0);
});
