import { cardCases, NINE_MIXED, NINE_YELLOW } from './case.ts';

const limited = cardCases({ preset: 'official', target: 0, handLimit: 10 });

limited('a knock-out part-way through a penalty lets the rest lapse', {
  hands: `r+2 r1 r2 | ${NINE_YELLOW} | y9`,
  draw: 'b1 b2 b3',
  moves: ['0 play r+2', '1 draw'],
  gives: {
    knockedOut: [1],
    finished: [],
    counts: [2, 0, 1],
    pending: 0,
    turn: 2,
    draw: 'b2 b3',
    top: 'r+2',
    colour: 'red',
  },
});

limited('one card short of the limit is still in', {
  hands: 'r1 | y1 y1 y2 y2 y3 y3 y4 y4',
  turn: 1,
  moves: ['1 draw'],
  gives: { knockedOut: [], counts: [1, 9] },
});

limited('a drawn card that reaches the limit cannot be played', {
  hands: `${NINE_YELLOW} | y9 | g2`,
  draw: 'r1 ...',
  moves: ['0 draw'],
  gives: { knockedOut: [0], legal: ['1 draw'] },
});

limited('drawing until a card fits stops at the limit', {
  options: { draw: 'until-playable' },
  hands: `${NINE_YELLOW} | y9 | g2`,
  draw: 'b1 b2 r1',
  moves: ['0 draw'],
  gives: { knockedOut: [0], draw: 'b2 r1', turn: 1 },
});

limited('the turn after a knock-out follows the direction', {
  hands: `${NINE_YELLOW} | y9 | g2`,
  direction: -1,
  moves: ['0 draw'],
  gives: { turn: 2 },
});

limited('the last seat in wins, and a knocked-out hand counts 250', {
  hands: `r+2 r1 | ${NINE_YELLOW}`,
  moves: ['0 play r+2', '1 draw'],
  gives: { over: true, winners: [0], scores: [250, 0], finished: [], pending: 0 },
});

limited('knock-outs are listed in order, and each counts', {
  hands: `${NINE_YELLOW} | r1 | ${NINE_MIXED}`,
  turn: 2,
  moves: ['2 draw', '0 draw'],
  gives: { knockedOut: [2, 0], winners: [1], scores: [0, 500, 0] },
});

limited('under scoring: lowest a knocked-out seat adds 250', {
  options: { scoring: 'lowest' },
  hands: `${NINE_YELLOW} | g2`,
  moves: ['0 draw'],
  gives: { winners: [1], scores: [250, 2] },
});

limited('a last Draw 2 can knock the next seat out', {
  hands: `r+2 | ${NINE_YELLOW} | y9`,
  moves: ['0 play r+2'],
  gives: { winners: [0], finished: [0], knockedOut: [1], scores: [259, 0, 0], top: 'r+2' },
});

limited('a last Draw 2 can knock out the only other seat', {
  hands: `r+2 | ${NINE_YELLOW}`,
  moves: ['0 play r+2'],
  gives: { winners: [0], knockedOut: [1], scores: [250, 0] },
});

limited('a wrong challenger can be knocked out', {
  hands: `+4 y9 g2 | ${NINE_YELLOW} | g7`,
  moves: ['0 play +4 blue', '1 challenge'],
  gives: { knockedOut: [1], pending: 0, turn: 2 },
});

limited('a bluffer can be knocked out, and the challenger keeps the turn', {
  hands: '+4 r1 y1 y1 y2 y2 y3 y3 | g2 | g7',
  moves: ['0 play +4 blue', '1 challenge'],
  gives: { knockedOut: [0], pending: 0, turn: 1, colour: 'blue', top: '+4' },
});

limited('a bluffer who is knocked out leaves the challenger the winner', {
  hands: '+4 r1 y1 y1 y2 y2 y3 y3 | g2',
  moves: ['0 play +4 blue', '1 challenge'],
  gives: { winners: [1] },
});

limited('turns pass over a seat that is out', {
  hands: `r1 r2 r3 | ${NINE_YELLOW} | r4 r5 r6`,
  turn: 1,
  moves: ['1 draw', '2 play r4', '0 play r1'],
  gives: { turn: 2 },
});

limited('a Skip passes over a seat that is out', {
  hands: `rskip r2 r3 | ${NINE_YELLOW} | g2 | r4 r5 r6`,
  turn: 1,
  direction: -1,
  moves: ['1 draw', '0 play rskip', '2 draw', '2 pass'],
  gives: { turn: 0 },
});

limited('a Skip does not spend itself on a seat that is out', {
  hands: `rskip r2 r3 | ${NINE_YELLOW} | r4 r5 r6 | r8 r8 r9`,
  turn: 1,
  moves: ['1 draw', '2 play r4', '3 play r8', '0 play rskip'],
  gives: { turn: 3 },
});

limited('a penalty passes over a seat that is out', {
  hands: `r+2 r2 r3 | ${NINE_YELLOW} | r4 r5 r6`,
  turn: 1,
  moves: ['1 draw', '2 play r4', '0 play r+2'],
  gives: { turn: 2, pending: 2 },
});

limited('a Reverse between the two seats left skips', {
  hands: `${NINE_YELLOW} | rrev r1 r2 | g2`,
  moves: ['0 draw', '1 play rrev'],
  gives: { turn: 1, direction: -1 },
});

limited('a deflection passes over a seat that is out, and skips nobody', {
  options: { deflect: true },
  hands: `${NINE_YELLOW} | r+2 r1 r2 | rskip r3 r4`,
  moves: ['0 draw', '1 play r+2', '2 play rskip'],
  gives: { turn: 1, pending: 2 },
});

limited('a 7 cannot name a seat that is out', {
  options: { sevenZero: true },
  hands: `${NINE_YELLOW} | g7 g2 | y9`,
  moves: ['0 draw'],
  gives: { legal: ['1 play g7 swap 2', '1 draw'] },
});

limited('a 0 passes the hands over a seat that is out', {
  options: { sevenZero: true },
  hands: `${NINE_YELLOW} | r0 g2 | y9 | b7`,
  moves: ['0 draw', '1 play r0'],
  gives: { hands: ' | b7 | g2 | y9' },
});

limited('a seat that is out catches nobody', {
  hands: `${NINE_YELLOW} | r1 g2 | y9`,
  moves: ['0 draw', '1 play r1'],
  gives: { legal: ['1 call', '2 catch', '2 draw'] },
});

limited('a seat that is out cannot move', {
  hands: `${NINE_YELLOW} | r1 | y9`,
  moves: ['0 draw', '0 draw'],
  refused: 'You have left this round.',
});

limited('a knocked-out hand is shuffled into the next pile', {
  hands: `${NINE_YELLOW} | g2 | y9`,
  draw: 'b1',
  moves: ['0 draw', '1 draw'],
  gives: { discard: 'r7', counts: [0, 2, 1] },
});

limited('a seat that is out does not have the fewest cards', {
  options: { emptyPile: 'end' },
  hands: `${NINE_YELLOW} | g2 g7 | y9`,
  draw: 'b1',
  moves: ['0 draw'],
  gives: { over: true, knockedOut: [0], winners: [2], scores: [0, 0, 259] },
});

limited('a knocked-out seat deals, and is back for the next round', {
  options: { rounds: 2 },
  hands: `${NINE_YELLOW} | g2`,
  moves: ['0 draw', '0 deal'],
  gives: { knockedOut: [], counts: [7, 7], scores: [0, 250] },
});

limited('a seat that has gone out beats the last seat in', {
  options: { playOn: true },
  hands: `r1 | ${NINE_YELLOW} | y9`,
  moves: ['0 play r1', '1 draw'],
  gives: { over: true, winners: [0], finished: [0], knockedOut: [1], scores: [259, 0, 0] },
});

limited('a start may not have a hand at the limit', {
  hands: `${NINE_YELLOW} y5 | r1`,
  invalid: /limit/i,
});

limited('a swap with a seat that is out is refused', {
  options: { sevenZero: true },
  hands: `${NINE_YELLOW} | g7 g2 | y9`,
  moves: ['0 draw', '1 play g7 swap 0'],
  refused: 'That player has left the round',
});
