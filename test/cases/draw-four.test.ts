import { official } from './case.ts';

official('strict: no Draw 4 while holding the colour', {
  options: { drawFour: 'strict' },
  hands: '+4 r1 y3 | y1 | y2',
  gives: { legal: ['0 play r1', '0 draw'] },
});

official('strict: the same number and a Wild do not bar a Draw 4', {
  options: { drawFour: 'strict' },
  hands: '+4 y7 wild | y1',
  gives: { has: ['0 play +4 red'] },
});

official('strict: a Draw 4 answers a penalty from any hand', {
  options: { drawFour: 'strict', stacking: 'up' },
  hands: 'r+2 y3 y4 | +4 r1 y1',
  moves: ['0 play r+2'],
  gives: { has: ['1 play +4 red'] },
});

official('strict: a drawn Draw 4 is judged by the whole hand', {
  options: { drawFour: 'strict' },
  hands: 'r1 y3 | y1',
  draw: '+4 ...',
  moves: ['0 draw'],
  gives: { legal: ['0 pass'] },
});

official('free: a Draw 4 may be played holding the colour, and is not challenged', {
  options: { drawFour: 'free' },
  hands: '+4 r1 y3 | y1',
  moves: ['0 play +4 blue'],
  gives: { legal: ['1 draw'] },
});

official('a bluff is challenged: its player draws 4 and the challenger plays', {
  hands: '+4 r1 y3 | y1 | y2',
  moves: ['0 play +4 yellow', '1 challenge'],
  gives: { counts: [6, 1, 1], turn: 1, colour: 'yellow', pending: 0 },
});

official('a challenge is judged by the previous colour, and holding the same number is not a bluff', {
  hands: '+4 y7 y3 | y1 | y2',
  moves: ['0 play +4 yellow', '1 challenge'],
  gives: { counts: [2, 7, 1], turn: 2 },
});

official('only the victim may challenge', {
  hands: '+4 r1 y3 | y1 | y2',
  moves: ['0 play +4 blue'],
  gives: { legal: ['1 draw', '1 challenge'] },
});

official('holding a Wild is not a bluff', {
  hands: '+4 wild y3 | y1 | y2',
  moves: ['0 play +4 blue', '1 challenge'],
  gives: { counts: [2, 7, 1] },
});

official('a Draw 4 that was deflected cannot be challenged', {
  options: { deflect: true },
  hands: '+4 r1 y3 | bskip y1 y4 | y2',
  moves: ['0 play +4 blue', '1 play bskip'],
  gives: { legal: ['2 draw'] },
});

official('a Draw 4 on a Draw 2 cannot be challenged', {
  options: { stacking: 'up' },
  hands: 'r+2 y3 y4 | +4 r1 y1 | y2',
  moves: ['0 play r+2', '1 play +4 blue', '2 challenge'],
  refused: 'There is no Draw 4 to challenge.',
});

official('cards drawn for a missed call do not make a bluff', {
  hands: '+4 y3 | y1 | y2',
  draw: 'r1 r2 ...',
  moves: ['0 play +4 blue', '2 catch', '1 challenge'],
  gives: { counts: [3, 7, 1] },
});
