import { cardCases, inEachColour, modern, official, ruthless } from './case.ts';

const playOn = cardCases({ preset: 'official', target: 0, playOn: true });

official('without playOn the seat that went out is listed too', {
  hands: 'r1 | y1 | y2',
  moves: ['0 play r1'],
  gives: { over: true, finished: [0], knockedOut: [] },
});

playOn('the round goes on, with no score yet', {
  hands: 'r1 | y3 | y2',
  moves: ['0 play r1'],
  gives: { over: false, winners: [], finished: [0], scores: [0, 0, 0], legal: ['1 draw'] },
});

playOn('the first seat out wins, and the round ends with one seat left', {
  hands: 'r1 | r2 | y2 y3',
  moves: ['0 play r1', '1 play r2'],
  gives: { over: true, winners: [0], finished: [0, 1], scores: [5, 0, 0] },
});

playOn('seats are listed in the order that they went out', {
  hands: 'r1 | y9 | r2 | r3',
  turn: 2,
  moves: ['2 play r2', '3 play r3', '0 play r1'],
  gives: { finished: [2, 3, 0], winners: [2] },
});

playOn('between two players going out ends the round', {
  hands: 'r+2 | y+2 y1',
  options: { stacking: 'same' },
  moves: ['0 play r+2'],
  gives: { over: true, counts: [0, 4], pending: 0 },
});

playOn('a last Draw 2 may be answered', {
  options: { stacking: 'same' },
  hands: 'r+2 | y+2 y1 y4 | y2 y3',
  moves: ['0 play r+2'],
  gives: { over: false, finished: [0], pending: 2, legal: ['1 play y+2', '1 draw'] },
});

playOn('the last card that ends the round has its penalty taken unanswered', {
  options: { stacking: 'same' },
  hands: 'r+2 | y+2 | g+2',
  moves: ['0 play r+2', '1 play y+2'],
  gives: { over: true, counts: [0, 0, 5], scores: [30, 0, 0] },
});

playOn('a last Draw 2 that is deflected back passes over its player', {
  options: { deflect: true },
  hands: 'r+2 | rrev y1 y3 | y2',
  moves: ['0 play r+2', '1 play rrev'],
  gives: { turn: 2, pending: 2, direction: -1 },
});

playOn('a last Skip skips', {
  hands: 'rskip | y1 | y2',
  moves: ['0 play rskip'],
  gives: { turn: 2 },
});

playOn('a last Reverse does not skip, as its player is not one of the two left', {
  hands: 'rrev | y1 | y2',
  moves: ['0 play rrev'],
  gives: { turn: 2, direction: -1 },
});

playOn('a Reverse between the two left skips', {
  hands: 'r1 | rrev y1 | y2 y3',
  moves: ['0 play r1', '1 play rrev'],
  gives: { turn: 1 },
});

playOn('a last Wild names its colour', {
  hands: 'wild | y1 | y2',
  moves: ['0 play wild green'],
  gives: { colour: 'green', turn: 1 },
});

playOn('a last Draw 4 cannot be challenged', {
  hands: '+4 | y1 | y2',
  moves: ['0 play +4 red'],
  gives: { pending: 4, legal: ['1 draw'] },
});

playOn('a last 7 names no seat', {
  options: { sevenZero: true },
  hands: 'g7 | y1 | y2',
  gives: { legal: ['0 play g7', '0 draw'] },
});

playOn('a last 0 moves no hands', {
  options: { sevenZero: true },
  hands: 'r0 | y1 | y2',
  moves: ['0 play r0'],
  gives: { hands: ' | y1 | y2', turn: 1 },
});

playOn('a 0 passes the hands over a seat that has finished', {
  options: { sevenZero: true },
  hands: 'r1 | r0 y1 | y2',
  moves: ['0 play r1', '1 play r0'],
  gives: { hands: ' | y2 | y1' },
});

playOn('a seat that goes out by jumping in hands the turn on from there', {
  options: { jumpIn: true },
  hands: 'y3 | y1 | r7 | y2',
  moves: ['2 play r7'],
  gives: { finished: [2], turn: 3 },
});

playOn('a last card may be jumped in on', {
  options: { jumpIn: true },
  hands: 'r5 | y1 | r5 y2 y3',
  moves: ['0 play r5'],
  gives: { has: ['2 play r5'] },
});

playOn('a run may go out, and play goes on', {
  options: { multiPlay: true },
  hands: 'r5 y5 | g2 | y2',
  moves: ['0 play r5 more', '0 play y5'],
  gives: { finished: [0], legal: ['1 draw'] },
});

playOn('a seat that has finished catches nobody', {
  hands: 'r1 | r2 y1 | y3',
  moves: ['0 play r1', '1 play r2'],
  gives: { legal: ['1 call', '2 catch', '2 draw'] },
});

playOn('the first seat out wins when the pile runs out', {
  options: { emptyPile: 'end' },
  hands: 'r1 | y3 | y2',
  draw: 'b9',
  moves: ['0 play r1', '1 draw'],
  gives: { over: true, winners: [0], scores: [14, 0, 0] },
});

playOn('with nobody out, the fewest cards win', {
  options: { emptyPile: 'end' },
  hands: 'y1 | y3 y4 | y2',
  draw: 'b9',
  moves: ['0 draw'],
  gives: { winners: [2], finished: [] },
});

playOn('draws that bring no card count the seats still in', {
  hands: 'r1 | y3 | y2',
  draw: '',
  moves: ['0 play r1', '1 draw', '1 pass', '2 draw', '1 draw'],
  gives: { over: true, winners: [0] },
});

playOn('under scoring: lowest only the seat left in adds points', {
  options: { scoring: 'lowest' },
  hands: 'r1 | r2 | y9',
  moves: ['0 play r1', '1 play r2'],
  gives: { winners: [0], scores: [0, 0, 9] },
});

playOn('everybody is back for the next round', {
  options: { rounds: 2 },
  hands: 'r1 | r2 | y9',
  moves: ['0 play r1', '1 play r2', '0 deal'],
  gives: { finished: [], counts: [7, 7, 7] },
});

modern('a last Shuffle Hands moves no hands while play goes on', {
  options: { playOn: true },
  hands: 'shuffle | y1 | y2 y3 y4 y5',
  moves: ['0 play shuffle red'],
  gives: { hands: ' | y1 | y2 y3 y4 y5', turn: 1 },
});

modern('a last Trade Hands names no seat while play goes on', {
  options: { playOn: true },
  hands: 'trade | y1 | y2',
  gives: { legal: [...inEachColour('0 play trade *'), '0 draw'] },
});

ruthless('after a last Skip Everyone the next seat plays', {
  options: { playOn: true },
  hands: 'ragain | y1 | y2',
  moves: ['0 play ragain'],
  gives: { turn: 1 },
});

ruthless('a last Reverse Draw 4 goes back, and may be answered', {
  options: { playOn: true },
  hands: 'rev+4 | y1 | +6 y2 y3',
  moves: ['0 play rev+4 red'],
  gives: { turn: 2, pending: 4, has: ['2 play +6 red'] },
});

ruthless('a last Roulette has its effect while play goes on', {
  options: { playOn: true },
  hands: 'roulette | y1 | y2',
  moves: ['0 play roulette', '1 colour blue'],
  gives: { counts: [0, 2, 1], turn: 2 },
});

ruthless('Discard All may go out while play goes on', {
  options: { playOn: true },
  hands: 'rall r1 | y1 | y2',
  moves: ['0 play rall'],
  gives: { finished: [0], turn: 1 },
});

ruthless('a Reverse Draw 4 between the two left falls on its player', {
  options: { playOn: true },
  hands: 'r1 | rev+4 y1 y3 | y2',
  moves: ['0 play r1', '1 play rev+4 red'],
  gives: { turn: 1, pending: 4 },
});
