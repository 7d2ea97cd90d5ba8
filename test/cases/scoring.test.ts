import { official, simple } from './case.ts';

official('a last Draw 2 is drawn and scored', {
  hands: 'r+2 | wild | yskip y2',
  draw: 'b9 b8 b1',
  moves: ['0 play r+2'],
  gives: { over: true, winners: [0], counts: [0, 3, 2], scores: [89, 0, 0] },
});

official('below the target the next round waits for its dealer', {
  options: { target: 500 },
  hands: 'r1 | y1 | y2',
  moves: ['0 play r1'],
  gives: { over: false, scores: [3, 0, 0], legal: ['0 deal'] },
});

official('a team wins together and scores only the other team', {
  options: { teams: true },
  hands: 'r1 | y1 | y9 | y2',
  moves: ['0 play r1'],
  gives: { winners: [0, 2], scores: [3, 0, 3, 0] },
});

official('numbers count their face, actions 20, Wild and Draw 4 50', {
  hands: 'r1 | r0 y9 | gskip grev g+2 | wild +4',
  moves: ['0 play r1'],
  gives: { scores: [169, 0, 0, 0] },
});

official('a last card that stacks has the whole penalty taken', {
  options: { stacking: 'same' },
  hands: 'r+2 y3 y4 | g+2 | b+2',
  moves: ['0 play r+2', '1 play g+2'],
  gives: { counts: [2, 0, 5], pending: 0, scores: [0, 37, 0] },
});

official('a last Reverse that deflects has the penalty taken by the seat it turns to', {
  options: { deflect: true },
  hands: 'r+2 y3 y4 | rrev | y1',
  moves: ['0 play r+2', '1 play rrev'],
  gives: { counts: [4, 0, 1] },
});

official('each winner of a tie scores the cards of the others', {
  hands: 'y3 y4 | y1 | y2',
  draw: '',
  moves: ['0 draw', '1 draw', '2 draw'],
  gives: { winners: [1, 2], scores: [0, 7, 7] },
});

official('a tie across the teams makes everyone a winner, with nothing to score', {
  options: { teams: true },
  hands: 'y3 | y1 | y2 y4 | y5 y9',
  draw: '',
  moves: ['0 draw', '1 draw', '2 draw', '3 draw'],
  gives: { winners: [0, 1, 2, 3], scores: [0, 0, 0, 0] },
});

official('reaching the target exactly ends the game', {
  options: { target: 9 },
  hands: 'r1 | y9',
  moves: ['0 play r1'],
  gives: { over: true, winners: [0] },
});

official('equal highest scores share the game', {
  options: { target: 10 },
  hands: 'y5 y9 | y1 | y2',
  draw: '',
  moves: ['0 draw', '1 draw', '2 draw'],
  gives: { over: true, winners: [1, 2] },
});

official('between rounds nobody has won, and the cards stay where they are', {
  options: { target: 500 },
  hands: 'y3 | r1 | y2',
  turn: 1,
  moves: ['1 play r1'],
  gives: { winners: [], turn: 0, hands: 'y3 | | y2' },
});

official('only the dealer deals', {
  options: { target: 500 },
  hands: 'r1 | y1',
  moves: ['0 play r1', '1 deal'],
  refused: 'The round is over',
});

simple('the next round is dealt from the whole deck, and starts one seat on', {
  options: { target: 500 },
  hands: 'r1 | y1 | y2',
  direction: -1,
  moves: ['0 play r1', '0 deal'],
  gives: { counts: [7, 7, 7], turn: 1, direction: 1, scores: [3, 0, 0] },
});
