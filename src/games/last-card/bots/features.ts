import { COLOURS } from '../rules/cards.ts';
import type { Afterstate } from './afterstate.ts';
import { colourOf, WILD_TRAIT } from './traits.ts';

export type FeatureName =
  | 'playsNothing'
  | 'playsWild'
  | 'playsDrawFour'
  | 'playsDrawTwo'
  | 'playsSkip'
  | 'playsReverse'
  | 'playsLastWild'
  | 'bluffs'
  | 'answersPenalty'
  | 'keepsOfColour'
  | 'keepsOfFace'
  | 'keepsActionsOfColour'
  | 'keepsColours'
  | 'keepsFollower'
  | 'keepsOnlyWilds'
  | 'keepsOneNumber'
  | 'shortensColour'
  | 'movesAgain'
  | 'movesAgainByWild'
  | 'startsLastRun'
  | 'changesColour'
  | 'unseenOfColour'
  | 'unseenOfFace'
  | 'blocksNext'
  | 'blocksAfterNext'
  | 'givesTurnToLeader'
  | 'stopsLeader'
  | 'takesSmallerHand';

const indicator = (fact: boolean): number => (fact ? 1 : 0);

/** The features by which the policy rates a move. `POLICY_WEIGHTS` has a row of the same name for each. */
export function moveFeatures(after: Afterstate): Record<FeatureName, number> {
  const { card, colour, face, cardsLeft, movesAgain, canFollow, victim, next, newHandSize } = after;
  const isWild = card !== null && card.colour === null;
  const isColoured = card !== null && !isWild;
  const wilds = after.countLeft(WILD_TRAIT);
  const ofColour = after.countLeft(colour);
  let numbers = 0;
  let actionsOfColour = 0;
  let colours = 0;
  for (const held of after.kept) {
    if (held.isNumber) numbers++;
    else if (held.colour !== null && colourOf(held) === colour) actionsOfColour++;
  }
  for (let trait = 0; trait < COLOURS.length; trait++) if (after.countLeft(trait) > 0) colours++;
  return {
    playsNothing: indicator(card === null),
    playsWild: indicator(isWild && card.penalty === 0),
    playsDrawFour: indicator(isWild && card.penalty > 0),
    playsDrawTwo: indicator(isColoured && card.penalty > 0),
    playsSkip: indicator(isColoured && (card.effect === 'skip' || card.effect === 'again')),
    playsReverse: indicator(isColoured && card.reverses),
    playsLastWild: indicator(isWild && wilds === 0),
    bluffs: indicator(after.isBluff),
    answersPenalty: card && !after.cardsToTake ? Math.min(after.pending, 8) / 4 : 0,

    keepsOfColour: Math.sqrt(ofColour),
    keepsOfFace: indicator(card !== null && face !== WILD_TRAIT && after.countLeft(face) > 0),
    keepsActionsOfColour: actionsOfColour,
    keepsColours: colours,
    keepsFollower: indicator(canFollow),
    keepsOnlyWilds: indicator(cardsLeft === wilds),
    keepsOneNumber: indicator(numbers <= 1),
    shortensColour: isColoured ? 1 / (1 + ofColour) : 0,

    movesAgain: indicator(movesAgain && canFollow),
    movesAgainByWild: indicator(movesAgain && !canFollow && wilds > 0),
    startsLastRun: indicator(movesAgain && (canFollow || wilds > 0) && numbers <= 1),

    changesColour: indicator(colour !== after.colourBefore),
    unseenOfColour: 10 * after.unseenShare(colour),
    unseenOfFace: face === WILD_TRAIT ? 0 : 10 * after.unseenShare(face),
    blocksNext: 3 * after.blockProbability(next),
    blocksAfterNext: 3 * after.blockProbability(after.afterNext),
    givesTurnToLeader: after.opposition(next) / after.sizeOf(next),
    stopsLeader: victim === null ? 0 : after.opposition(victim) / after.sizeOf(victim),
    takesSmallerHand: newHandSize === null ? 0 : Math.sqrt(cardsLeft) - Math.sqrt(newHandSize),
  };
}
