import { COLOURS, DRAW_FOUR, WILD } from '../cards.ts';
import type { Prospect } from './prospect.ts';
import { colourOf, WILD_TRAIT } from './traits.ts';

export type Measure = (prospect: Prospect) => number;

const is = (fact: boolean): number => (fact ? 1 : 0);

/** The Skips, Reverses and Draw 2s that stay in the hand: those of one colour, or all. */
function actionsLeft({ hand, card }: Prospect, colour?: number): number {
  let actions = 0;
  let played = card;
  for (const held of hand) {
    if (held === played) played = null;
    else if (held.colour && !held.isNumber && (colour === undefined || colourOf(held) === colour)) actions++;
  }
  return actions;
}

function coloursLeft(p: Prospect): number {
  let colours = 0;
  for (let colour = 0; colour < COLOURS.length; colour++) colours += is(p.left(colour) > 0);
  return colours;
}

/** The cards left that neither keep the turn at a table of two, nor go on anything. */
const numbersLeft = (p: Prospect): number => p.cardsLeft - p.left(WILD_TRAIT) - actionsLeft(p);

/** What can be said for or against a move, each as a number. `weights.ts` says how much each one counts. */
export const FEATURES = {
  playsNothing: (p) => is(p.card === null),
  playsWild: (p) => is(p.card === WILD),
  playsDrawFour: (p) => is(p.card === DRAW_FOUR),
  playsDrawTwo: (p) => is(p.card?.face === '+2'),
  playsSkip: (p) => is(p.card?.face === 'skip'),
  playsReverse: (p) => is(p.card?.face === 'rev'),
  playsLastWild: (p) => is(p.card?.colour === null && p.left(WILD_TRAIT) === 0),
  bluffs: (p) => is(p.card === DRAW_FOUR && p.isBluffable && p.left(p.colourBefore) > 0),
  answersPenalty: (p) => (p.card ? Math.min(p.pending, 8) / 4 : 0),

  keepsOfColour: (p) => Math.sqrt(p.left(p.colour)),
  keepsOfFace: (p) => is(p.card !== null && p.face !== WILD_TRAIT && p.left(p.face) > 0),
  keepsActionsOfColour: (p) => actionsLeft(p, p.colour),
  keepsColours: coloursLeft,
  keepsFollower: (p) => is(p.canFollow),
  keepsOnlyWilds: (p) => is(p.cardsLeft === p.left(WILD_TRAIT)),
  keepsOneNumber: (p) => is(numbersLeft(p) <= 1),
  shortensColour: (p) => (p.card?.colour ? 1 / (1 + p.left(p.colour)) : 0),

  movesAgain: (p) => is(p.movesAgain && p.canFollow),
  movesAgainByWild: (p) => is(p.movesAgain && !p.canFollow && p.left(WILD_TRAIT) > 0),
  startsLastRun: (p) => is(p.movesAgain && (p.canFollow || p.left(WILD_TRAIT) > 0) && numbersLeft(p) <= 1),

  changesColour: (p) => is(p.colour !== p.colourBefore),
  colourAbroad: (p) => 10 * p.abroad(p.colour),
  faceAbroad: (p) => (p.face === WILD_TRAIT ? 0 : 10 * p.abroad(p.face)),
  blocksNext: (p) => 3 * p.blocks(p.next),
  blocksAfterNext: (p) => 3 * p.blocks(p.afterNext),
  givesTurnToLeader: (p) => p.rivalry(p.next) / p.sizeOf(p.next),
  stopsLeader: (p) => (p.victim === null ? 0 : p.rivalry(p.victim) / p.sizeOf(p.victim)),
  takesSmallerHand: (p) => (p.donor === null ? 0 : Math.sqrt(p.cardsLeft) - Math.sqrt(p.sizeOf(p.donor))),
} satisfies Record<string, Measure>;

export type Feature = keyof typeof FEATURES;
