import { describe, expect, test } from 'vitest';
import { huebox } from '../support/huebox.ts';
import { cardRecord, fileWith } from '../support/records.ts';
import { openTerminal } from '../support/terminal.ts';

const RUTHLESS = { preset: 'ruthless', callPenalty: 0 };
const MANY = 'g0 g1 g2 g3 g4 g5 g6 g8 g9 y0 y1 y2 y3 y4 y5 y6 y8 y9 g0 g1 g2 g3'.split(' ');

describe.each([
  [80, 24, 'C.UTF-8'],
  [60, 18, 'C'],
])('in %ix%i under %s', (cols, rows, LANG) => {
  const load = (record: object) =>
    openTerminal(['uno', '--load', fileWith(record)], {
      cols,
      rows,
      holdsComputers: true,
      env: { LANG, NO_COLOR: '1' },
    });

  test('the selected card says what it does', async () => {
    const terminal = load(cardRecord('You Iris*', 'r1 rall | y2', RUTHLESS));
    expect(await terminal.sees('Your turn')).not.toContain('Discard All');
    terminal.press('right');
    await terminal.sees('Discard All');
  });

  test('several cards are picked, and played in one action', async () => {
    const terminal = load(cardRecord('You Iris*', 'r5 g5 y5 y8 y9 | b7 g2', { multiPlay: true }));
    await terminal.sees('Your turn');
    terminal.press('m');
    await terminal.sees('Enter pick');
    terminal.press('escape');
    await terminal.sees('Enter play');
    terminal.press('m');
    await terminal.sees('#1');
    await terminal.click('Y 5');
    await terminal.click('G 5');
    await terminal.sees(/#1.*#3.*#2/);
    terminal.press('p');
    expect(await terminal.sees('Iris is to play')).toMatch(/You: 2 cards[\s\S]*G 5/);
  });

  test("a key works while a Roulette's cards turn over", async () => {
    const record = cardRecord('Iris* You Jasper*', 'roulette y1 y5 | y2 | g4 y3 y4', RUTHLESS, {
      draw: 'b1 b2 b3 b4 g1 b5',
      moves: ['0 play roulette'],
    });
    const terminal = load(record);
    await terminal.sees('g b y');
    terminal.press('g');
    await terminal.sees('You turn up cards for green');
    terminal.press('?');
    expect(await terminal.sees('Esc close')).toContain('the rules in force');
  });

  test('a hand near the limit warns, and a person who is out skips to the end', async () => {
    const record = cardRecord('Iris* You Jasper*', `+6 b1 b2 | ${MANY.join(' ')} | b3 r4`, RUTHLESS, {
      draw: 'r0 r1 r2 r3 r5 r6 r8 r9 b4 b5 b6 b8 b9',
      moves: ['0 play +6 blue'],
    });
    const terminal = load(record);
    expect(await terminal.sees('d draw 6')).toContain('3 more cards knock you out.');
    terminal.press('d');
    expect(await terminal.sees('f skip')).toContain('You: out, 3rd');
    terminal.press('f');
    expect(await terminal.sees('Play again')).toMatch(/You +out, 3rd +250/);
  });

  test('a seat that has finished shows its place', async () => {
    const record = cardRecord('Iris* You Jasper*', 'r1 | r2 y2 | y3 y4', { playOn: true }, { moves: ['0 play r1'] });
    expect(await load(record).sees('Your turn')).toMatch(/Iris.*\n.*1st/);
  });
});

test('Trade Hands asks for a colour and then a seat', async () => {
  const record = cardRecord('You Iris* Jasper*', 'trade y1 | y2 | g3 g4', { preset: 'official', deck: 'modern' });
  const terminal = openTerminal(['uno', '--load', fileWith(record)], { holdsComputers: true });
  await terminal.click('Enter play');
  await terminal.sees('Name a colour');
  terminal.press('b');
  await terminal.click('2 Jasper');
  expect(await terminal.sees('Iris is to play')).toMatch(/G 3.*G 4/);
});

test('a stalled round can be ended, by its key and in --plain', async () => {
  const circle = ['1 draw', '1 play r7', '0 draw', '0 play r1'];
  const moves = ['0 play r1', ...new Array(10).fill(circle).flat()];
  const options = { preset: 'official', target: 0, callPenalty: 0 };
  const file = fileWith(cardRecord('Iris* You', 'r1 y2 y3 | g4', options, { draw: '', moves }));
  const terminal = openTerminal(['uno', '--load', file]);
  await terminal.click('e end the round');
  expect(await terminal.sees('You win!')).toContain('The round has stalled');
  expect((await huebox(['uno', '--plain', '--load', file], { input: 'end\n' })).stdout).toMatch(
    /\d\. End the stalled round.*You end the stalled round/s,
  );
});

test('the score sheet counts rounds, and each hand for its own player under "lowest"', async () => {
  const record = cardRecord('You Iris*', 'r1 | y2 trade', { deck: 'modern', scoring: 'lowest', rounds: 3 });
  const terminal = openTerminal(['uno', '--load', fileWith(record)], { cols: 60, rows: 18 });
  await terminal.click('Enter play');
  expect(await terminal.sees('Next round')).toMatch(/round 1 of 3.*\* You +went out +0 +0.*Iris +Y 2 Trade +42 +42/s);
});

test('a crowded table shows places and hands near the limit', async () => {
  const hands = 'r1 | g0 g1 g2 g3 g4 g5 g6 g7 g8 | r5 y5 | y1 | y9 | r2 | r4 | r8 | b0 | g9';
  const options = { deck: 'full', playOn: true, handLimit: 10 };
  const record = cardRecord('Iris* Jasper* You D* E* F* G* H* I* J*', hands, options, {
    draw: 'b1',
    moves: ['0 play r1', '1 play g1'],
  });
  const terminal = openTerminal(['uno', '--load', fileWith(record)], { cols: 60, rows: 18 });
  expect(await terminal.sees('q leave')).toMatch(/Iris +1st\n.*Jasper +▊8\/10/);
  terminal.resize(80, 24);
  await terminal.sees('2 to the limit');
});
