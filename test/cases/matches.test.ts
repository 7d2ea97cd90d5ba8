import { cardCases, official } from './case.ts';

const lowest = cardCases({ preset: 'official', target: 0, scoring: 'lowest' });

lowest('each seat adds its own hand', {
  options: { rounds: 1 },
  hands: 'r1 | wild | y2 y3',
  moves: ['0 play r1'],
  gives: { over: true, winners: [0], scores: [0, 50, 5] },
});

lowest('a winner adds its own hand too, and wins a single round whatever that counts', {
  hands: 'wild | y1 y2',
  draw: '',
  moves: ['0 draw', '1 draw'],
  gives: { winners: [0], scores: [50, 3] },
});

lowest('a match of one round goes to the lowest score', {
  options: { rounds: 1 },
  hands: 'wild | y1 y2',
  draw: '',
  moves: ['0 draw', '1 draw'],
  gives: { winners: [1], scores: [50, 3] },
});

lowest('equal lowest scores share a match', {
  options: { rounds: 1 },
  hands: 'r1 | g0 | y2',
  moves: ['0 play r1'],
  gives: { winners: [0, 1] },
});

lowest('a last penalty counts against the seat that takes it', {
  hands: 'r+2 | y1',
  draw: 'b9 b8 b1',
  moves: ['0 play r+2'],
  gives: { scores: [0, 18] },
});

lowest('a team adds the hands of all its members', {
  options: { teams: true },
  hands: 'r1 | y1 | y9 | y2',
  moves: ['0 play r1'],
  gives: { winners: [0, 2], scores: [9, 3, 9, 3] },
});

lowest('the team that went out can lose a match', {
  options: { teams: true, rounds: 1 },
  hands: 'r1 | y1 | y9 | y2',
  moves: ['0 play r1'],
  gives: { winners: [1, 3] },
});

lowest('a score that reaches the target ends the match, and the lowest wins', {
  options: { target: 50 },
  hands: 'r1 | wild | y2',
  moves: ['0 play r1'],
  gives: { over: true, winners: [0] },
});

lowest('below the target the match goes on', {
  options: { target: 51 },
  hands: 'r1 | wild | y2',
  moves: ['0 play r1'],
  gives: { over: false, legal: ['0 deal'] },
});

official('a match of two rounds goes on after the first', {
  options: { rounds: 2 },
  hands: 'r1 | wild | y2 y3',
  moves: ['0 play r1'],
  gives: { over: false, scores: [55, 0, 0], legal: ['0 deal'] },
});

official('the target ends a match before its last round', {
  options: { rounds: 2, target: 55 },
  hands: 'r1 | wild | y2 y3',
  moves: ['0 play r1'],
  gives: { over: true, winners: [0] },
});

official('the last round ends a match below its target', {
  options: { rounds: 1, target: 500 },
  hands: 'r1 | y2',
  moves: ['0 play r1'],
  gives: { over: true, winners: [0] },
});

official('a match of one round with nothing to score is shared', {
  options: { rounds: 1 },
  hands: 'r1 | g0',
  moves: ['0 play r1'],
  gives: { winners: [0, 1] },
});

official('a single round with nothing to score goes to its winner', {
  hands: 'r1 | g0',
  moves: ['0 play r1'],
  gives: { winners: [0] },
});
