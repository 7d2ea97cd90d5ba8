// What each player has done in this round, and how well a guess at their hand explains it.

import { at, numberAt, sum } from '../../../core/arrays.ts';
import type { Rng } from '../../../core/rng.ts';
import { type Card, COLOURS, type Colour, cardOf } from '../rules/cards.ts';
import type { LastCardEvent } from '../rules/events.ts';
import { cardsOfColour, Hand } from '../rules/hand.ts';
import { areAllies } from '../rules/scoring.ts';
import type { LastCardView } from '../rules/view.ts';
import { type Belief, handBelief, initialBelief, updateBelief } from './belief.ts';
import { alternatives, type ChoiceWeights, choiceOdds, isBluff, namingOdds, type Situation } from './opponent-model.ts';
import { colourOf, faceOf, WILD_TRAIT } from './traits.ts';

/** One change to a hand, or a pass. */
interface Step {
  /** The card that was played. It was one of the `amongNewest` newest. */
  readonly card: Card | null;
  readonly amongNewest: number;
  readonly named: Colour | null;
  readonly cardsTaken: number;
  /** What the player chose from: their hand, the card just drawn, or nothing that the model covers. */
  readonly choice: 'hand' | 'drawn' | null;
  readonly situation: Situation;
  /** The traits that were to be matched. */
  readonly colour: number;
  readonly face: number;
}

export interface History {
  /** Newest first. */
  steps: Step[];
  bluffOdds: number;
  challengeOdds: number;
}

/** Older steps say little about the cards that are still held. */
const MAX_STEPS = 14;
/** What each thing seen multiplies a player's odds by. */
const FACTORS = { bluffed: 8, wasHonest: 0.6, challenged: 4, accepted: 0.6 };
/** The chance of a choice that the model rules out. */
const SLIP = 0.01;

function stepOf(belief: Belief, seat: number, facts: Partial<Step>): Step {
  const { tables, colour, face, hands, options } = belief;
  const sizes = hands.filter(({ size }, other) => size > 0 && !areAllies(options, seat, other)).map(({ size }) => size);
  const situation = { tables, colour: cardsOfColour(COLOURS[colour] ?? null), threat: 1 / Math.min(...sizes) };
  return { card: null, amongNewest: 1, named: null, cardsTaken: 0, choice: null, situation, colour, face, ...facts };
}

function playStep(belief: Belief, event: Extract<LastCardEvent, { kind: 'played' }>, isInRun: boolean): Step {
  const card = cardOf(event.card);
  const { size, maxHeld } = handBelief(belief, event.seat);
  const wasDrawn = belief.drawer === event.seat && belief.options.playDrawn !== 'never';
  const limit = card.colour ? Math.min(numberAt(maxHeld, colourOf(card)), numberAt(maxHeld, faceOf(card))) : size;
  const isFree = !belief.isPenalty && !event.jumped && !isInRun;
  return stepOf(belief, event.seat, {
    card,
    amongNewest: wasDrawn ? 1 : Math.ceil(limit) || size,
    named: event.colour,
    choice: isFree ? (wasDrawn ? 'drawn' : 'hand') : null,
  });
}

/** Each seat's history. Its steps go back no further than the last change that they cannot undo, such as a swap. */
export function readHistories(view: LastCardView, events: readonly LastCardEvent[]): History[] {
  const belief = initialBelief(view);
  const histories = view.counts.map((): History => ({ steps: [], bluffOdds: 1, challengeOdds: 1 }));
  const add = (seat: number, step: Step): void => {
    const history = at(histories, seat);
    history.steps = [step, ...history.steps.slice(0, MAX_STEPS - 1)];
  };
  let lastPlay: Extract<LastCardEvent, { kind: 'played' }> | undefined;
  for (const event of events) {
    switch (event.kind) {
      case 'played':
        add(event.seat, playStep(belief, event, lastPlay?.more === true));
        lastPlay = event;
        break;
      case 'drew': {
        const choice = event.cause === 'turn' ? 'hand' : null;
        add(event.seat, stepOf(belief, event.seat, { cardsTaken: event.count, choice }));
        const couldChallenge = lastPlay && belief.tables.behaviour(cardOf(lastPlay.card)).isChallengeable;
        if (event.cause === 'penalty' && couldChallenge) at(histories, event.seat).challengeOdds *= FACTORS.accepted;
        break;
      }
      case 'passed':
        add(event.seat, stepOf(belief, event.seat, { choice: 'drawn' }));
        break;
      case 'challenged':
        at(histories, event.seat).challengeOdds *= FACTORS.challenged;
        at(histories, event.target).bluffOdds *= event.bluff ? FACTORS.bluffed : FACTORS.wasHonest;
        break;
      case 'swapped':
        for (const seat of [event.seat, event.target]) at(histories, seat).steps = [];
        break;
      case 'rotated':
      case 'shuffled':
        for (const history of histories) history.steps = [];
        break;
      case 'discarded':
      case 'turned-up':
        at(histories, event.seat).steps = [];
        break;
    }
    updateBelief(belief, event);
  }
  return histories;
}

/** The belief's limits keep coloured cards that match from a hand that drew, so only wild ones are read there. */
function playableAt(step: Step, hand: Hand, newest: Card | undefined): Card[] {
  const { card: played, colour, face, situation } = step;
  const offered = step.choice === 'hand' ? hand.kinds.toArray() : newest ? [newest] : [];
  return offered.filter((card) => {
    if (card === played) return true;
    if (card.colour === null) return !(situation.tables.strictCards.has(card) && hand.has(situation.colour));
    return played !== null && (colourOf(card) === colour || faceOf(card) === face || colour === WILD_TRAIT);
  });
}

function carelessChance({ card, situation }: Step, hand: Hand, playable: readonly Card[]): number {
  const honest = playable.filter((one) => !isBluff(situation, hand, one));
  if (card === null) return honest.length === 0 ? 1 : 0;
  return honest.includes(card) ? 1 / honest.length : 0;
}

/** The chance of a history for a careful player and for a careless one, who now hold `cards`, the newest first. */
export function likelihoods(
  { steps, bluffOdds }: History,
  cards: readonly Card[],
  weights: ChoiceWeights,
  rng: Rng,
): [careful: number, careless: number] {
  const held = cards.slice();
  const hand = Hand.of(held);
  let [careful, careless] = [1, 1];
  for (const step of steps) {
    const { card, named, situation } = step;
    if (named && hand.size > 0) {
      const odds = namingOdds(hand);
      careful *= SLIP + numberAt(odds, COLOURS.indexOf(named)) / sum(odds);
      careless /= COLOURS.length;
    }
    // Undoes the step. The card's age is not known, so it is sampled too.
    if (card) {
      held.splice(rng.nextInt(Math.min(step.amongNewest, held.length + 1)), 0, card);
      hand.add(card);
    }
    for (const taken of held.splice(0, step.cardsTaken)) hand.remove(taken);
    if (step.choice === null) continue;

    const playable = playableAt(step, hand, held[0]);
    if (playable.length === 0) continue;
    const mayKeepDrawn = step.choice === 'hand' || situation.tables.options.playDrawn === 'may';
    const choices = alternatives(playable, card === null || (mayKeepDrawn && hand.size > 1));
    const odds = choices.length === 1 ? [1] : choiceOdds(situation, hand, choices, weights, bluffOdds);
    careful *= SLIP + numberAt(odds, choices.indexOf(card)) / sum(odds);
    careless *= SLIP + carelessChance(step, hand, playable);
  }
  return [careful, careless];
}
