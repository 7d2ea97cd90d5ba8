// The evaluation function: each seat's probability of going out first, as a softmax over the features of the hands.

import { type CardBits, COLOURS } from '../rules/cards.ts';
import { CardSet, COLOURED_CARDS, cardsOfColour } from '../rules/hand.ts';
import { playableCards } from '../rules/playable.ts';
import { handOf, isInRound, type State, seatAfter } from '../rules/state.ts';
import { type Belief, handBelief } from './belief.ts';
import { FeatureVector, type WeightRow } from './feature-vector.ts';
import type { World } from './inference.ts';
import { progress } from './policy.ts';
import { FACES } from './traits.ts';

/** Each feature's place in the vector. */
const INDEX = {
  bias: 0,
  size: 1,
  logSize: 2,
  oneCard: 3,
  twoCards: 4,
  sizeNearEnd: 5,
  wilds: 6,
  anyWild: 7,
  wildShare: 8,
  allButOneWild: 9,
  drawFours: 10,
  drawTwos: 11,
  skipsAndReverses: 12,
  actionShare: 13,
  colours: 14,
  colourShare: 15,
  sharedFaceShare: 16,
  canPlay: 17,
  canPlayBySize: 18,
  goesOut: 19,
  penalty: 20,
  penaltyShare: 21,
  knownMissingColours: 22,
  missingOwnColours: 23,
  isCareless: 24,
  twoWilds: 25,
  longestColour: 26,
  runLength: 27,
  hasOneRun: 28,
  matchingShare: 29,
  penaltyNearEnd: 30,
} as const;

export type HandFeatureName = keyof typeof INDEX;

const vector = new FeatureVector(INDEX);

/** A feature's weight in the bot's own hand, in the next player's, and in any other. */
export type EvaluationWeights = Readonly<Record<HandFeatureName, WeightRow>>;

const ACTIONS = CardSet.where((card) => !card.isNumber);
const LARGE_PENALTIES = CardSet.where((card) => card.penalty >= 4);
const SMALL_PENALTIES = CardSet.where((card) => card.penalty > 0 && !LARGE_PENALTIES.has(card));
const OTHER_ACTIONS = CardSet.where((card) => card.colour !== null && !card.isNumber && card.penalty === 0);
const COLOUR_SETS = COLOURS.map(cardsOfColour);
const ACTIONS_BY_COLOUR = COLOURS.map((colour) => CardSet.where((card) => card.colour === colour && !card.isNumber));
const FACE_SETS = FACES.map((face) => CardSet.where((card) => card.colour !== null && card.face === face));
const playableSet = new CardSet();

/** The features of one hand, at a point where the belief's seat is about to move. Valid until the next call. */
export function handFeatures({ state, styles }: World, belief: Belief, seat: number): FeatureVector<HandFeatureName> {
  const hand = handOf(state, seat);
  const { size, kinds } = hand;
  const playable = playableCards(state, hand, playableSet).has(COLOURED_CARDS);
  const wilds = size - hand.count(COLOURED_CARDS);
  const hasActions = kinds.has(ACTIONS);
  const drawFours = hasActions ? hand.count(LARGE_PENALTIES) : 0;
  const drawTwos = hasActions ? hand.count(SMALL_PENALTIES) : 0;
  const skipsAndReverses = hasActions ? hand.count(OTHER_ACTIONS) : 0;
  let sharedFaces = 0;
  for (const face of FACE_SETS) {
    const count = kinds.has(face) ? hand.count(face) : 0;
    if (count > 1) sharedFaces += count;
  }
  const { maxHeld } = handBelief(belief, seat);
  const own = handOf(state, belief.seat);
  let colours = 0;
  let knownMissingColours = 0;
  let missingOwn = 0;
  let longest = 0;
  let runLength = 0;
  for (let colour = 0; colour < COLOURS.length; colour++) {
    const cards = COLOUR_SETS[colour] as CardBits;
    if (kinds.has(cards)) {
      colours++;
      longest = Math.max(longest, hand.count(cards));
      runLength = Math.max(runLength, hasActions ? hand.count(ACTIONS_BY_COLOUR[colour] as CardBits) : 0);
    } else {
      if ((maxHeld[colour] as number) < 1) knownMissingColours++;
      missingOwn += own.count(cards);
    }
  }
  const penalty = seat === state.turn && !playable ? state.pending : 0;
  const { values } = vector;
  values[INDEX.bias] = 1;
  values[INDEX.size] = size / 4;
  values[INDEX.logSize] = Math.log(size);
  values[INDEX.oneCard] = size === 1 ? 1 : 0;
  values[INDEX.twoCards] = size === 2 ? 1 : 0;
  values[INDEX.sizeNearEnd] = size / (4 + state.drawPile.length);
  values[INDEX.wilds] = wilds;
  values[INDEX.anyWild] = wilds > 0 ? 1 : 0;
  values[INDEX.wildShare] = wilds / size;
  values[INDEX.allButOneWild] = wilds >= size - 1 && wilds > 0 ? 1 : 0;
  values[INDEX.drawFours] = drawFours;
  values[INDEX.drawTwos] = drawTwos;
  values[INDEX.skipsAndReverses] = skipsAndReverses;
  values[INDEX.actionShare] = (drawTwos + skipsAndReverses) / size;
  values[INDEX.colours] = colours / 2;
  values[INDEX.colourShare] = colours / size;
  values[INDEX.sharedFaceShare] = sharedFaces / size;
  values[INDEX.canPlay] = playable ? 1 : 0;
  values[INDEX.canPlayBySize] = playable ? 1 / size : 0;
  values[INDEX.goesOut] = size === 1 && (playable || wilds > 0) && penalty === 0 ? 1 : 0;
  values[INDEX.penalty] = penalty / 4;
  values[INDEX.penaltyShare] = penalty / (size + penalty);
  values[INDEX.knownMissingColours] = knownMissingColours;
  values[INDEX.missingOwnColours] = missingOwn / (own.size || 1);
  values[INDEX.isCareless] = styles[seat]?.isCareful ? 0 : 1;
  values[INDEX.twoWilds] = wilds > 1 ? 1 : 0;
  values[INDEX.longestColour] = longest / size;
  values[INDEX.runLength] = runLength;
  values[INDEX.hasOneRun] = size - drawFours - drawTwos - skipsAndReverses <= 1 && size > 1 ? 1 : 0;
  values[INDEX.matchingShare] = hand.count(state.match.cards) / size;
  values[INDEX.penaltyNearEnd] = drawFours + drawTwos > 0 ? progress(state, seat)[1] : 0;
  return vector;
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

/** Each seat's probability of going out first, among those still in. */
export function winProbabilities(world: World, belief: Belief, weights: EvaluationWeights): number[] {
  const { state } = world;
  let total = 0;
  const strengths = state.hands.map((_, seat) => {
    if (!isInRound(state, seat) || facesKnockOut(state, seat)) return 0;
    const strength = Math.exp(
      handFeatures(world, belief, seat).weightedSum(weights, weightColumn(state, belief, seat)),
    );
    total += strength;
    return strength;
  });
  return strengths.map((strength) => strength / total);
}
