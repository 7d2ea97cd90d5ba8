import { official } from './case.ts';

official('official rules do not stack', {
  hands: 'r+2 y3 y4 | g+2 +4 | y2',
  moves: ['0 play r+2'],
  gives: { legal: ['1 draw'] },
});

official('a stacked Draw 4 names its own colour and cannot be challenged', {
  options: { stacking: 'same' },
  hands: '+4 y3 y4 | +4 y1 y5 | y2',
  moves: ['0 play +4 yellow', '1 play +4 blue'],
  gives: { pending: 8, colour: 'blue', legal: ['2 draw'] },
});

official('stacking up takes a Draw 4 on a Draw 2 but not the other way', {
  options: { stacking: 'up' },
  hands: 'r+2 y3 y4 | +4 y1 y5 | b+2 y2',
  moves: ['0 play r+2', '1 play +4 blue'],
  gives: { pending: 6, legal: ['2 draw'] },
});

official('stacking same takes no Draw 4 on a Draw 2', {
  options: { stacking: 'same' },
  hands: 'r+2 y3 y4 | +4 g+2 y1',
  moves: ['0 play r+2'],
  gives: { legal: ['1 play g+2', '1 draw'] },
});

official('stacking any takes a Draw 2 of the named colour on a Draw 4', {
  options: { stacking: 'any', drawFour: 'free' },
  hands: '+4 y3 y4 | b+2 r+2 y1',
  moves: ['0 play +4 blue'],
  gives: { legal: ['1 play b+2', '1 draw'] },
});

official('where no colour is in force, any Draw 2 stacks on a Draw 4', {
  options: { stacking: 'any', drawFour: 'plain' },
  hands: 'b+2 r+2 y1 | y2',
  draw: '+4 ...',
  discard: null,
  gives: { legal: ['0 play b+2', '0 play r+2', '0 draw'] },
});

official('what counts is the last penalty card, also after a deflection', {
  options: { stacking: 'same', deflect: true },
  hands: 'r+2 y3 y4 | rskip y1 y5 | g+2 y2 y7',
  moves: ['0 play r+2', '1 play rskip', '2 play g+2'],
  gives: { pending: 4, turn: 0 },
});

official('a Reverse sends a penalty back', {
  options: { deflect: true },
  hands: 'r+2 y3 y4 | rrev y1 y5 | y2',
  moves: ['0 play r+2', '1 play rrev'],
  gives: { pending: 2, turn: 0, direction: -1 },
});

official('a Skip hands a penalty on, and skips nobody', {
  options: { deflect: true },
  hands: 'r+2 y3 y4 | rskip y1 y5 | y2',
  moves: ['0 play r+2', '1 play rskip'],
  gives: { pending: 2, turn: 2 },
});

official('a deflecting Reverse does not skip with two players', {
  options: { deflect: true },
  hands: 'r+2 y3 y4 | rrev y1 y5',
  moves: ['0 play r+2', '1 play rrev'],
  gives: { pending: 2, turn: 0 },
});

official('only the colour in force deflects, even on the same face', {
  options: { deflect: true },
  hands: 'r+2 y3 y4 | rskip y1 y5 | gskip grev y2',
  moves: ['0 play r+2', '1 play rskip'],
  gives: { legal: ['2 draw'] },
});

official('where no colour is in force, any colour deflects', {
  options: { deflect: true, drawFour: 'plain' },
  hands: 'gskip brev y1 | y2',
  draw: '+4 ...',
  discard: null,
  gives: { legal: ['0 play gskip', '0 play brev', '0 draw'] },
});

official('without deflect, a Skip does not answer a penalty', {
  hands: 'r+2 y3 y4 | rskip y1 y5',
  moves: ['0 play r+2', '1 play rskip'],
  refused: 'Red Skip does not answer the penalty of 2',
});
