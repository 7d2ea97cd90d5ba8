import { inEachColour, modern, NINE_YELLOW, official } from './case.ts';

modern('Trade Hands names a colour and another seat, and carries no call', {
  hands: 'trade y3 | y1',
  gives: { legal: [...inEachColour('0 play trade * swap 1'), '0 draw'] },
});

modern('Trade Hands swaps hands', {
  hands: 'trade r1 r2 | y1 | y2 y3 y4',
  moves: ['0 play trade green swap 2'],
  gives: { hands: 'y2 y3 y4 | y1 | r1 r2', colour: 'green', turn: 1 },
});

modern('Trade Hands exposes nobody', {
  hands: 'trade r1 | y1 | y2',
  moves: ['0 play trade green swap 2'],
  gives: { legal: ['1 draw'] },
});

modern('Trade Hands clears the face', {
  hands: 'trade r1 r2 | y7 g2 y1',
  moves: ['0 play trade green swap 1', '1 draw', '1 pass'],
  gives: { legal: ['0 play g2', '0 draw'] },
});

modern('a last Trade Hands names no seat, and the new cards count 40', {
  hands: 'trade | shuffle | y2 trade',
  moves: ['0 play trade red'],
  gives: { over: true, hands: ' | shuffle | y2 trade', scores: [82, 0, 0] },
});

modern('Trade Hands cannot name a seat that is out', {
  options: { handLimit: 10 },
  hands: `${NINE_YELLOW} | trade g2 | y9`,
  moves: ['0 draw'],
  gives: { legal: [...inEachColour('1 play trade * swap 2'), '1 draw'] },
});

modern('Shuffle Hands names only a colour, and carries no call', {
  hands: 'shuffle y3 | y1',
  gives: { legal: [...inEachColour('0 play shuffle *'), '0 draw'] },
});

modern('Shuffle Hands deals from the next seat', {
  hands: 'shuffle r1 r2 | y1 | y2 y3 y4 y5',
  moves: ['0 play shuffle green'],
  gives: { counts: [2, 3, 2], colour: 'green', turn: 1 },
});

modern('Shuffle Hands deals in the direction of play', {
  hands: 'shuffle r1 r2 | y1 | y2 y3 y4 y5 | y9',
  direction: -1,
  turn: 0,
  moves: ['0 play shuffle green', '3 draw', '3 pass'],
  gives: { counts: [2, 2, 2, 3] },
});

modern('Shuffle Hands gives the odd cards to the seats that are next', {
  hands: 'shuffle r1 r2 | y1 | y2 y3 | y9',
  direction: -1,
  moves: ['0 play shuffle green'],
  gives: { counts: [1, 1, 2, 2], turn: 3 },
});

modern('Shuffle Hands exposes nobody', {
  hands: 'shuffle r1 | y1 | y2',
  moves: ['0 play shuffle green'],
  gives: { counts: [1, 1, 1], legal: ['1 draw'] },
});

modern('Shuffle Hands passes over a seat that is out', {
  options: { playOn: true },
  hands: 'shuffle r2 | r1 | r3 y3 y4 y5 y9',
  turn: 1,
  moves: ['1 play r1', '2 play r3', '0 play shuffle green'],
  gives: { counts: [2, 0, 3], turn: 2 },
});

modern('a last Shuffle Hands moves no hands', {
  hands: 'shuffle | y1 | y2 y3 y4',
  moves: ['0 play shuffle red'],
  gives: { winners: [0], hands: ' | y1 | y2 y3 y4' },
});

modern('the new wild cards answer no penalty', {
  options: { stacking: 'any', deflect: true },
  hands: 'r+2 y3 y4 | trade shuffle y1',
  moves: ['0 play r+2'],
  gives: { legal: ['1 draw'] },
});

modern('the new wild cards obey finish: number', {
  options: { finish: 'number' },
  hands: 'trade | shuffle',
  gives: { legal: ['0 draw'] },
});

modern('mustPlay does not force a new wild card', {
  options: { mustPlay: true },
  hands: 'trade shuffle y3 | y1',
  gives: { has: ['0 draw'] },
});

modern('a drawn Trade Hands has to be played under playDrawn: must', {
  options: { playDrawn: 'must' },
  hands: 'y3 | y1',
  draw: 'trade ...',
  moves: ['0 draw'],
  gives: { legal: inEachColour('0 play trade * swap 1') },
});

modern('a new wild card never jumps in', {
  options: { jumpIn: true, playOn: true },
  hands: 'shuffle | y1 | shuffle y2',
  moves: ['0 play shuffle green'],
  gives: { legal: ['1 draw'] },
});

modern('a new wild card in the hand makes no Draw 4 a bluff', {
  hands: '+4 trade shuffle | y1',
  moves: ['0 play +4 blue', '1 challenge'],
  gives: { counts: [2, 7] },
});

modern('an opening Trade Hands only has its colour named', {
  hands: 'r1 | y1 y2',
  draw: 'trade ...',
  discard: null,
  gives: { legal: inEachColour('0 colour *') },
});

modern('an opening Shuffle Hands moves no hands', {
  hands: 'r1 | y1 y2 y3',
  draw: 'shuffle ...',
  discard: null,
  moves: ['0 colour red'],
  gives: { hands: 'r1 | y1 y2 y3', legal: ['0 play r1', '0 draw'] },
});

modern('the modern deck has two of each new card', {
  hands: 'trade trade | trade',
  invalid: /trade/i,
});

official('the full deck has no Trade Hands', {
  hands: 'trade | y1',
  invalid: /trade/i,
});
