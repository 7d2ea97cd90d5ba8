import { COLOURS } from '../rules/cards.ts';
import type { Afterstate } from './afterstate.ts';
import { colourOf, WILD_TRAIT } from './traits.ts';

export type Feature = (afterstate: Afterstate) => number;

const indicator = (fact: boolean): number => (fact ? 1 : 0);

/** How many Skips, Reverses and Draw 2s stay in the hand: of one colour, or of any. */
function actionsLeft({ hand, card }: Afterstate, colour?: number): number {
  let actions = 0;
  let played = card;
  for (const held of hand) {
    if (held === played) played = null;
    else if (held.colour && !held.isNumber && (colour === undefined || colourOf(held) === colour)) actions++;
  }
  return actions;
}

function coloursLeft(after: Afterstate): number {
  let colours = 0;
  for (let colour = 0; colour < COLOURS.length; colour++) colours += indicator(after.countLeft(colour) > 0);
  return colours;
}

/** How many number cards stay in the hand. */
const numbersLeft = (after: Afterstate): number => after.cardsLeft - after.countLeft(WILD_TRAIT) - actionsLeft(after);

/** The features by which the policy rates a move. `POLICY_WEIGHTS` has a row of the same name for each. */
export const FEATURES = {
  playsNothing: (after) => indicator(after.card === null),
  playsWild: (after) => indicator(after.card?.colour === null && after.card.penalty === 0),
  playsDrawFour: (after) => indicator(after.card?.colour === null && after.card.penalty > 0),
  playsDrawTwo: (after) => indicator(after.card?.face === '+2'),
  playsSkip: (after) => indicator(after.card?.face === 'skip'),
  playsReverse: (after) => indicator(after.card?.face === 'rev'),
  playsLastWild: (after) => indicator(after.card?.colour === null && after.countLeft(WILD_TRAIT) === 0),
  bluffs: (after) =>
    indicator(
      after.card?.colourRule === 'drawFour' && after.isChallengeable && after.countLeft(after.colourBefore) > 0,
    ),
  answersPenalty: (after) => (after.card ? Math.min(after.pending, 8) / 4 : 0),

  keepsOfColour: (after) => Math.sqrt(after.countLeft(after.colour)),
  keepsOfFace: (after) =>
    indicator(after.card !== null && after.face !== WILD_TRAIT && after.countLeft(after.face) > 0),
  keepsActionsOfColour: (after) => actionsLeft(after, after.colour),
  keepsColours: coloursLeft,
  keepsFollower: (after) => indicator(after.canFollow),
  keepsOnlyWilds: (after) => indicator(after.cardsLeft === after.countLeft(WILD_TRAIT)),
  keepsOneNumber: (after) => indicator(numbersLeft(after) <= 1),
  shortensColour: (after) => (after.card?.colour ? 1 / (1 + after.countLeft(after.colour)) : 0),

  movesAgain: (after) => indicator(after.movesAgain && after.canFollow),
  movesAgainByWild: (after) => indicator(after.movesAgain && !after.canFollow && after.countLeft(WILD_TRAIT) > 0),
  startsLastRun: (after) =>
    indicator(after.movesAgain && (after.canFollow || after.countLeft(WILD_TRAIT) > 0) && numbersLeft(after) <= 1),

  changesColour: (after) => indicator(after.colour !== after.colourBefore),
  unseenOfColour: (after) => 10 * after.unseenShare(after.colour),
  unseenOfFace: (after) => (after.face === WILD_TRAIT ? 0 : 10 * after.unseenShare(after.face)),
  blocksNext: (after) => 3 * after.blockProbability(after.next),
  blocksAfterNext: (after) => 3 * after.blockProbability(after.afterNext),
  givesTurnToLeader: (after) => after.opposition(after.next) / after.sizeOf(after.next),
  stopsLeader: (after) => (after.victim === null ? 0 : after.opposition(after.victim) / after.sizeOf(after.victim)),
  takesSmallerHand: (after) =>
    after.handSource === null ? 0 : Math.sqrt(after.cardsLeft) - Math.sqrt(after.sizeOf(after.handSource)),
} satisfies Record<string, Feature>;

export type FeatureName = keyof typeof FEATURES;
