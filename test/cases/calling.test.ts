import { official } from './case.ts';

official('a missed call is caught, without using a turn', {
  hands: 'r1 y3 | y1 | y2',
  moves: ['0 play r1', '2 catch'],
  gives: { counts: [3, 1, 1], turn: 1, lacks: ['1 catch'] },
});

official('a call with the play cannot be caught', {
  hands: 'r1 y3 | y1 | y2',
  moves: ['0 play r1 call', '2 catch'],
  refused: 'There is nobody to catch.',
});

official('a catch is refused once the next player has acted', {
  hands: 'r1 y3 | y1 | y2',
  moves: ['0 play r1', '1 draw', '2 catch'],
  refused: 'There is nobody to catch.',
});

official('the exposed player may call, and any other seat catch', {
  hands: 'r1 y3 | y1 | y2',
  moves: ['0 play r1'],
  gives: { legal: ['0 call', '1 draw', '1 play y1', '1 catch', '2 catch'] },
});

official('a late call ends the exposure, and uses no turn', {
  hands: 'r1 y3 | y4 | y2',
  moves: ['0 play r1', '0 call'],
  gives: { legal: ['1 draw'] },
});

official('a play ends the exposure', {
  hands: 'r1 y3 | r2 y1 y4 | y2',
  moves: ['0 play r1', '1 play r2'],
  gives: { lacks: ['0 call', '2 catch'] },
});

official('a challenge ends the exposure', {
  hands: '+4 y3 | y1 | y2',
  moves: ['0 play +4 blue', '1 challenge'],
  gives: { lacks: ['0 call', '2 catch'] },
});

official('a catch costs the call penalty', {
  options: { callPenalty: 5 },
  hands: 'r1 y3 | y1',
  moves: ['0 play r1', '1 catch'],
  gives: { counts: [6, 1] },
});

official('a catch leaves a penalty pending', {
  hands: 'r+2 y3 | y1',
  moves: ['0 play r+2', '1 catch'],
  gives: { pending: 2, legal: ['1 draw'] },
});

official('a call goes only with the last card but one', {
  hands: 'r1 y3 y4 | y1',
  moves: ['0 play r1 call'],
  refused: 'A call goes only with a play that leaves one card',
});

official('a call is refused when the seat is not exposed', {
  hands: 'y3 | y1',
  moves: ['0 call'],
  refused: 'A call can be made only',
});

official('with no call penalty nobody is exposed', {
  options: { callPenalty: 0 },
  hands: 'r1 y3 | y4',
  moves: ['0 play r1'],
  gives: { legal: ['1 draw'] },
});

official('with no call penalty a play carries no call', {
  options: { callPenalty: 0 },
  hands: 'r1 y3 | y4',
  moves: ['0 play r1 call'],
  refused: 'Nobody calls in this game.',
});
