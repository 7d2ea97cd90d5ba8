import { expect, test } from 'vitest';
import { huebox, scratchFolder } from '../support/huebox.ts';
import { cardRecord, fileWith, ONE_OFFICIAL_ROUND, puzzleRecord, savesIn } from '../support/records.ts';
import { openTerminal } from '../support/terminal.ts';

const load = (record, options = {}) => openTerminal([record.game, '--load', fileWith(record)], options);
const pasted = (text: string) => `\x1b[200~${text}\x1b[201~`;

test.each([
  ['Russian', 'в', 'й'],
  ['Hebrew', 'ג', '/'],
  ['full-width input', 'ｄ', 'ｑ'],
])('with %s, the keys draw and leave', async (_, draw, leave) => {
  const terminal = load(cardRecord('You Iris*', 'y1 | y2'));
  await terminal.sees('d draw');
  terminal.press(draw);
  await terminal.sees('You draw blue 1.');
  terminal.press(leave);
  expect((await terminal.ended).status).toBe(0);
});

test('the Arabic key that types two letters is one key', async () => {
  const terminal = load(cardRecord('Iris* You', '+4 r3 | y2 y3', ONE_OFFICIAL_ROUND, { moves: ['0 play +4 blue'] }));
  await terminal.sees('b challenge');
  terminal.press('لا');
  expect(await terminal.sees('The challenged hand')).toContain('A bluff!');
});

test("AZERTY's digit row chooses in a picker", async () => {
  const terminal = load(cardRecord('You Iris* Coral*', 'g7 y4 | y2 y3 | y5', { preset: 'party' }));
  await terminal.click('G 7');
  await terminal.sees('Swap hands with');
  terminal.press('é');
  expect(await terminal.sees(/swap.* with [A-Z]/)).toContain('with Coral');
});

test('a text field takes real characters, and a paste without its Enter', async () => {
  const terminal = openTerminal([]);
  await terminal.click('Set up Last Card');
  await terminal.click('1. Iris');
  terminal.press('т');
  await terminal.sees('Enter done');
  terminal.type(`Йé${pasted('qq\r')}ｄ`);
  expect(await terminal.sees('ｄ_')).toContain(' Йéqqｄ_');
});

test('pasted text presses no key', async () => {
  const home = scratchFolder();
  const terminal = load(puzzleRecord(), { home });
  await terminal.sees('Next Colour');
  expect(terminal.screen.modes.bracketedPasteMode).toBe(true);
  terminal.type(pasted('hp \r\x03q\x1b[A'.repeat(2000)));
  terminal.press('left');
  await terminal.sees('paint b3');
  expect(savesIn(home)[0].moves).toEqual([]);
});

test('--plain reads full-width numbers, moves and commands', async () => {
  const home = scratchFolder();
  const input = '１\nｕｎｄｏ\nｐｏｗｅｒ\u3000ａ１\nｂ２\nｑｕｉｔ\n1\n';
  await huebox(['colour-match', '--plain', '--load', fileWith(puzzleRecord())], { home, input });
  expect(savesIn(home)[0].moves).toEqual(['power a1', 'paint b2']);
});
