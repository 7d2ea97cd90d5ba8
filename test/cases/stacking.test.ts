import { inEachColour, ruthless } from './case.ts';

const ANSWERS = 'r+2 g+2 r+4 g+4 rev+4 +6 +10';

ruthless('stacking: off allows no answer', {
  options: { stacking: 'off' },
  hands: `r+2 y1 y3 | ${ANSWERS}`,
  moves: ['0 play r+2'],
  gives: { legal: ['1 draw'] },
});

ruthless('stacking: same tells a coloured Draw 4 from a Reverse Draw 4', {
  options: { stacking: 'same' },
  hands: `r+4 y1 y3 | ${ANSWERS}`,
  moves: ['0 play r+4'],
  gives: { legal: ['1 play r+4', '1 play g+4', '1 draw'] },
});

ruthless('stacking: same tells a Reverse Draw 4 from a coloured Draw 4', {
  options: { stacking: 'same' },
  hands: `rev+4 y1 y3 | y4 | ${ANSWERS}`,
  moves: ['0 play rev+4 red'],
  gives: { legal: [...inEachColour('2 play rev+4 *'), '2 draw'] },
});

ruthless('stacking: up takes any card that adds as much', {
  hands: `rev+4 y1 y3 | y4 | ${ANSWERS}`,
  moves: ['0 play rev+4 red'],
  gives: { has: ['2 play g+4', '2 play rev+4 red', '2 play +6 red'], lacks: ['2 play r+2'] },
});

ruthless('stacking: up refuses a card that adds less', {
  hands: `+6 y1 y3 | ${ANSWERS}`,
  moves: ['0 play +6 red'],
  gives: { pending: 6, legal: [...inEachColour('1 play +6 *'), ...inEachColour('1 play +10 *'), '1 draw'] },
});

ruthless('stacking: up goes by the last card, not the total', {
  hands: 'r+2 y1 y3 | g+2 y4 y5 | b+2 y2 y9',
  moves: ['0 play r+2', '1 play g+2'],
  gives: { pending: 4, has: ['2 play b+2'] },
});

ruthless('stacking: any takes a smaller card if it is wild or has the colour', {
  options: { stacking: 'any' },
  hands: `+10 y1 y3 | ${ANSWERS}`,
  moves: ['0 play +10 red'],
  gives: {
    has: ['1 play r+2', '1 play r+4', '1 play rev+4 blue', '1 play +6 blue'],
    lacks: ['1 play g+2', '1 play g+4'],
  },
});

ruthless('stacking: any then goes by the smaller card', {
  options: { stacking: 'any' },
  hands: '+10 y1 y3 | r+2 y4 y5 | g+2 y2 y9',
  moves: ['0 play +10 red', '1 play r+2'],
  gives: { pending: 12, has: ['2 play g+2'] },
});

ruthless('a deflection leaves the last penalty card in force', {
  options: { deflect: true },
  hands: `+6 y1 y3 | rskip y4 y5 | ${ANSWERS}`,
  moves: ['0 play +6 red', '1 play rskip'],
  gives: { pending: 6, has: ['2 play +6 red'], lacks: ['2 play r+4', '2 play r+2'] },
});
