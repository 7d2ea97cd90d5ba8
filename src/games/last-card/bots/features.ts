import { COLOURS } from '../rules/cards.ts';
import type { Afterstate } from './afterstate.ts';
import { FeatureVector } from './feature-vector.ts';
import { colourOf, WILD_TRAIT } from './traits.ts';

/** Each feature's place in the vector. */
const INDEX = {
  playsNothing: 0,
  playsWild: 1,
  playsDrawFour: 2,
  playsDrawTwo: 3,
  playsSkip: 4,
  playsReverse: 5,
  playsLastWild: 6,
  bluffs: 7,
  answersPenalty: 8,
  keepsOfColour: 9,
  keepsOfFace: 10,
  keepsActionsOfColour: 11,
  keepsColours: 12,
  keepsFollower: 13,
  keepsOnlyWilds: 14,
  keepsOneNumber: 15,
  shortensColour: 16,
  movesAgain: 17,
  movesAgainByWild: 18,
  startsLastRun: 19,
  changesColour: 20,
  unseenOfColour: 21,
  unseenOfFace: 22,
  blocksNext: 23,
  blocksAfterNext: 24,
  givesTurnToLeader: 25,
  stopsLeader: 26,
  takesSmallerHand: 27,
  shedsPoints: 28,
  waitsInMatch: 29,
  addsCardsInMatch: 30,
  waitsWithWilds: 31,
  changesColourByWild: 32,
  keepsPenalties: 33,
} as const;

export type FeatureName = keyof typeof INDEX;

const vector = new FeatureVector(INDEX);

const indicator = (fact: boolean): number => (fact ? 1 : 0);

/** The features by which the policy rates a move, each with a row of weights. Valid until the next call. */
export function moveFeatures(after: Afterstate): FeatureVector<FeatureName> {
  const { card, colour, face, cardsLeft, movesAgain, canFollow, victim, next, newHandSize } = after;
  const isWild = card !== null && card.colour === null;
  const isColoured = card !== null && !isWild;
  const wilds = after.countLeft(WILD_TRAIT);
  const ofColour = after.countLeft(colour);
  let numbers = 0;
  let actionsOfColour = 0;
  let colours = 0;
  let penalties = 0;
  for (const held of after.kept) {
    if (held.penalty > 0) penalties++;
    if (held.isNumber) numbers++;
    else if (held.colour !== null && colourOf(held) === colour) actionsOfColour++;
  }
  for (let trait = 0; trait < COLOURS.length; trait++) if (after.countLeft(trait) > 0) colours++;
  const { values } = vector;
  values[INDEX.playsNothing] = indicator(card === null);
  values[INDEX.playsWild] = indicator(isWild && card.penalty === 0);
  values[INDEX.playsDrawFour] = indicator(isWild && card.penalty > 0);
  values[INDEX.playsDrawTwo] = indicator(isColoured && card.penalty > 0);
  values[INDEX.playsSkip] = indicator(isColoured && (card.effect === 'skip' || card.effect === 'again'));
  values[INDEX.playsReverse] = indicator(isColoured && card.reverses);
  values[INDEX.playsLastWild] = indicator(isWild && wilds === 0);
  values[INDEX.bluffs] = indicator(after.isBluff);
  values[INDEX.answersPenalty] = card && !after.cardsToTake ? Math.min(after.pending, 8) / 4 : 0;

  values[INDEX.keepsOfColour] = Math.sqrt(ofColour);
  values[INDEX.keepsOfFace] = indicator(card !== null && face !== WILD_TRAIT && after.countLeft(face) > 0);
  values[INDEX.keepsActionsOfColour] = actionsOfColour;
  values[INDEX.keepsColours] = colours;
  values[INDEX.keepsFollower] = indicator(canFollow);
  values[INDEX.keepsOnlyWilds] = indicator(cardsLeft === wilds);
  values[INDEX.keepsOneNumber] = indicator(numbers <= 1);
  values[INDEX.shortensColour] = isColoured ? 1 / (1 + ofColour) : 0;

  values[INDEX.movesAgain] = indicator(movesAgain && canFollow);
  values[INDEX.movesAgainByWild] = indicator(movesAgain && !canFollow && wilds > 0);
  values[INDEX.startsLastRun] = indicator(movesAgain && (canFollow || wilds > 0) && numbers <= 1);

  values[INDEX.changesColour] = indicator(colour !== after.colourBefore);
  values[INDEX.unseenOfColour] = 10 * after.unseenShare(colour);
  values[INDEX.unseenOfFace] = face === WILD_TRAIT ? 0 : 10 * after.unseenShare(face);
  values[INDEX.blocksNext] = 3 * after.blockProbability(next);
  values[INDEX.blocksAfterNext] = 3 * after.blockProbability(after.afterNext);
  values[INDEX.givesTurnToLeader] = after.opposition(next) / after.sizeOf(next);
  values[INDEX.stopsLeader] = victim === null ? 0 : after.opposition(victim) / after.sizeOf(victim);
  values[INDEX.takesSmallerHand] = newHandSize === null ? 0 : Math.sqrt(cardsLeft) - Math.sqrt(newHandSize);

  values[INDEX.shedsPoints] = after.countsPoints && card ? card.points / 25 : 0;
  values[INDEX.waitsInMatch] = indicator(after.countsPoints && card === null);
  values[INDEX.addsCardsInMatch] = after.countsPoints && card ? card.penalty / 2 : 0;
  values[INDEX.waitsWithWilds] = card === null ? wilds : 0;
  values[INDEX.changesColourByWild] = indicator(isWild && colour !== after.colourBefore);
  values[INDEX.keepsPenalties] = indicator(penalties > 0);
  return vector;
}
