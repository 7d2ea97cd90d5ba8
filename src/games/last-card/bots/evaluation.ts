// The evaluation function: each seat's probability of going out first, as a softmax over the features of the hands.

import { numberAt } from '../../../core/arrays.ts';
import { COLOURS } from '../rules/cards.ts';
import { CardSet, cardsOfColour } from '../rules/hand.ts';
import { playableCards } from '../rules/playable.ts';
import { areAllies } from '../rules/scoring.ts';
import { handOf, isInRound, type State, seatAfter } from '../rules/state.ts';
import { type Belief, handBelief } from './belief.ts';
import { faceOf, traitCounts, WILD_TRAIT } from './traits.ts';
import { weightedSum } from './weighted-sum.ts';

export type HandFeatureName =
  | 'bias'
  | 'size'
  | 'logSize'
  | 'oneCard'
  | 'twoCards'
  | 'sizeNearEnd'
  | 'wilds'
  | 'anyWild'
  | 'wildShare'
  | 'allButOneWild'
  | 'drawFours'
  | 'drawTwos'
  | 'skipsAndReverses'
  | 'actionShare'
  | 'colours'
  | 'colourShare'
  | 'sharedFaceShare'
  | 'canPlay'
  | 'canPlayBySize'
  | 'goesOut'
  | 'penalty'
  | 'penaltyShare'
  | 'knownMissingColours'
  | 'missingOwnColours';

/** A feature's weight in the bot's own hand, in the next player's, and in any other. */
export type EvaluationWeights = Readonly<Record<HandFeatureName, readonly [own: number, next: number, other: number]>>;

const playableSet = new CardSet();

/** The features of one hand, at a point where the belief's seat is about to move. */
export function handFeatures(state: State, belief: Belief, seat: number): Record<HandFeatureName, number> {
  const hand = handOf(state, seat).toArray();
  const size = hand.length;
  const held = traitCounts(hand);
  playableCards(state, handOf(state, seat), playableSet);
  let drawFours = 0;
  let drawTwos = 0;
  let skipsAndReverses = 0;
  let playable = 0;
  let sharedFaces = 0;
  for (const card of hand) {
    if (card.penalty >= 4) drawFours++;
    else if (card.penalty > 0) drawTwos++;
    else if (card.colour && !card.isNumber) skipsAndReverses++;
    if (card.colour && playableSet.has(card)) playable++;
    if (card.colour && numberAt(held, faceOf(card)) > 1) sharedFaces++;
  }
  const { maxHeld } = handBelief(belief, seat);
  const own = handOf(state, belief.seat);
  let colours = 0;
  let knownMissingColours = 0;
  let missingOwn = 0;
  for (let colour = 0; colour < COLOURS.length; colour++) {
    if (numberAt(held, colour) > 0) colours++;
    else {
      if ((maxHeld[colour] as number) < 1) knownMissingColours++;
      missingOwn += own.count(cardsOfColour(COLOURS[colour] ?? null));
    }
  }
  const wilds = numberAt(held, WILD_TRAIT);
  const penalty = seat === state.turn && playable === 0 ? state.pending : 0;
  return {
    bias: 1,
    size: size / 4,
    logSize: Math.log(size),
    oneCard: size === 1 ? 1 : 0,
    twoCards: size === 2 ? 1 : 0,
    sizeNearEnd: size / (4 + state.drawPile.length),
    wilds,
    anyWild: wilds > 0 ? 1 : 0,
    wildShare: wilds / size,
    allButOneWild: wilds >= size - 1 && wilds > 0 ? 1 : 0,
    drawFours,
    drawTwos,
    skipsAndReverses,
    actionShare: (drawTwos + skipsAndReverses) / size,
    colours: colours / 2,
    colourShare: colours / size,
    sharedFaceShare: sharedFaces / size,
    canPlay: playable > 0 ? 1 : 0,
    canPlayBySize: playable > 0 ? 1 / size : 0,
    goesOut: size === 1 && playable + wilds > 0 && penalty === 0 ? 1 : 0,
    penalty: penalty / 4,
    penaltyShare: penalty / (size + penalty),
    knownMissingColours,
    missingOwnColours: missingOwn / own.size,
  };
}

/** The column of `EvaluationWeights` that applies to a seat. */
export function weightColumn(state: State, belief: Belief, seat: number): 0 | 1 | 2 {
  if (seat === belief.seat) return 0;
  return seat === seatAfter(state, belief.seat) ? 1 : 2;
}

/** Whether the seat faces a penalty that it cannot answer and that takes it to the hand limit. */
function facesKnockOut(state: State, seat: number): boolean {
  const { handLimit } = state.options;
  const hand = handOf(state, seat);
  if (handLimit === 0 || seat !== state.turn || hand.size + state.pending < handLimit) return false;
  return playableCards(state, hand, playableSet).isEmpty;
}

/** Each seat's probability of going out first, among those still in. The belief's seat must be one of them. */
export function winProbabilities(state: State, belief: Belief, weights: EvaluationWeights): number[] {
  let total = 0;
  const strengths = state.hands.map((_, seat) => {
    if (!isInRound(state, seat) || facesKnockOut(state, seat)) return 0;
    const column = weightColumn(state, belief, seat);
    const features = handFeatures(state, belief, seat);
    const strength = Math.exp(
      weightedSum(features, weights, column === 0 ? 1 : 0, column === 1 ? 1 : 0, column === 2 ? 1 : 0),
    );
    total += strength;
    return strength;
  });
  return strengths.map((strength) => strength / total);
}

/** The probability that the belief's seat, or its team, wins the round. */
export function evaluate(state: State, belief: Belief, weights: EvaluationWeights): number {
  return winProbabilities(state, belief, weights).reduce(
    (total, probability, seat) => (areAllies(state.options, seat, belief.seat) ? total + probability : total),
    0,
  );
}
