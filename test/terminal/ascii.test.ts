import { describe, expect, test } from 'vitest';
import { huebox } from '../support/huebox.ts';
import { cardRecord, fileWith, puzzleRecord } from '../support/records.ts';
import { openTerminal } from '../support/terminal.ts';

const NON_ASCII = /\P{ASCII}/u;
const NAMED = cardRecord('You Zoë* 金Łu*', 'r1 +4 | y2 | y3');

describe.skipIf(process.platform === 'win32')('the character set', () => {
  test.each([
    [{ LANG: 'C' }, false],
    [{ LC_ALL: 'POSIX' }, false],
    [{ LC_CTYPE: 'de_DE.ISO-8859-1' }, false],
    [{ LANG: 'C', LC_CTYPE: 'UTF-8' }, true],
    [{ LANG: 'sr_RS.utf8@latin' }, true],
    [{ LANG: undefined }, true],
  ])('with %j, UTF-8 is %s', async (env, isUtf8) => {
    const terminal = openTerminal([], { env });
    await terminal.sees('q quit');
    expect(NON_ASCII.test(terminal.output)).toBe(isUtf8);
  });

  test.each([
    [NAMED, 'Your turn', /Zoe +\?\?Lu[\s\S]*\+R 1----\+/],
    [puzzleRecord(), 'Next Colour', /Lives +\*\*\* 3/],
  ])('in ASCII, every cell stays in its place (%#)', async (record, ready, expected) => {
    const [ascii, unicode] = ['C', 'C.UTF-8'].map((LANG) =>
      openTerminal([record.game, '--load', fileWith(record)], { env: { LANG } }),
    );
    const screen = await ascii.sees(ready);
    expect(screen).toMatch(expected);
    expect(ascii.output).not.toMatch(NON_ASCII);
    const shapeOf = (text: string) => text.replace('金', '??').replace(/\S/g, '#');
    expect(shapeOf(screen)).toBe(shapeOf(await unicode.sees(ready)));
  });

  test.each([
    [() => ['uno', '--plain', '--load', fileWith(NAMED)], 'Zoe 1'],
    [() => ['sim', 'last-card', '--games', '20', '--seed', 'test'], '95% interval'],
    [() => ['replay', `${'é'.repeat(9)}.json`], 'eeeeeeeee'],
  ])('printed lines are ASCII too (%#)', async (args, text) => {
    const terminal = openTerminal(args(), { env: { LANG: 'C' }, cols: 200 });
    terminal.press('ctrl-d');
    await terminal.ended;
    expect(terminal.output).toContain(text);
    expect(terminal.output).not.toMatch(NON_ASCII);
  });

  test('output that is no terminal stays UTF-8', async () => {
    const { stdout } = await huebox(['uno', '--load', fileWith(NAMED)], { env: { LC_ALL: 'C' } });
    expect(stdout).toContain('Zoë');
  });
});
