import { official } from './case.ts';

official('only the drawn card may follow a draw', {
  hands: 'r1 y3 | y1 | y2',
  draw: 'r9 ...',
  moves: ['0 draw'],
  gives: { legal: ['0 play r9', '0 pass'] },
});

official('an unplayable drawn card still waits for the pass', {
  hands: 'r1 y3 | y1 | y2',
  draw: 'b1 b2',
  moves: ['0 draw'],
  gives: { turn: 0, legal: ['0 pass'] },
});

official('under must, an unplayable drawn card passes the turn', {
  options: { playDrawn: 'must' },
  hands: 'r1 y3 | y1 | y2',
  draw: 'b1 b2',
  moves: ['0 draw'],
  gives: { turn: 1 },
});

official('drawing until playable', {
  options: { draw: 'until-playable', playDrawn: 'must' },
  hands: 'y3 | y1 | y2',
  draw: 'b1 b2 r9 b3',
  moves: ['0 draw'],
  gives: { counts: [4, 1, 1], legal: ['0 play r9'] },
});

official('nobody is forced to play a Wild', {
  options: { mustPlay: true },
  hands: 'wild y3 y4 | y1',
  gives: { has: ['0 draw'] },
});

official('a playable drawn card may be kept, under mustPlay too', {
  options: { mustPlay: true },
  hands: 'y3 | y1',
  draw: 'r9 ...',
  moves: ['0 draw', '0 pass'],
  gives: { turn: 1, counts: [2, 1] },
});

official('there is no pass before a draw', {
  hands: 'y3 | y1',
  moves: ['0 pass'],
  refused: 'You can pass only after drawing.',
});

official('there is no second draw', {
  hands: 'y3 | y1',
  moves: ['0 draw', '0 draw'],
  refused: 'You have already drawn',
});

official('under must, a playable drawn card is not kept', {
  options: { playDrawn: 'must' },
  hands: 'y3 | y1',
  draw: 'r9 ...',
  moves: ['0 draw', '0 pass'],
  refused: 'The card you drew fits',
});

official('under never, the turn passes after drawing until playable', {
  options: { draw: 'until-playable', playDrawn: 'never' },
  hands: 'y3 | y1',
  draw: 'g2 r9 ...',
  moves: ['0 draw'],
  gives: { counts: [3, 1], turn: 1 },
});

official('drawing until playable stops when no card is left', {
  options: { draw: 'until-playable' },
  hands: 'y3 | y1',
  draw: 'g2 b1',
  moves: ['0 draw'],
  gives: { counts: [3, 1], legal: ['0 pass'] },
});

official('a draw from empty piles passes the turn', {
  hands: 'y3 | y1 | y2',
  draw: '',
  moves: ['0 draw'],
  gives: { turn: 1 },
});

official('a reshuffle keeps the top card and its named colour', {
  hands: 'wild y3 y4 | y1 | y2',
  draw: '',
  discard: 'r2 r3 r7',
  moves: ['0 play wild green', '1 draw', '1 pass'],
  gives: { discard: 'wild', colour: 'green', counts: [2, 2, 1], turn: 2 },
});

official('with both piles short, the rest of a penalty lapses', {
  hands: '+4 y3 y4 | y1 | y2',
  draw: '',
  moves: ['0 play +4 blue', '1 draw'],
  gives: { counts: [2, 2, 1], pending: 0, turn: 2 },
});

official('the round ends when nobody can draw', {
  hands: 'y3 y4 | y1 | y2 y5',
  draw: '',
  moves: ['0 draw', '1 draw', '2 draw'],
  gives: { over: true, winners: [1] },
});

official('nothing is reshuffled until a card is needed', {
  hands: 'y3 | y1',
  draw: 'b1',
  discard: 'r2 r7',
  moves: ['0 draw'],
  gives: { draw: '', discard: 'r2 r7' },
});

official('a reshuffle comes part-way through a penalty', {
  hands: 'r+2 y3 y4 | y1',
  draw: 'b1',
  moves: ['0 play r+2', '1 draw'],
  gives: { hands: 'y3 y4 | y1 b1 r7', discard: 'r+2' },
});

official('a play between empty draws resets their count', {
  hands: 'y3 y4 | r1 y1 y2',
  draw: '',
  moves: ['0 draw', '1 play r1', '0 draw', '0 pass', '1 draw'],
  gives: { over: false },
});

official('a catch that takes the last card ends the round', {
  options: { emptyPile: 'end' },
  hands: 'r1 y3 | y1 y4 y5 | y2 y7',
  draw: 'b1',
  moves: ['0 play r1', '2 catch'],
  gives: { over: true, winners: [0, 2] },
});

official('a challenge that takes the last card ends the round', {
  options: { emptyPile: 'end' },
  hands: '+4 r1 y3 | y1 | y2 y7',
  draw: 'b1 b2',
  moves: ['0 play +4 blue', '1 challenge'],
  gives: { over: true, winners: [1], pending: 0 },
});
