import { type Card, type Colour, DRAW_FOUR } from './cards.ts';
import type { LastCardOptions } from './options.ts';
import { type State, topCard } from './state.ts';

/** Whether a card may be played on turn, from this hand. */
export function isPlayable(state: State, card: Card, hand: readonly Card[]): boolean {
  if (state.pending > 0) return answersPenalty(state, card) && mayFinishWith(state, card, hand);
  return (
    (card.matchBits & state.matchMask) !== 0 && mayFinishWith(state, card, hand) && !isBarredDrawFour(state, card, hand)
  );
}

/** A `strict` Draw 4 may not be played while the hand holds the colour in force. */
function isBarredDrawFour(state: State, card: Card, hand: readonly Card[]): boolean {
  return card === DRAW_FOUR && state.options.drawFour === 'strict' && holdsColour(hand, state.colour);
}

export function mayFinishWith(state: State, card: Card, hand: readonly Card[]): boolean {
  return hand.length > 1 || card.isNumber || state.options.finish === 'any';
}

/** Under a penalty, colour and face no longer decide what may be played. */
function answersPenalty(state: State, card: Card): boolean {
  return stacksOn(state, card) || (state.options.deflect && deflects(state, card));
}

function stacksOn(state: State, card: Card): boolean {
  const { stacking } = state.options;
  if (stacking === 'off') return false;
  if (card.face === state.penaltyFace) return true;
  if (card === DRAW_FOUR) return stacking !== 'same';
  return card.face === '+2' && stacking === 'any' && hasColourInForce(state, card);
}

function deflects(state: State, card: Card): boolean {
  return (card.face === 'skip' || card.face === 'rev') && hasColourInForce(state, card);
}

/** Where no colour is in force, any colour matches. */
function hasColourInForce(state: State, card: Card): boolean {
  return state.colour === null || card.colour === state.colour;
}

export function holdsColour(hand: readonly Card[], colour: Colour | null): boolean {
  return colour !== null && hand.some((card) => card.colour === colour);
}

/** The card that any seat may now play out of turn, if there is one. */
export function jumpInCard(state: State): Card | null {
  return state.options.jumpIn && state.topAllowsJumpIn && state.pending === 0 ? topCard(state) : null;
}

export function canOpen(options: LastCardOptions, card: Card): boolean {
  return card !== DRAW_FOUR || options.drawFour === 'plain';
}

export function namesColour(options: LastCardOptions, card: Card): boolean {
  return card.colour === null && (card !== DRAW_FOUR || options.drawFour !== 'plain');
}

/** Whether playing a card, with no penalty pending, makes the next player lose the turn. */
export function skipsNext(options: LastCardOptions, { face }: Card): boolean {
  return face === 'skip' || (face === 'rev' && options.players === 2);
}

/** Whether playing a card from a hand of `handSize` swaps or passes hands. */
export function movesHands(options: LastCardOptions, card: Card, handSize: number): boolean {
  return options.sevenZero && handSize > 1 && (card.face === '7' || card.face === '0');
}

/** Whether playing a card from a hand of `handSize` leaves its player with a call to make. */
export function needsCall(options: LastCardOptions, card: Card, handSize: number): boolean {
  return handSize === 2 && options.callPenalty > 0 && !movesHands(options, card, handSize);
}
