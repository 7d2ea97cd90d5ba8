// How other players choose. The search moves them by it, and reads their earlier choices by it.

import type { Rng } from '../../../core/rng.ts';
import { type Card, type CardBits, COLOURS, type Colour } from '../rules/cards.ts';
import { COLOURED_CARDS, cardsOfColour, type Hand } from '../rules/hand.ts';
import { choicesOf, namesColour } from '../rules/legal.ts';
import { type Move, movesOfSeat, type Play, playWithMore } from '../rules/moves.ts';
import type { RuleTables } from '../rules/rule-tables.ts';
import { handOf, type State } from '../rules/state.ts';
import { FeatureVector, type WeightRow } from './feature-vector.ts';
import { ownProgress, progress } from './policy.ts';
import { randomMove } from './random.ts';

const INDEX = {
  declines: 0,
  wild: 1,
  wildPenalty: 2,
  lastWild: 3,
  bluff: 4,
  action: 5,
  penalty: 6,
  keepsOfColour: 7,
  shortensColour: 8,
} as const;

const vector = new FeatureVector(INDEX);

export type ChoiceFeatureName = keyof typeof INDEX;

/** The columns are those of `PolicyWeights`. */
export type ChoiceWeights = Readonly<Record<ChoiceFeatureName, WeightRow>>;

/** A careful player chooses by `ChoiceWeights`. Any other plays like `random`. */
export interface Style {
  readonly isCareful: boolean;
  /** Factors on the usual odds that this player bluffs, and challenges. */
  readonly bluffOdds: number;
  readonly challengeOdds: number;
}

/** The public facts that a choice of card depends on. */
export interface Situation {
  readonly tables: RuleTables;
  /** The cards of the colour in force. */
  readonly colour: CardBits;
  /** How close the chooser's leading opponent is to going out, from 0 to 1. */
  readonly threat: number;
}

/** The log-odds of a challenge rise with the cards that might have the colour. */
const CHALLENGE = { base: -4.2, perCard: 0.4, careless: -2 };

export function isBluff({ tables, colour }: Situation, hand: Hand, card: Card): boolean {
  return card.penalty > 0 && tables.behaviour(card).isChallengeable && hand.has(colour);
}

/** The features of playing a card, or with null of drawing or passing instead. Valid until the next call. */
export function choiceFeatures(situation: Situation, hand: Hand, card: Card | null): FeatureVector<ChoiceFeatureName> {
  const { values } = vector;
  values.fill(0);
  if (card === null) values[INDEX.declines] = 1;
  else if (card.colour === null) {
    values[card.penalty > 0 ? INDEX.wildPenalty : INDEX.wild] = 1;
    if (hand.size - hand.count(COLOURED_CARDS) === 1) values[INDEX.lastWild] = 1;
    if (isBluff(situation, hand, card)) values[INDEX.bluff] = 1;
  } else {
    const ofColour = hand.count(cardsOfColour(card.colour));
    if (!card.isNumber) values[card.penalty > 0 ? INDEX.penalty : INDEX.action] = 1;
    values[INDEX.keepsOfColour] = Math.sqrt(ofColour - 1);
    values[INDEX.shortensColour] = 1 / ofColour;
  }
  return vector;
}

/** What a careful player chooses among. They may draw or pass to keep a wild card, but not a coloured one. */
export function alternatives(playable: Card[], mayDecline: boolean): (Card | null)[] {
  return mayDecline && playable.every(({ colour }) => colour === null) ? [...playable, null] : playable;
}

/** The odds of each of a careful player's alternatives. */
export function choiceOdds(
  situation: Situation,
  hand: Hand,
  cards: readonly (Card | null)[],
  weights: ChoiceWeights,
  bluffOdds = 1,
): number[] {
  const own = ownProgress(hand.size);
  return cards.map((card) => {
    const odds = Math.exp(choiceFeatures(situation, hand, card).blendedSum(weights, own, situation.threat));
    return card && isBluff(situation, hand, card) ? odds * bluffOdds : odds;
  });
}

/** The odds that a careful player names each of `COLOURS`. */
export function namingOdds(hand: Hand): number[] {
  return COLOURS.map((colour) => {
    const count = hand.count(cardsOfColour(colour)) + 0.3;
    return count * count * count;
  });
}

export function pickIndex(odds: readonly number[], rng: Rng): number {
  let left = 0;
  for (const one of odds) left += one;
  left *= rng.nextFloat();
  let index = 0;
  for (; index < odds.length - 1; index++) {
    left -= odds[index] as number;
    if (left < 0) break;
  }
  return index;
}

export function situationOf(state: State): Situation {
  return { tables: state.tables, colour: cardsOfColour(state.match.colour), threat: progress(state, state.turn)[1] };
}

/** `suspectCards` of the Draw 4's player might have had the colour, as far as the table knows. */
export function challenges({ isCareful, challengeOdds }: Style, suspectCards: number, rng: Rng): boolean {
  const logOdds = CHALLENGE.base + CHALLENGE.perCard * suspectCards + (isCareful ? 0 : CHALLENGE.careless);
  const odds = challengeOdds * Math.exp(logOdds);
  return rng.nextFloat() < odds / (1 + odds);
}

/** Names a colour that the hand is long in, swaps with the smallest hand, and calls. */
function carefulPlay(state: State, plays: readonly Play[], rng: Rng): Play {
  let best = plays[0] as Play;
  if (plays.length === 1) return best;
  const colour: Colour | null =
    best.colour && (COLOURS[pickIndex(namingOdds(handOf(state, best.seat)), rng)] as Colour);
  const cost = (play: Play): number =>
    (play.colour === colour ? 0 : 1000) +
    (play.swap === null ? 0 : handOf(state, play.swap).size) -
    (play.call ? 0.5 : 0);
  for (const play of plays) if (cost(play) < cost(best)) best = play;
  return best;
}

/** The move of the seat on turn, a challenge aside. */
export function opponentMove(state: State, style: Style, weights: ChoiceWeights, rng: Rng): Move {
  const choices = choicesOf(state);
  if (!style.isCareful || choices.canEnd || state.phase === 'roulette') return randomMove(choices, rng);
  const fixed = movesOfSeat(state.turn);
  const hand = handOf(state, state.turn);
  if (namesColour(state.phase)) return fixed.colours[pickIndex(namingOdds(hand), rng)] as Move;
  if (choices.cards.isEmpty) return randomMove(choices, rng);

  const mayDecline = state.pending === 0 && hand.size > 1 && (choices.canDraw || choices.canPass);
  const cards = alternatives(choices.cards.toArray(), mayDecline);
  const card =
    cards[
      cards.length === 1 ? 0 : pickIndex(choiceOdds(situationOf(state), hand, cards, weights, style.bluffOdds), rng)
    ];
  if (!card) return choices.canDraw ? fixed.draw : fixed.pass;
  return choices.allowsMore(card) ? playWithMore(state.turn, card) : carefulPlay(state, choices.plays(card), rng);
}
