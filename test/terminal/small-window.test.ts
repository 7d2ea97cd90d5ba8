import { describe, expect, test } from 'vitest';
import { DECKS } from '../../src/games/last-card/rules/cards.ts';
import { cardRecord, fileWith } from '../support/records.ts';
import { openTerminal } from '../support/terminal.ts';

const NAMES = 'Iris Jasper Coral Olive Rusty Hazel Indigo Sage Amber'.split(' ');
const CARDS = DECKS.full.map(({ code }) => code).filter((code) => code !== 'r7');

function tableOfTen(hand: string, options: object) {
  const hands = NAMES.map((_, seat) => CARDS.slice(40 + 5 * seat, 45 + 5 * seat).join(' '));
  return cardRecord(`You ${NAMES.join('* ')}*`, [hand, ...hands].join('|'), options, { draw: 'wild' });
}

describe.each([
  [60, 18],
  [80, 23],
  [79, 30],
  [100, 18],
])('in %ix%i', (cols, rows) => {
  const open = (...args: string[]) => openTerminal(args, { cols, rows });
  const load = (record: object) =>
    openTerminal(['uno', '--load', fileWith(record)], { cols, rows, holdsComputers: true });

  test('ten players and a hand of 40 fit', async () => {
    const screen = await load(tableOfTen(CARDS.slice(0, 40).join(' '), { preset: 'official' })).sees('Your turn');
    for (const text of [...NAMES, 'or 7', '1 left', 'The cards are dealt.', 'd draw', 'q leave'])
      expect(screen).toContain(text);
    expect(screen.match(/▊ ?5/g)).toHaveLength(9);
    expect(screen.match(/\b[RG]\b/g)).toHaveLength(40 + 1);
  });

  test('the picker offers nine seats', async () => {
    const terminal = load(tableOfTen('r7 wild', { preset: 'party' }));
    await terminal.click('Enter play');
    const screen = await terminal.sees('Esc cancel');
    for (const [index, name] of NAMES.entries()) expect(screen).toContain(`${index + 1} ${name}`);
  });

  test('the last score sheet reaches every player', async () => {
    const terminal = load(tableOfTen('r1', { preset: 'official', target: 50 }));
    await terminal.click('Enter play');
    expect(await terminal.sees('Play again')).toMatch(/winning total[\s\S]*\* You +went out[\s\S]*not ranked/);
    terminal.press('down', 'down', 'down');
    await terminal.sees(/Amber .* 0 │/);
  });

  test('the menu, the set-up and the lobby keep their keys and their last rows', async () => {
    const terminal = open();
    expect(await terminal.sees('q quit')).toContain('Past games');
    await terminal.click('Set up Last Card');
    expect(await terminal.sees('Esc back')).toContain('Numbers and Draw 4s');
    terminal.press('end');
    await terminal.sees(/> \+ Ending a round +< 4 rules >/);
    terminal.press('right', 'end', 'right');
    await terminal.sees(/> Scoring +< lowest wins > \*/);

    const lobby = open('host', '--port', '0', '--host', '127.0.0.1', '--name', 'Ada');
    expect(await lobby.sees('q leave')).toMatch(/#\/room\/\w{6}[\s\S]*1\. Ada[\s\S]*Enter start/);
  });
});

test('a wall that does not fit scrolls with the cursor, and shows where there is more', async () => {
  const args = ['colour-match', '--terminal', '--rule', 'width=20', '--rule', 'height=20'];
  const terminal = openTerminal(args, { cols: 60, rows: 18 });
  const arrowsOn = (screen: string) => screen.replace('←↑↓→', '').match(/[←↑↓→]/g);
  await terminal.sees('Next Colour');
  terminal.press(...new Array(12).fill(['up', 'right']).flat());
  const topRight = await terminal.sees('paint t20');
  expect(topRight).toMatch(/^20 .*[RSYBP]</m);
  expect(arrowsOn(topRight)).toEqual(['↓', '←']);
  terminal.press(...new Array(20).fill(['down', 'left']).flat());
  const bottomLeft = await terminal.sees('paint a1\n');
  expect(bottomLeft).toMatch(/^ 1 [RSYBP]</m);
  expect(arrowsOn(bottomLeft)).toEqual(['↑', '→']);

  // A click at the edge does not scroll, so a second one paints the same cube.
  const row = bottomLeft.split('\n').findIndex((line) => line.startsWith(' 1 '));
  terminal.clickAt(3 + 2 * 13, row);
  await terminal.sees('paint n1');
  terminal.clickAt(3 + 2 * 13, row);
  await terminal.sees(/Moves left +19/);
});
