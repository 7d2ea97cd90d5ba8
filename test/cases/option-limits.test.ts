import { modern, official, ruthless } from './case.ts';

official('a hand limit is 0, or from 10', {
  options: { handLimit: 9 },
  invalid: /handLimit/,
});

official('a hand limit is at most 30', {
  options: { handLimit: 31 },
  invalid: /handLimit/,
});

official('a hand limit is above the hand size', {
  options: { handLimit: 10, handSize: 10 },
  invalid: /limit/i,
});

official('a hand limit may be one above the hand size', {
  options: { handLimit: 11, handSize: 10 },
  gives: { counts: [10, 10, 10, 10] },
});

official('a match has at most 50 rounds', {
  options: { rounds: 51 },
  invalid: /rounds/,
});

official('teams do not go with a hand limit', {
  options: { teams: true, handLimit: 20 },
  invalid: /team/i,
});

official('teams do not go with playing on', {
  options: { teams: true, playOn: true },
  invalid: /team/i,
});

official('the ruthless deck needs a hand limit', {
  options: { deck: 'ruthless' },
  invalid: /limit/i,
});

ruthless('the ruthless preset cannot drop its hand limit', {
  options: { handLimit: 0 },
  invalid: /limit/i,
});

ruthless('the ruthless preset can drop its hand limit with another deck', {
  options: { handLimit: 0, deck: 'full' },
  gives: { counts: [7, 7, 7, 7] },
});

ruthless('the ruthless deck deals the largest hands to the largest table', {
  options: { players: 10, handSize: 15 },
  gives: { counts: Array(10).fill(15) },
});

modern('the modern deck deals 105 cards', {
  options: { players: 7, handSize: 15 },
  gives: { counts: Array(7).fill(15) },
});

modern('the modern deck does not deal 108', {
  options: { players: 9, handSize: 12 },
  invalid: /112/,
});
