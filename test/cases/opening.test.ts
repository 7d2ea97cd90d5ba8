import { official } from './case.ts';

official('an opening Draw 4 goes under the pile', {
  hands: 'r1 | y1 | y2',
  draw: '+4 r7 b1 b2',
  discard: null,
  gives: { discard: 'r7', draw: 'b1 b2 +4', pending: 0, turn: 0 },
});

official('an opening Skip', {
  hands: 'r1 | y1 | y2',
  draw: 'rskip ...',
  discard: null,
  gives: { turn: 1 },
});

official('an opening Reverse: the dealer starts', {
  hands: 'r1 | y1 | y2',
  draw: 'rrev ...',
  discard: null,
  gives: { turn: 2, direction: -1 },
});

official('an opening Wild: the first player names the colour and plays', {
  hands: 'g2 r1 r3 | y1 | y2',
  draw: 'wild ...',
  discard: null,
  moves: ['0 colour green'],
  gives: { legal: ['0 play g2', '0 draw'] },
});

official('an opening 7 swaps nothing', {
  options: { sevenZero: true },
  hands: 'r1 | y1 y2',
  draw: 'r7 ...',
  discard: null,
  gives: { turn: 0, counts: [1, 2] },
});

official('an opening 0 passes nothing on', {
  options: { sevenZero: true },
  hands: 'r1 | y1 y2',
  draw: 'r0 ...',
  discard: null,
  gives: { turn: 0, counts: [1, 2] },
});

official('an opening Draw 2 is pending on the first player', {
  hands: 'r1 | y1 | y2',
  draw: 'r+2 ...',
  discard: null,
  gives: { pending: 2, legal: ['0 draw'] },
});

official('an opening Reverse with two players lets the dealer start', {
  hands: 'r1 | y1',
  draw: 'rrev ...',
  discard: null,
  gives: { turn: 1 },
});

official('an opening Reverse acts on the turn and direction of the start', {
  hands: 'r1 | y1 | y2 | y3',
  draw: 'rrev ...',
  discard: null,
  turn: 1,
  direction: -1,
  gives: { turn: 2, direction: 1 },
});

official('naming is the only move after an opening Wild', {
  hands: 'r1 | y1',
  draw: 'wild ...',
  discard: null,
  gives: { colour: null, legal: ['0 colour red', '0 colour green', '0 colour blue', '0 colour yellow'] },
});

official('a colour move is refused at any other time', {
  hands: 'r1 | y1',
  moves: ['0 colour red'],
  refused: 'A colour is named by itself only for an opening wild card',
});

official('one Draw 4 after another goes under the pile', {
  options: { drawFour: 'free' },
  hands: 'r1 | y1',
  draw: '+4 +4 r7 b1',
  discard: null,
  gives: { discard: 'r7', draw: 'b1 +4 +4' },
});

official('a plain Draw 4 opens the full deck too', {
  options: { drawFour: 'plain' },
  hands: 'r1 | y1',
  draw: '+4 ...',
  discard: null,
  gives: { pending: 4, colour: null },
});
