import { official } from './case.ts';

official('with two players a Reverse skips', {
  hands: 'rrev r1 r2 | y1',
  moves: ['0 play rrev'],
  gives: { turn: 0 },
});

official('with two players a Draw 4 is drawn once', {
  hands: '+4 y3 y4 | y1',
  moves: ['0 play +4 yellow', '1 draw'],
  gives: { counts: [2, 5], turn: 0, pending: 0 },
});

official('a wild needs one of the four colours', {
  hands: 'wild y3 y4 | y1 | y2',
  moves: ['0 play wild wild'],
  refused: 'The colour must be red, green, blue or yellow',
});

official('an action card matches by its face', {
  hands: 'gskip grev y3 | y1',
  discard: 'rskip',
  gives: { legal: ['0 play gskip', '0 draw'] },
});

official('a Skip costs the next player the turn', {
  hands: 'rskip y3 y4 | y1 | y2',
  moves: ['0 play rskip'],
  gives: { turn: 2 },
});

official('a Reverse changes the direction', {
  hands: 'rrev y3 y4 | y1 | y2',
  moves: ['0 play rrev'],
  gives: { turn: 2, direction: -1 },
});

official('a Wild sets the colour and clears the face', {
  hands: 'wild y3 y4 | g7 y1 y2',
  moves: ['0 play wild yellow'],
  gives: { colour: 'yellow', legal: ['1 play y1', '1 play y2', '1 draw'] },
});

official('a Wild may be played from any hand', {
  hands: 'wild r1 y4 | y1',
  gives: { has: ['0 play wild red', '0 play wild green', '0 play wild blue', '0 play wild yellow'] },
});

official('a Wild has to name a colour', {
  hands: 'wild r1 y4 | y1',
  moves: ['0 play wild'],
  refused: 'Wild has to name a colour',
});

official('a Draw 4 that names a colour clears the face', {
  hands: '+4 y3 y4 | y1 | g7 y2 r1',
  moves: ['0 play +4 yellow', '1 draw'],
  gives: { legal: ['2 play y2', '2 draw'] },
});

official('a penalty is taken whole, and none of it may be played', {
  hands: 'b+2 y3 y4 | y1 | y2',
  discard: 'b7',
  moves: ['0 play b+2', '1 draw'],
  gives: { counts: [2, 3, 1], turn: 2 },
});

official('a penalty may be drawn even by a player who must play', {
  options: { mustPlay: true, stacking: 'same' },
  hands: 'r+2 y3 y4 | g+2 y1 y2',
  moves: ['0 play r+2'],
  gives: { legal: ['1 play g+2', '1 draw'] },
});

official('a penalty is its own size under until-playable', {
  options: { draw: 'until-playable' },
  hands: 'b+2 y3 y4 | y1',
  discard: 'b7',
  moves: ['0 play b+2', '1 draw'],
  gives: { counts: [2, 3] },
});

official('a player who may not finish on a Wild draws', {
  options: { finish: 'number', mustPlay: true },
  hands: 'wild | y1 | y2',
  gives: { legal: ['0 draw'] },
});

official('an action card cannot be the last card under finish: number', {
  options: { finish: 'number' },
  hands: 'rskip | y1',
  moves: ['0 play rskip'],
  refused: 'Your last card must be a number.',
});

official('a number finishes under finish: number', {
  options: { finish: 'number' },
  hands: 'r1 | y1',
  moves: ['0 play r1'],
  gives: { winners: [0] },
});

official('a last card that may not finish does not answer a penalty', {
  options: { finish: 'number', stacking: 'same' },
  hands: 'r+2 y3 y4 | g+2',
  moves: ['0 play r+2'],
  gives: { legal: ['1 draw'] },
});
