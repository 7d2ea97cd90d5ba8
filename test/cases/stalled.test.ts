import { expect, test } from 'vitest';
import { range } from '../../src/core/arrays.ts';
import { resolveOptions } from '../../src/core/options.ts';
import { lastCard } from '../../src/games/last-card/game.ts';
import { cardCases } from './case.ts';

const stalling = cardCases({ preset: 'official', target: 0, callPenalty: 0 });

/** Two seats in turn draw the one discard under the top card and play it. Each does so with a reshuffle. */
const loop = (reshuffles: number, cards = ['r1', 'r2']) =>
  range(reshuffles).flatMap((index) => [`${index % 2} draw`, `${index % 2} play ${cards[index % 2]}`]);

const TWO_CARDS = { hands: 'y3 y4 | y5 y6 y8', draw: '', discard: 'r1 r2' };

stalling('19 small reshuffles are no stall', {
  ...TWO_CARDS,
  moves: loop(19),
  gives: { legal: ['1 draw'] },
});

stalling('end is refused in a round that has not stalled', {
  ...TWO_CARDS,
  moves: [...loop(19), '1 end'],
  refused: 'A round can be ended only when it has stalled',
});

stalling('after 20 the seat on turn, and no other, may end the round', {
  ...TWO_CARDS,
  moves: loop(20),
  gives: { legal: ['0 draw', '0 end'] },
});

stalling('end gives the round to the fewest cards', {
  ...TWO_CARDS,
  moves: [...loop(21), '1 end'],
  gives: { over: true, winners: [0], scores: [19, 0], finished: [] },
});

stalling('there is no end while deciding about a drawn card', {
  ...TWO_CARDS,
  moves: [...loop(20), '0 draw'],
  gives: { legal: ['0 play r1', '0 pass'] },
});

stalling('there is no end in a run', {
  ...TWO_CARDS,
  options: { multiPlay: true },
  hands: 'r3 y3 y4 | y5',
  moves: [...loop(20), '0 play r3 more'],
  gives: { legal: ['0 play y3'] },
});

stalling("there is no end while naming Roulette's colour", {
  ...TWO_CARDS,
  options: { deck: 'ruthless', handLimit: 25 },
  hands: 'roulette y3 | y5',
  moves: [...loop(20), '0 play roulette'],
  gives: { has: ['1 colour red'], lacks: ['1 end'] },
});

stalling('end lets a pending penalty lapse', {
  ...TWO_CARDS,
  hands: 'r+2 y3 y4 | y5',
  moves: [...loop(20), '0 play r+2', '1 end'],
  gives: { winners: [1], counts: [2, 1], pending: 0 },
});

stalling('a reshuffle of two cards keeps the round stalled', {
  ...TWO_CARDS,
  hands: 'r3 y3 y4 | y5',
  moves: [...loop(20), '0 play r3', '1 draw', '1 pass'],
  gives: { has: ['0 end'] },
});

stalling('a reshuffle of three cards ends the stall', {
  ...TWO_CARDS,
  hands: 'r3 y3 y4 | r4 y5',
  moves: [...loop(20), '0 play r3', '1 play r4', '0 draw', '0 pass'],
  gives: { legal: ['1 draw'] },
});

stalling('a draw with nothing to reshuffle does not end the stall', {
  ...TWO_CARDS,
  moves: [...loop(20), '0 draw', '0 pass', '1 draw'],
  gives: { has: ['0 end'] },
});

stalling('a draw with nothing to reshuffle does not count towards it', {
  ...TWO_CARDS,
  moves: [...loop(18), '0 draw', '0 pass', '1 draw'],
  gives: { turn: 0, lacks: ['0 end'] },
});

stalling('mustPlay does not rule out end', {
  ...TWO_CARDS,
  options: { mustPlay: true },
  hands: 'wild y4 | g3 y6',
  moves: [...loop(20), '0 play wild green'],
  gives: { legal: ['1 play g3', '1 end'] },
});

stalling('a stalled round goes to a seat that has gone out', {
  ...TWO_CARDS,
  options: { playOn: true },
  hands: 'y3 | y5 | r2',
  discard: 'r1',
  turn: 2,
  moves: ['2 play r2', ...loop(20), '0 end'],
  gives: { winners: [2], scores: [0, 0, 8] },
});

stalling('the next round is not stalled', {
  ...TWO_CARDS,
  options: { rounds: 2 },
  moves: [...loop(20), '0 end', '0 deal'],
  gives: { over: false, lacks: ['0 end', '1 end'] },
});

test.each(['simple', 'full', 'modern', 'ruthless'])(
  'the rules of the %s deck tell of it where piles are reshuffled',
  (deck) => {
    const isTold = (emptyPile: string) =>
      lastCard
        .basicRules(resolveOptions(lastCard.options, { deck, emptyPile, handLimit: 25 }))
        .some(({ key }) => key === 'lastCard.rule.stalled');
    expect([isTold('reshuffle'), isTold('end')]).toEqual([true, false]);
  },
);
