import { simple } from './case.ts';

simple('the default deal: four hands of seven, seat 0 first', {
  gives: { counts: [7, 7, 7, 7], turn: 0, over: false },
});

simple('a card matches by colour or number, and a match must be played', {
  hands: 'r2 g7 y3 | y1 | y2 | y4',
  gives: { legal: ['0 play r2', '0 play g7'] },
});

simple('a card that matches neither is refused', {
  hands: 'r2 y3 | y1 | y2 | y4',
  moves: ['0 play y3'],
  refused: 'Yellow 3 matches neither red nor 7.',
});

simple('a drawn card waits for the next turn', {
  hands: 'y3 | y1 | y2 | y4',
  draw: 'r1 ...',
  moves: ['0 draw'],
  gives: { turn: 1, counts: [2, 1, 1, 1] },
});

simple('a Draw 4 need not be played', {
  hands: '+4 y3 | y1 | y2 | y4',
  gives: { legal: ['0 play +4', '0 draw'] },
});

simple('after a Draw 4 the last number card must still be matched', {
  hands: '+4 y3 | r1 | r2 g7 y2 | y4',
  moves: ['0 play +4', '1 draw'],
  gives: { counts: [1, 5, 3, 1], pending: 0, colour: 'red', legal: ['2 play r2', '2 play g7'] },
});

simple('a number card does not answer a Draw 4', {
  hands: '+4 y3 | r1 y1 | y2 | y4',
  moves: ['0 play +4', '1 play r1'],
  refused: 'Red 1 does not answer the penalty of 4',
});

simple('four Draw 4s stack to sixteen', {
  hands: '+4 y3 | +4 y1 | +4 y2 | +4 y4',
  moves: ['0 play +4', '1 play +4', '2 play +4', '3 play +4', '0 draw'],
  gives: { counts: [17, 1, 1, 1], turn: 1, pending: 0 },
});

simple('an opening Draw 4 acts on seat 0', {
  hands: '+4 y3 | y1 | y2 | y4',
  draw: '+4 ...',
  discard: null,
  gives: { pending: 4, colour: null, legal: ['0 play +4', '0 draw'] },
});

simple('after an opening Draw 4 any card may follow', {
  hands: 'y3 | y1 r2 | y2 | y4',
  draw: '+4 ...',
  discard: null,
  moves: ['0 draw'],
  gives: { counts: [5, 2, 1, 1], legal: ['1 play y1', '1 play r2'] },
});

simple('nobody plays out of turn', {
  hands: 'r1 y3 | y1 | r7 y2 | y4',
  moves: ['2 play r7'],
  refused: 'It is not your turn.',
});

simple('an empty hand wins', {
  hands: 'r1 | y1 | y2 | y4',
  moves: ['0 play r1'],
  gives: { over: true, winners: [0], turn: null, legal: [] },
});

simple('a last Draw 4 wins and cannot be answered', {
  hands: '+4 | +4 | y2 | y4',
  moves: ['0 play +4'],
  gives: { over: true, winners: [0] },
});

simple('the last card of the pile ends the game: fewest cards win', {
  hands: 'y3 | y1 y5 | y2 | y4 y7',
  draw: 'b1',
  discard: 'r8',
  moves: ['0 draw'],
  gives: { over: true, winners: [2] },
});

simple('the pile ends part-way through a penalty, and a tie is shared', {
  hands: '+4 y3 | y1 | y2 | y4 y5',
  draw: 'b1 b2',
  moves: ['0 play +4', '1 draw'],
  gives: { over: true, counts: [1, 3, 1, 2], winners: [0, 2] },
});

simple('no move is legal after the end', {
  hands: 'r1 | r2 | y2 | y4',
  moves: ['0 play r1', '1 play r2'],
  refused: 'The game is over.',
});

simple('with a playable coloured card, a draw is refused', {
  hands: 'r2 y3 | y1',
  moves: ['0 draw'],
  refused: 'You have a card that fits',
});

simple('a plain Draw 4 names no colour', {
  hands: '+4 y3 | y1',
  moves: ['0 play +4 blue'],
  refused: 'Draw 4 names no colour.',
});

simple('a card that is not held is refused', {
  hands: 'r2 y3 | y1',
  moves: ['0 play r3'],
  refused: 'You hold no red 3.',
});

simple('a seat that does not exist is refused', {
  hands: 'r2 y3 | y1',
  moves: ['2 draw'],
  refused: 'There is no seat 2',
});

simple('identical cards in a hand give one move', {
  hands: 'r2 r2 y3 | y1',
  gives: { legal: ['0 play r2'] },
});

simple('a start sets the turn and the direction', {
  hands: 'y3 | r1 y1 | y2',
  turn: 1,
  direction: -1,
  moves: ['1 play r1'],
  gives: { turn: 0 },
});

simple('letter case and extra spaces do not matter', {
  hands: 'r2 y3 | y1',
  moves: [' 0  PLAY   R2 '],
  gives: { discard: 'r7 r2' },
});
