import { puzzle } from './case.ts';

puzzle('the default game', {
  gives: { score: 0, lives: 3, movesLeft: 20, power: true, over: false },
});

puzzle('flood clears the whole connected group; cubes fall in order and refill', {
  board: 'SYRRP YBRSB PRYRR BSPBR YPSYB',
  moves: ['paint c3'],
  gives: { score: 280, lives: 3, movesLeft: 19, board: 'S???? YY??? PB?SP BSPBB YPSYB' },
});

puzzle('lines clears the straight runs in four directions', {
  options: { connect: 'lines' },
  board: 'SYRRP YBRSB PRYRR BSPBR YPSYB',
  moves: ['paint c3'],
  gives: { score: 150, board: 'S???? YY?RP PB?SB BSPBR YPSYB' },
});

puzzle('neighbours clears only the four adjacent cubes', {
  options: { connect: 'neighbours' },
  board: 'SYRRP YBRSB PRYRR BSPBR YPSYB',
  moves: ['paint c3'],
  gives: { score: 60, board: 'S???P YY?RB PBRSR BSPBR YPSYB' },
});

puzzle('two cubes are a miss: the paint stays and a life is lost', {
  board: 'RSY SYB YBP',
  moves: ['paint b3'],
  gives: { score: 0, lives: 2, movesLeft: 19, board: 'RRY SYB YBP' },
});

puzzle('diagonals do not connect', {
  board: 'RSY SYB YBR',
  moves: ['paint b2'],
  gives: { score: 0, lives: 2 },
});

puzzle('edges do not wrap', {
  board: 'SYRR YBSP PSBY',
  moves: ['paint a2'],
  gives: { score: 0, lives: 2 },
});

puzzle('a cube may be painted its own colour; other groups stay', {
  board: 'RRR SSS YBP',
  moves: ['paint a3'],
  gives: { score: 30, board: '??? SSS YBP' },
});

puzzle('the Power Cube takes the selected colour, not the Next Colour', {
  board: 'RSY SYB YBR',
  moves: ['power b2'],
  gives: { score: 150, power: false, lives: 3, movesLeft: 19, board: '??? RSB SBR' },
});

puzzle('the Power Cube on a lone cube costs no life', {
  board: 'RSY SYB YBP',
  moves: ['power c1'],
  gives: { score: 50, lives: 3 },
});

puzzle('the Power Cube works once', {
  board: 'SYRRP YBRSB PRYRR BSPBR YPSYB',
  moves: ['power a1', 'power a1'],
  refused: 'The Power Cube has been used',
});

puzzle('the last life ends the game', {
  options: { lives: 1 },
  board: 'RSY SYB YBP',
  moves: ['paint c1'],
  gives: { over: true, reason: 'lives', legal: [] },
});

puzzle('the last move still scores', {
  options: { moves: 1 },
  board: 'SYRRP YBRSB PRYRR BSPBR YPSYB',
  moves: ['paint c3'],
  gives: { over: true, reason: 'moves', score: 280 },
});

puzzle('a cell off the board is refused', {
  board: 'SYRRP YBRSB PRYRR BSPBR YPSYB',
  moves: ['paint f1'],
  refused: 'f1 is off the board, which goes from a1 to e5.',
});

puzzle('ten cubes score 450', {
  board: 'RRRRR RRSRR SYPYS',
  moves: ['paint c2'],
  gives: { score: 450 },
});

puzzle('a flood turns corners', {
  board: 'RRS SYB YRP',
  moves: ['paint b2'],
  gives: { score: 60 },
});

puzzle('a line does not turn a corner', {
  options: { connect: 'lines' },
  board: 'RRS SYB YBP',
  moves: ['paint b2'],
  gives: { lives: 2 },
});

puzzle('a line stops at another colour', {
  options: { connect: 'lines' },
  board: 'RSRYRR SYBPSY YBPSYB',
  moves: ['paint d3'],
  gives: { score: 60 },
});

puzzle('the top of one column does not touch the bottom of the next', {
  board: 'YSB SYB SRR',
  moves: ['paint a3'],
  gives: { lives: 2 },
});

puzzle('a group made by falling cubes stays', {
  board: 'SYB RRR SSP',
  moves: ['paint a2'],
  gives: { score: 30, board: '??? SYB SSP' },
});

puzzle('a used Power Cube is no longer listed', {
  board: 'RSY SYB YBP',
  moves: ['power a1'],
  gives: { has: ['paint a1'], lacks: ['power a1'] },
});

puzzle('when lives and moves run out together, the reason is lives', {
  options: { lives: 1, moves: 1 },
  board: 'RSY SYB YBP',
  moves: ['paint c1'],
  gives: { reason: 'lives' },
});

puzzle('a row above the board is refused', {
  board: 'RSY SYB YBP',
  moves: ['paint a4'],
  refused: 'a4 is off the board',
});

puzzle('no move is legal after the end', {
  options: { moves: 1 },
  board: 'RSY SYB YBP',
  moves: ['paint c1', 'paint a1'],
  refused: 'The game is over.',
});

puzzle('a fair deal gives the one colour that can match', {
  options: { deal: 'fair', colours: 7, connect: 'neighbours' },
  board: 'RSY BPG WRW',
  next: 'P',
  moves: ['paint a1'],
  gives: { next: 'P' },
});

puzzle('the hard preset has thirty moves', {
  options: { preset: 'hard' },
  gives: { movesLeft: 30 },
});
