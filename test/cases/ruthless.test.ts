import { expect, test } from 'vitest';
import { createRngs } from '../../src/core/rng.ts';
import { DECKS } from '../../src/games/last-card/rules/cards.ts';
import { checkRecord, positionOf } from '../../src/games/list.ts';
import { inEachColour, NINE_YELLOW, ruthless } from './case.ts';

ruthless('Discard All takes its colour along, with no effect', {
  hands: 'rall r+2 rskip r0 y1 y3 +6 | y4 | y2',
  moves: ['0 play rall'],
  gives: { hands: 'y1 y3 +6 | y4 | y2', pending: 0, turn: 1, top: 'rall' },
});

ruthless('Discard All takes its twin along, and matches by face', {
  hands: 'gall gall g2 y1 y3 | y4',
  discard: 'rall',
  moves: ['0 play gall'],
  gives: { counts: [2, 1], colour: 'green' },
});

ruthless('Discard All can go out', {
  hands: 'rall r1 r2 | +10 | yagain',
  moves: ['0 play rall'],
  gives: { over: true, scores: [70, 0, 0] },
});

ruthless('Discard All carries the call if it leaves one card', {
  hands: 'rall r1 r2 y1 | y4',
  gives: { has: ['0 play rall', '0 play rall call'] },
});

ruthless('Discard All carries no call if it leaves none', {
  hands: 'rall r1 | y4',
  gives: { has: ['0 play rall'], lacks: ['0 play rall call'] },
});

ruthless('Discard All exposes a player whom it leaves one card', {
  hands: 'rall r1 r2 y1 | y4',
  moves: ['0 play rall'],
  gives: { has: ['1 catch'] },
});

ruthless('Discard All may not go out under finish: number', {
  options: { finish: 'number' },
  hands: 'rall r1 r2 | y4',
  gives: { legal: ['0 play r1', '0 play r2'] },
});

ruthless('a Discard All that may not go out does not forbid drawing', {
  options: { finish: 'number' },
  hands: 'gall g2 | y4',
  discard: 'rall',
  gives: { legal: ['0 draw'] },
});

ruthless('a drawn Discard All is judged with the hand that it would leave', {
  options: { finish: 'number' },
  hands: 'g2 | y4',
  discard: 'rall',
  draw: 'gall r1 b1',
  moves: ['0 draw'],
  gives: { counts: [3, 1], legal: ['0 play r1'] },
});

ruthless('Discard All may jump in', {
  options: { jumpIn: true },
  hands: 'y3 | y4 | rall r1 y1 y2',
  discard: 'rall',
  moves: ['2 play rall'],
  gives: { counts: [1, 1, 2], turn: 0 },
});

ruthless('a Discard All that would go out cannot jump in under finish: number', {
  options: { jumpIn: true, finish: 'number' },
  hands: 'y3 | rall r1',
  discard: 'rall',
  gives: { legal: ['0 draw'] },
});

ruthless('a card beneath Discard All cannot be matched or jumped in on', {
  options: { jumpIn: true },
  hands: 'rall r5 y3 y4 | y5 | r5 y1 y2',
  moves: ['0 play rall'],
  gives: { legal: ['1 draw'] },
});

ruthless('Skip Everyone gives its player another turn', {
  hands: 'ragain y1 | y4 | y2',
  moves: ['0 play ragain'],
  gives: { turn: 0, direction: 1 },
});

ruthless('Skip Everyone is not a Skip', {
  hands: 'gagain y1 | y4',
  discard: 'rskip',
  gives: { legal: ['0 draw'] },
});

ruthless('Skip Everyone may be followed by another', {
  hands: 'ragain gagain y1 y3 | y4',
  moves: ['0 play ragain'],
  gives: { legal: ['0 play gagain'] },
});

ruthless('a drawn Skip Everyone gives a whole new turn', {
  hands: 'y1 y3 | y4',
  draw: 'ragain ...',
  moves: ['0 draw', '0 play ragain'],
  gives: { legal: ['0 draw'] },
});

ruthless('Skip Everyone leaves its player exposed', {
  hands: 'ragain y1 | y4',
  moves: ['0 play ragain'],
  gives: { legal: ['0 draw', '0 call', '1 catch'] },
});

ruthless('Skip Everyone that jumps in gives its own seat the turn', {
  options: { jumpIn: true },
  hands: 'y3 | y4 | ragain y1 y2',
  discard: 'ragain',
  moves: ['2 play ragain'],
  gives: { turn: 2 },
});

ruthless('Skip Everyone and Discard All do not deflect', {
  options: { deflect: true },
  hands: 'r+2 y1 y3 | ragain rall rskip y4',
  moves: ['0 play r+2'],
  gives: { legal: ['1 play rskip', '1 draw'] },
});

ruthless('a coloured Draw 4 matches by colour or face, and names no colour', {
  hands: 'r+4 g+4 y1 | y4',
  gives: { legal: ['0 play r+4'] },
});

ruthless('a coloured Draw 4 sets the colour and the face', {
  hands: 'g+4 y1 y3 | y4 | y+4 r1 r2',
  discard: 'r+4',
  moves: ['0 play g+4', '1 draw'],
  gives: { counts: [2, 5, 3], colour: 'green', legal: ['2 play y+4'] },
});

ruthless('a coloured Draw 4 cannot be challenged', {
  options: { drawFour: 'challenge' },
  hands: 'r+4 r1 r2 | y4',
  moves: ['0 play r+4'],
  gives: { pending: 4, legal: ['1 draw'] },
});

ruthless('drawFour: strict restricts no card of this deck', {
  options: { drawFour: 'strict' },
  hands: 'r+4 rev+4 r1 | y4',
  gives: { has: ['0 play r+4', '0 play rev+4 blue'] },
});

ruthless('drawFour: plain changes no card of this deck', {
  options: { drawFour: 'plain' },
  hands: 'g+4 rev+4 y1 | y4',
  discard: 'g2',
  gives: { legal: ['0 play g+4', ...inEachColour('0 play rev+4 *')] },
});

ruthless('a Reverse Draw 4 cannot be challenged', {
  options: { drawFour: 'challenge' },
  hands: 'rev+4 r1 r2 | y4 | y2',
  moves: ['0 play rev+4 blue'],
  gives: { legal: ['2 draw'] },
});

ruthless('a coloured Draw 4 jumps in once its penalty is gone', {
  options: { jumpIn: true },
  hands: 'y3 | r+4 y1 y2 | y4',
  discard: 'r+4',
  moves: ['1 play r+4'],
  gives: { turn: 2, pending: 4 },
});

ruthless('Reverse Draw 4 goes back', {
  hands: 'rev+4 y1 | y4 | y2',
  moves: ['0 play rev+4 blue'],
  gives: { direction: -1, turn: 2, pending: 4, colour: 'blue' },
});

ruthless('Reverse Draw 4 between two falls on its player', {
  hands: 'rev+4 y1 | y4',
  moves: ['0 play rev+4 blue'],
  gives: { turn: 0, pending: 4, direction: -1 },
});

ruthless('its player may answer it, and the other seat gets it all', {
  hands: 'rev+4 +6 y1 y3 | y4',
  moves: ['0 play rev+4 blue', '0 play +6 red'],
  gives: { turn: 1, pending: 10 },
});

ruthless('Reverse Draw 4 as an answer between two keeps the whole penalty', {
  hands: 'r+2 y1 y3 | rev+4 y4 y5',
  moves: ['0 play r+2', '1 play rev+4 blue', '1 draw'],
  gives: { counts: [2, 8], turn: 0 },
});

ruthless('a last Reverse Draw 4 between two falls on the other seat', {
  hands: 'rev+4 | y4',
  moves: ['0 play rev+4 blue'],
  gives: { winners: [0], counts: [0, 5], direction: -1 },
});

ruthless('a last Reverse Draw 4 falls on the seat before', {
  hands: 'rev+4 | y4 | y2',
  moves: ['0 play rev+4 blue'],
  gives: { counts: [0, 1, 5] },
});

ruthless('a catch leaves a penalty on the caught seat pending', {
  hands: 'rev+4 y1 | y4',
  moves: ['0 play rev+4 blue', '1 catch'],
  gives: { counts: [3, 1], turn: 0, pending: 4 },
});

ruthless('Draw 6 and Draw 10 name a colour and add up', {
  hands: '+6 y1 y3 | +10 y4 y5 | y2',
  moves: ['0 play +6 red', '1 play +10 green', '2 draw'],
  gives: { counts: [2, 2, 17], colour: 'green', turn: 0 },
});

ruthless('mustPlay forces no wild card', {
  hands: '+6 +10 rev+4 roulette | y4',
  gives: { has: ['0 draw'] },
});

ruthless('the preset draws until a card fits, and a wild one has to be played', {
  hands: 'y1 y3 | y4',
  draw: 'b1 +6 b2',
  moves: ['0 draw'],
  gives: { legal: inEachColour('0 play +6 *') },
});

ruthless('Roulette names no colour, and may carry the call', {
  hands: 'roulette y1 | y4',
  gives: { legal: ['0 play roulette', '0 play roulette call', '0 draw'] },
});

ruthless('after Roulette the next seat can only name a colour', {
  options: { deflect: true, stacking: 'any' },
  hands: 'roulette y1 y3 | roulette +10 rskip | y2',
  moves: ['0 play roulette'],
  gives: { colour: null, pending: 0, legal: inEachColour('1 colour *') },
});

ruthless('Roulette takes cards up to the colour named, and ends the turn', {
  hands: 'roulette y1 | y4 | y2',
  moves: ['0 play roulette', '1 colour green'],
  gives: { counts: [1, 10, 1], colour: 'green', turn: 2 },
});

ruthless('a wild card does not stop Roulette', {
  hands: 'roulette y1 y3 | y4',
  draw: '+6 roulette gskip g1',
  moves: ['0 play roulette', '1 colour green'],
  gives: { hands: 'y1 y3 | y4 +6 roulette gskip', draw: 'g1' },
});

ruthless('Roulette leaves no face in force', {
  hands: 'roulette y1 y3 | y4 | y7 b7 y2',
  draw: 'g7 g1',
  moves: ['0 play roulette', '1 colour green'],
  gives: { legal: ['2 draw'] },
});

ruthless('Roulette reshuffles, and stops when no card is left', {
  hands: 'roulette y1 y3 | y4',
  draw: 'b1',
  moves: ['0 play roulette', '1 colour green'],
  gives: { hands: 'y1 y3 | y4 b1 r7', discard: 'roulette', over: false, turn: 0 },
});

ruthless('Roulette can take the last card under emptyPile: end', {
  options: { emptyPile: 'end' },
  hands: 'roulette y1 y3 | y4',
  draw: 'b1 b2',
  moves: ['0 play roulette', '1 colour green'],
  gives: { over: true, winners: [0], counts: [2, 3] },
});

ruthless('Roulette stops at the hand limit', {
  options: { handLimit: 10 },
  hands: `roulette y9 y9 | ${NINE_YELLOW} | g2`,
  draw: 'b1 b2 g1',
  moves: ['0 play roulette', '1 colour green'],
  gives: { knockedOut: [1], draw: 'b2 g1', colour: 'green', turn: 2, top: 'roulette' },
});

ruthless('the player of Roulette can be caught before the colour is named', {
  hands: 'roulette y1 | y4',
  moves: ['0 play roulette', '1 catch'],
  gives: { counts: [3, 1], legal: inEachColour('1 colour *') },
});

ruthless('the player of Roulette can still call before the colour is named', {
  hands: 'roulette y1 | y4',
  moves: ['0 play roulette'],
  gives: { legal: ['0 call', '1 catch', ...inEachColour('1 colour *')] },
});

ruthless('naming the colour ends the exposure', {
  hands: 'roulette y1 | y4',
  moves: ['0 play roulette', '1 colour blue'],
  gives: { legal: ['0 draw'] },
});

ruthless('a last Roulette makes nobody take cards', {
  hands: 'roulette | y4',
  moves: ['0 play roulette'],
  gives: { over: true, counts: [0, 1], colour: null },
});

ruthless('Roulette answers no penalty', {
  options: { stacking: 'any' },
  hands: 'r+2 y1 y3 | roulette y4',
  moves: ['0 play r+2'],
  gives: { legal: ['1 draw'] },
});

ruthless('Roulette never jumps in', {
  options: { jumpIn: true },
  hands: 'roulette y1 y3 | y4 | roulette y2',
  moves: ['0 play roulette'],
  gives: { legal: inEachColour('1 colour *') },
});

ruthless('a last wild card obeys finish: number', {
  options: { finish: 'number' },
  hands: 'roulette | y4',
  gives: { legal: ['0 draw'] },
});

ruthless('coloured actions count 20 and wild cards 50', {
  hands: 'r1 | gall gagain g+4 gskip | rev+4 +6 +10 roulette',
  moves: ['0 play r1'],
  gives: { scores: [280, 0, 0] },
});

ruthless('only a number opens', {
  hands: 'r1 | y4',
  draw: 'rskip +6 r+4 rall roulette r3 b1',
  discard: null,
  gives: { discard: 'r3', draw: 'b1 rskip +6 r+4 rall roulette', turn: 0, pending: 0 },
});

ruthless('a start needs a number to open with', {
  hands: 'r1 | y4',
  draw: 'rskip +6',
  discard: null,
  invalid: /open/,
});

ruthless('a start may have eight Roulettes', {
  hands: 'roulette roulette roulette roulette | roulette roulette roulette roulette',
  gives: { counts: [4, 4] },
});

ruthless('the deck has no Wild', {
  hands: 'wild | y4',
  invalid: /wild/i,
});

ruthless('the deck has no wild Draw 4', {
  hands: '+4 | y4',
  invalid: /4/,
});

ruthless('the deck has two of a coloured Draw 4', {
  hands: 'r+4 r+4 | r+4',
  invalid: /4/,
});

ruthless('the cards beneath Discard All lie in the order of a sorted hand', {
  hands: 'rall rskip r9 ragain r1 r9 y1 y3 | y4',
  moves: ['0 play rall'],
  gives: { discard: 'r7 r1 r9 r9 rskip ragain rall' },
});

ruthless('a knocked-out hand goes under the discards in the order of a sorted hand', {
  options: { handLimit: 10 },
  hands: 'r+2 y1 y3 | roulette y2 +6 b7 gall g2 r9 rev+4 r1 | y4',
  moves: ['0 play r+2', '1 draw'],
  gives: { discard: 'r1 r9 g2 gall b1 b7 y2 rev+4 +6 roulette r7 r+2' },
});

ruthless('after Roulette any other move is refused', {
  hands: 'roulette y1 y3 | y4',
  moves: ['0 play roulette', '1 draw'],
  refused: 'After a Roulette you have to name a colour.',
});

ruthless('Roulette with a colour is refused', {
  hands: 'roulette y1 y3 | y4',
  moves: ['0 play roulette red'],
  refused: 'Roulette names no colour.',
});

test('a deal that leaves no number to open with is dealt again', () => {
  const seed = 'deal 234007';
  const undealt = createRngs(seed).game.fork(0).shuffle(DECKS.ruthless.slice()).slice(0, 18);
  expect(undealt.filter(({ isNumber }) => isNumber)).toEqual([]);
  const options = { preset: 'ruthless', players: 10, handSize: 15 };
  const { discard, hands, draw } = positionOf(checkRecord({ format: 1, game: 'last-card', seed, options })).report();
  expect([hands.flat().length, draw.length, discard]).toEqual([150, 17, ['r1']]);
});
