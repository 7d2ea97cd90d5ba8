import { cardCases, official, ruthless } from './case.ts';

const several = cardCases({ preset: 'official', target: 0, multiPlay: true });

official('more needs multiPlay', {
  hands: 'r5 y5 y4 | y1',
  gives: { legal: ['0 play r5', '0 draw'] },
});

several('a run is optional, and starts with a card that fits', {
  hands: 'r5 y5 y4 | y1',
  gives: { legal: ['0 play r5', '0 play r5 more', '0 draw'] },
});

several('after more, only that number may follow', {
  hands: 'r5 y5 r1 wild +4 | y1 | y2',
  moves: ['0 play r5 more'],
  gives: { turn: 0, legal: ['0 play y5'] },
});

several('each card of a run may have more, while another is held', {
  hands: 'r5 y5 g5 y4 | y1',
  moves: ['0 play r5 more'],
  gives: { legal: ['0 play y5', '0 play y5 more', '0 play g5', '0 play g5 more'] },
});

several('a twin is another card of the number', {
  hands: 'r5 r5 y3 y4 | y1',
  moves: ['0 play r5 more'],
  gives: { legal: ['0 play r5'] },
});

several('a run may stop with cards of its number still held', {
  hands: 'r5 y5 g5 y4 | y1 | y2',
  moves: ['0 play r5 more', '0 play g5'],
  gives: { turn: 1, colour: 'green', discard: 'r7 r5 g5', hands: 'y5 y4 | y1 | y2' },
});

several('a run may hold all eight cards of a number', {
  hands: 'r2 r2 g2 g2 b2 b2 y2 y2 | y1',
  draw: 'b1',
  moves: [
    '0 play r2 more',
    '0 play g2 more',
    '0 play b2 more',
    '0 play y2 more',
    '0 play y2 more',
    '0 play b2 more',
    '0 play g2 more',
    '0 play r2',
  ],
  gives: { winners: [0] },
});

several('the last card of a run may go out', {
  hands: 'r5 y5 | y1 | y2',
  moves: ['0 play r5 more', '0 play y5'],
  gives: { over: true, winners: [0], colour: 'yellow', scores: [3, 0, 0] },
});

several('more needs another card of the number', {
  hands: 'r5 y4 | y1 | y2',
  moves: ['0 play r5 more'],
  refused: 'Only a number that you hold another of',
});

several('action cards and wild cards make no run', {
  hands: 'rskip yskip r+2 y+2 wild wild | y1',
  gives: {
    has: ['0 play rskip'],
    lacks: ['0 play rskip more', '0 play r+2 more', '0 play wild red more', '0 play wild more'],
  },
});

several('nobody draws in a run', {
  hands: 'r5 y5 y4 | y1',
  moves: ['0 play r5 more', '0 draw'],
  refused: 'You have to play another 5.',
});

several('a card just drawn starts no run', {
  hands: 'y5 y4 | y1',
  draw: 'r5 ...',
  moves: ['0 draw'],
  gives: { legal: ['0 play r5', '0 pass'] },
});

several('a card that must be played after drawing starts no run', {
  options: { playDrawn: 'must' },
  hands: 'y5 y4 | y1',
  draw: 'r5 ...',
  moves: ['0 draw'],
  gives: { legal: ['0 play r5'] },
});

several('a run does not answer a penalty', {
  hands: 'r+2 y3 y4 | r5 y5 y1',
  moves: ['0 play r+2'],
  gives: { legal: ['1 draw'] },
});

several('a jump-in starts no run', {
  options: { jumpIn: true },
  hands: 'y3 | r5 y5 y4',
  discard: 'r5',
  gives: { legal: ['0 draw', '1 play r5'] },
});

several('the seat on turn may start a run with the twin of the top card', {
  options: { jumpIn: true },
  hands: 'r5 y5 y4 | y1',
  discard: 'r5',
  gives: { has: ['0 play r5 more'] },
});

several('nobody jumps in during a run', {
  options: { jumpIn: true },
  hands: 'r5 y5 y3 y4 | y1 | r5 y2 y4',
  moves: ['0 play r5 more'],
  gives: { legal: ['0 play y5'] },
});

several('the last card of a run may be jumped in on', {
  options: { jumpIn: true },
  hands: 'r5 y5 y3 y4 | y1 | y5 y2 y4',
  moves: ['0 play r5 more', '0 play y5'],
  gives: { has: ['2 play y5'] },
});

several('a play with more carries no call', {
  hands: 'r5 y5 | y1',
  gives: { legal: ['0 play r5', '0 play r5 call', '0 play r5 more', '0 draw'] },
});

several('a play with more exposes nobody', {
  hands: 'r5 y5 | y1',
  moves: ['0 play r5 more'],
  gives: { legal: ['0 play y5'] },
});

several('the last card of a run may carry the call', {
  hands: 'r5 y5 y4 | y1',
  moves: ['0 play r5 more'],
  gives: { legal: ['0 play y5', '0 play y5 call'] },
});

several('the last card of a run exposes a player who does not call', {
  hands: 'r5 y5 y4 | g2',
  moves: ['0 play r5 more', '0 play y5'],
  gives: { has: ['0 call', '1 catch'] },
});

several("a play with more ends another seat's exposure", {
  hands: 'r1 y4 | r5 y5 y2 y3',
  moves: ['0 play r1', '1 play r5 more'],
  gives: { legal: ['1 play y5'] },
});

several('a 7 with more names no seat', {
  options: { sevenZero: true },
  hands: 'g7 y7 y4 | y1',
  gives: { legal: ['0 play g7 swap 1', '0 play g7 more', '0 play y7 swap 1', '0 play y7 more', '0 draw'] },
});

several('only the last 7 of a run swaps', {
  options: { sevenZero: true },
  hands: 'g7 y7 y4 | y1 y3 | y2',
  moves: ['0 play g7 more', '0 play y7 swap 1'],
  gives: { hands: 'y1 y3 | y4 | y2', colour: 'yellow', turn: 1 },
});

several('a run of 0s passes the hands once', {
  options: { sevenZero: true },
  hands: 'r0 g0 y4 | y1 | y2',
  moves: ['0 play r0 more', '0 play g0'],
  gives: { hands: 'y2 | y4 | y1' },
});

several('a run of 7s that goes out swaps nothing', {
  options: { sevenZero: true },
  hands: 'g7 y7 | y1',
  moves: ['0 play g7 more'],
  gives: { legal: ['0 play y7'] },
});

several('a run may go out under finish: number', {
  options: { finish: 'number' },
  hands: 'r5 y5 | y1',
  moves: ['0 play r5 more', '0 play y5'],
  gives: { winners: [0] },
});

several('a run may follow the colour that a Wild named', {
  hands: 'wild y3 y4 | g5 y5 y1 y2',
  moves: ['0 play wild green', '1 play g5 more'],
  gives: { legal: ['1 play y5'] },
});

ruthless('the ruthless deck has runs of numbers only', {
  options: { multiPlay: true },
  hands: 'r0 r0 rall yall y4 | y1',
  gives: { has: ['0 play r0 more'], lacks: ['0 play rall more'] },
});
