import { describe, expect, test } from 'vitest';
import { huebox } from '../support/huebox.ts';
import { cardRecord, fileWith } from '../support/records.ts';
import { openTerminal } from '../support/terminal.ts';

const RUTHLESS = { preset: 'ruthless', callPenalty: 0 };
const draw = 'b1 b2 b3 b4 g1 b5 b6 b8';
const ROULETTE = cardRecord('Iris* You', 'roulette y1 y5 | y2', RUTHLESS, { draw, moves: ['0 play roulette'] });

describe('in a small window without colour', () => {
  const load = (record: object) =>
    openTerminal(['uno', '--load', fileWith(record), '--pace', '10000'], {
      cols: 60,
      rows: 18,
      env: { NO_COLOR: '1' },
    });

  test('a card that cannot be played is explained, by name, only once the player moves to it', async () => {
    const terminal = load(cardRecord('Iris* You', '+6 y1 y5 | g0 g2', RUTHLESS, { draw, moves: ['0 play +6 blue'] }));
    expect(await terminal.sees('q leave')).not.toContain('Every hand');
    terminal.press('home');
    await terminal.sees('0: Every hand moves on one seat.');
  });

  test("a Roulette's picker says what the card does", async () => {
    expect(await load(ROULETTE).sees('g b y')).toContain('names a colour and draws until it comes.');
  });

  test('the title keeps the score of a hand near the limit, and a narrow card its word', async () => {
    const options = { ...RUTHLESS, handLimit: 12, rounds: 2 };
    const terminal = load(cardRecord('You Iris*', 'rall g1 g2 g3 g4 g5 g6 g8 g9 | y2', options, { draw }));
    await terminal.sees(/\|All\||│All│/);
    terminal.press('enter');
    expect(await terminal.sees('You: 8 cards, 0 pts')).toContain('4 more cards knock you out.');
  });
});

describe('--plain', () => {
  const play = async (record: object, input: string) =>
    (await huebox(['uno', '--plain', '--pace', '0', '--load', fileWith(record)], { input })).stdout;

  test('names every card that a Roulette turns up', async () => {
    expect(await play(ROULETTE, 'green\n')).toContain('Turned up: blue 1, blue 2, blue 3, blue 4 and green 1.');
  });

  test('names the cards that go with a Discard All', async () => {
    const record = cardRecord('You Iris*', 'rall r1 r2 y4 y5 | y2 y3', RUTHLESS, { draw });
    expect(await play(record, 'rall\n')).toContain('Discarded with it: red 1 and red 2.');
  });

  test.each(['trade red Jasper', 'Trade Hands red jasper', 'r7 Jasper'])('reads "%s" as a swap', async (line) => {
    const record = cardRecord('You Iris* Jasper*', 'trade r7 y4 | y2 y3 | g2 g3', { preset: 'party', deck: 'modern' });
    expect(await play(record, `${line}\n`)).toContain('You swap hands with Jasper.');
  });

  test('takes a move typed at a covered hand for the seat on turn', async () => {
    const record = cardRecord('Iris* Ada Ben', '+6 y1 y5 | g0 g2 | y2', RUTHLESS, { draw, moves: ['0 play +6 blue'] });
    const output = await play(record, 'draw\n');
    expect(output).not.toContain("Iris's seat");
    expect(output).toContain('Ada draws');
  });
});
