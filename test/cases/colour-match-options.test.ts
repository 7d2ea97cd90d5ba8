// Colour Match without refills, with stones, with a preview, and for several players.
import { puzzle } from './case.ts';

puzzle('no refill: cubes fall and none arrive', {
  options: { refill: false },
  board: 'YBP RSR BYS',
  queue: 'RSS',
  moves: ['paint b2'],
  gives: { board: '... YBP BYS', score: 30, next: 'S', movesLeft: 2 },
});

puzzle('an empty column closes to the left', {
  options: { refill: false },
  board: 'YRP BSY PRB',
  queue: 'RSS',
  moves: ['paint b2'],
  gives: { board: 'YP. BY. PB.' },
});

puzzle('an empty cell cannot be chosen', {
  options: { refill: false },
  board: '... YBP BYS',
  queue: 'RS',
  moves: ['paint a3'],
  refused: 'There is no cube at a3.',
});

puzzle('cleared comes before the last move', {
  options: { refill: false },
  board: '... ... RSR',
  queue: 'R',
  moves: ['paint b1'],
  gives: { over: true, reason: 'cleared', board: '... ... ...', movesLeft: 0, turn: null, winners: [] },
});

puzzle('a stone goes with a group beside it, and takes no other along', {
  options: { refill: false },
  board: 'X.. XB. RSR',
  queue: 'RS',
  moves: ['paint b1'],
  gives: { board: '... ... XB.', score: 30 },
});

puzzle('the Power Cube breaks stones too', {
  options: { refill: false },
  board: '... X.. RSX',
  queue: 'YY',
  moves: ['power a1'],
  gives: { board: '... ... SX.', score: 50 },
});

puzzle('a stone cannot be chosen', {
  options: { refill: false },
  board: '... X.. RSR',
  queue: 'RS',
  moves: ['paint a2'],
  refused: 'a2 is a stone.',
});

puzzle('only stones left', {
  options: { refill: false },
  board: 'X.. X.. RSR',
  queue: 'RS',
  moves: ['paint b1'],
  gives: { over: true, reason: 'stuck', board: '... ... X..' },
});

puzzle('without a Power Cube', {
  options: { refill: false, power: false },
  board: '... ... RS.',
  queue: 'RS',
  moves: [],
  gives: { power: false, legal: ['paint a1', 'paint b1'] },
});

puzzle('the preview stops at the last move', {
  options: { preview: 3 },
  board: 'RSY SYB YBP',
  queue: 'RSYBP',
  moves: ['paint b3', 'paint a1'],
  gives: { next: 'Y', coming: 'BP' },
});

puzzle('a duel: one wall, one run of colours, and scores apart', {
  options: { refill: false, players: 2, moves: 2, preview: 9 },
  board: 'PYP BSB RSR',
  queue: 'RBPY',
  moves: ['0 paint b1', '1 paint b1'],
  gives: {
    turn: 0,
    coming: 'Y',
    board: '... ... PYP',
    seats: [
      { score: 30, lives: 3, movesLeft: 1, power: true },
      { score: 30, lives: 3, movesLeft: 1, power: true },
    ],
  },
});

puzzle('a duel: out of turn', {
  options: { refill: false, players: 2, moves: 2 },
  board: 'PYP BSB RSR',
  queue: 'RBPY',
  moves: ['1 paint b1'],
  refused: 'It is not your turn.',
});

puzzle('a seat with no lives is passed over', {
  options: { refill: false, players: 2, moves: 2, lives: 1 },
  board: 'PYP BSB RSR',
  queue: 'YYPP',
  moves: ['0 paint b1', '1 paint b2'],
  gives: { turn: 1, over: false, next: 'P' },
});

puzzle('a duel is won by the higher score', {
  options: { refill: false, players: 2, moves: 1 },
  board: 'PYP BSB RSR',
  queue: 'RB',
  moves: ['0 paint b1', '1 power a2'],
  gives: { over: true, reason: 'moves', winners: [1] },
});

const NO_REFILL = { refill: false };
const WALL = 'PYP BSB RSR';

puzzle('`moves` in the options wins over the length of the queue', {
  options: { moves: 7 },
  board: WALL,
  queue: 'RB',
  gives: { movesLeft: 7 },
});
puzzle('with several players the queue does not set the moves', {
  options: { preset: 'duel' },
  board: WALL,
  queue: 'RB',
  gives: { movesLeft: 10 },
});
puzzle('without a preview none of the queue shows', { board: WALL, queue: 'RBPY', gives: { next: 'R', coming: '' } });
puzzle('a fair deal leaves a queue as it is', {
  options: { deal: 'fair' },
  board: WALL,
  queue: 'RYP',
  moves: ['paint b1'],
  gives: { next: 'Y' },
});
puzzle('a miss takes no stone', {
  options: NO_REFILL,
  board: '... X.. RSB',
  queue: 'YY',
  moves: ['paint a1'],
  gives: { board: '... X.. YSB' },
});
puzzle('play goes on with too few cubes for a match', {
  options: NO_REFILL,
  board: '... B.. RSR',
  queue: 'RB',
  moves: ['paint b1'],
  gives: { over: false, legal: ['paint a1', 'power a1'] },
});
puzzle('the moves of a seat with no lives are not in sight', {
  options: { ...NO_REFILL, players: 2, moves: 3, lives: 1, preview: 9 },
  board: WALL,
  queue: 'YRBPYS',
  moves: ['0 paint b1'],
  gives: {
    coming: 'BP',
    seats: [
      { score: 0, lives: 0, movesLeft: 2, power: true },
      { score: 0, lives: 1, movesLeft: 3, power: true },
    ],
  },
});
puzzle('a duel ends for the reason of the seat that moved last, and equal scores share the win', {
  options: { players: 2, moves: 2, lives: 1 },
  board: WALL,
  queue: 'YY',
  moves: ['0 paint a1', '1 paint c1'],
  gives: { reason: 'lives', winners: [0, 1], turn: null, coming: '' },
});
puzzle('a duel move names its seat', {
  options: { players: 2 },
  board: WALL,
  moves: ['paint b1'],
  refused: 'With several players',
});
puzzle('one player names no seat', { board: WALL, moves: ['0 paint b1'], refused: 'With one player' });
puzzle('no Power Cube', {
  options: { power: false },
  board: WALL,
  moves: ['power b1'],
  refused: 'This game has no Power Cube.',
});

puzzle('a preview with a fair deal', {
  options: { preset: 'easy', preview: 1 },
  invalid: 'needs a random Next Colour',
});
puzzle('a stone with refills', { board: 'XYP BSB RSR', invalid: '"refill" set to false' });
puzzle('a gap under a cube', { options: NO_REFILL, board: 'P.. .S. RSR', invalid: 'a gap under a3' });
puzzle('an empty column left of a cube', { options: NO_REFILL, board: '... ... R.R', invalid: 'Column b' });
puzzle('only stones', { options: NO_REFILL, board: '... ... XX.', invalid: 'at least one coloured cube' });
puzzle('both `next` and `queue`', { board: WALL, next: 'R', queue: 'RB', invalid: 'Give one of them' });
puzzle('too long a queue', { board: WALL, queue: 'R'.repeat(1000), invalid: 'the limit is 999' });
