import { official, party } from './case.ts';

official('a 0 passes the hands in the direction of play', {
  options: { sevenZero: true },
  hands: 'r0 y3 | y1 | y2 y4',
  moves: ['0 play r0'],
  gives: { hands: 'y2 y4 | y3 | y1', lacks: ['1 catch'] },
});

party('a 0 passes the hands the other way after a Reverse', {
  hands: 'r0 y3 | y1 | y2 y4',
  direction: -1,
  moves: ['0 play r0'],
  gives: { hands: 'y1 | y2 y4 | y3' },
});

party('a 7 names another seat, and carries no call', {
  hands: 'g7 y3 | y1 | y2',
  gives: { legal: ['0 play g7 swap 1', '0 play g7 swap 2', '0 draw'] },
});

party('a 7 swaps hands, and exposes nobody', {
  hands: 'g7 y3 | y1 | y2 y4',
  moves: ['0 play g7 swap 2'],
  gives: { hands: 'y2 y4 | y1 | y3', legal: ['1 draw'] },
});

party('a last 7 names no seat', {
  hands: 'g7 | y1 | y2',
  gives: { legal: ['0 play g7', '0 draw'] },
});

party('a last 0 moves no hands', {
  hands: 'r0 | y1 | y2',
  moves: ['0 play r0'],
  gives: { hands: ' | y1 | y2', winners: [0] },
});

party('a 7 that jumps in still swaps', {
  hands: 'y3 | y1 | r7 y2 y4',
  moves: ['2 play r7 swap 1'],
  gives: { hands: 'y3 | y2 y4 | y1', turn: 0 },
});

party('nobody jumps in on a penalty', {
  hands: 'r+2 y3 y4 | y1 | r+2 y2 y5',
  moves: ['0 play r+2', '2 play r+2'],
  refused: 'It is not your turn.',
});

party('the opening card may be jumped in on', {
  hands: 'y3 | y1 | r5 y2 y4',
  draw: 'r5 ...',
  discard: null,
  gives: { has: ['2 play r5'] },
});

party('only the identical card jumps in', {
  hands: 'y3 | y1 | g5 r6 y4',
  discard: 'r5',
  gives: { legal: ['0 draw'] },
});

party('nobody may jump in after a draw', {
  hands: 'y3 | y1 | r5 y2 y4',
  discard: 'r5',
  moves: ['0 draw'],
  gives: { legal: ['0 pass'] },
});

party('a jump-in is still allowed after a catch', {
  hands: 'r5 y3 | y1 | r5 y2 y4',
  moves: ['0 play r5', '1 catch'],
  gives: { has: ['2 play r5'] },
});

party('a player may jump in on their own card', {
  hands: 'r5 r5 y3 y4 | y1 | y2',
  moves: ['0 play r5', '0 play r5'],
  gives: { counts: [2, 1, 1], turn: 1 },
});

party('a Wild never jumps in', {
  hands: 'wild y3 y4 | y1 | wild y2 y5',
  moves: ['0 play wild blue', '2 play wild red'],
  refused: 'It is not your turn.',
});

party('a Skip that jumps in counts from its own seat', {
  hands: 'y3 | y1 | rskip y2 y4 | y5',
  discard: 'rskip',
  moves: ['2 play rskip'],
  gives: { turn: 0 },
});

party('a Draw 2 jumps in on one whose penalty is no longer pending', {
  hands: 'y3 | y1 | r+2 y2 y4 | y5',
  discard: 'r+2',
  moves: ['2 play r+2'],
  gives: { turn: 3, pending: 2 },
});

party('a jump-in may carry the call', {
  hands: 'y3 | y1 | r5 y2',
  discard: 'r5',
  gives: { has: ['2 play r5', '2 play r5 call'] },
});

party('a jump-in may go out', {
  hands: 'y3 | y1 | r5',
  discard: 'r5',
  moves: ['2 play r5'],
  gives: { winners: [2] },
});

party('a jump-in obeys finish: number', {
  options: { finish: 'number' },
  hands: 'y3 | y1 | rskip',
  discard: 'rskip',
  gives: { legal: ['0 draw'] },
});
