import { at, numberAt } from '../../../core/arrays.ts';
import type { Rng } from '../../../core/rng.ts';
import { type Card, cardOf, DECKS, KINDS } from '../rules/cards.ts';
import { Hand } from '../rules/hand.ts';
import { ANY_CARD, matchOfCard, matchOfColour } from '../rules/matching.ts';
import { tablesFor } from '../rules/rule-tables.ts';
import { State, stateWith } from '../rules/state.ts';
import type { LastCardView } from '../rules/view.ts';
import { type Belief, handBelief } from './belief.ts';
import { colourOf, faceOf } from './traits.ts';

/** How often a sampled card ignores the belief, since people sometimes draw while able to play. */
const IGNORE_BELIEF_RATE = 0.03;
const MAX_TRIES = 30;

/** Removes a card from a list, and returns whether it was there. */
export function take(cards: Card[], card: Card): boolean {
  const index = cards.indexOf(card);
  if (index >= 0) takeAt(cards, index);
  return index >= 0;
}

function takeAt(cards: Card[], index: number): Card {
  const card = cards[index] as Card;
  cards[index] = cards[cards.length - 1] as Card;
  cards.pop();
  return card;
}

/** Draws, by rejection sampling, the card that is `age` places from the newest in a hand. */
function sampleCard(unseen: Card[], maxHeld: readonly number[], age: number, rng: Rng): Card {
  let index = rng.nextInt(unseen.length);
  for (let tries = rng.nextFloat() < IGNORE_BELIEF_RATE ? 0 : MAX_TRIES; tries > 0; tries--) {
    const card = unseen[index] as Card;
    if (age + rng.nextFloat() < Math.min(maxHeld[colourOf(card)] as number, maxHeld[faceOf(card)] as number)) break;
    index = rng.nextInt(unseen.length);
  }
  return takeAt(unseen, index);
}

/** A state with the view's public information and the given hidden cards. */
function stateFromView(view: LastCardView, cards: Card[][], drawPile: Card[], rng: Rng): State {
  const { challengeable, ending, options, colour, face } = view;
  const hands = cards.map(Hand.of);
  const inDeck = (test: (card: Card) => boolean): Card | null => DECKS[options.deck].find(test) ?? null;
  const matched = face && KINDS.find((card) => card.colour === colour && card.face === face);
  return Object.assign(new State(tablesFor(options), rng, rng, view.scores), {
    round: view.round,
    phase: view.phase,
    turn: view.turn ?? 0,
    direction: view.direction,
    hands,
    drawPile,
    discard: view.discard.map(cardOf),
    match: matched ? matchOfCard(matched) : colour ? matchOfColour(colour) : ANY_CARD,
    pending: view.pending,
    penaltyCard: view.penaltyFace && inDeck((card) => card.face === view.penaltyFace),
    challengeable: challengeable && { ...challengeable, hand: at(hands, challengeable.seat).clone() },
    drawn: view.drawn === null ? null : cardOf(view.drawn),
    exposed: view.exposed,
    topAllowsJumpIn: view.jumpIn !== null,
    emptyDraws: view.emptyDraws,
    smallReshuffles: view.smallReshuffles,
    finished: view.finished,
    knockedOut: view.knockedOut,
    ending: ending && {
      reason: ending.reason,
      winners: ending.winners,
      firstOut: ending.firstOut,
      points: ending.points,
      gains: ending.gains,
    },
  } satisfies Partial<State>);
}

/** A state with placeholders for the hidden cards, for code that reads only their number. */
export function placeholderState(view: LastCardView, rng: Rng): State {
  const placeholders = (size: number): Card[] => new Array<Card>(size).fill(at(KINDS, 0));
  const hands = view.counts.map((size, seat) => (seat === view.seat ? view.hand.map(cardOf) : placeholders(size)));
  return stateFromView(view, hands, [], rng);
}

/** For each seat the cards that it is sure to hold, and the cards that could be anywhere. */
export function placeCards(view: LastCardView, belief: Belief): { certain: Card[][]; hidden: Card[] } {
  const hidden = DECKS[view.options.deck].slice();
  for (const code of view.discard) take(hidden, cardOf(code));
  const shown = view.counts.map((_, seat) => view.ending?.hands[seat] ?? (seat === view.seat ? view.hand : []));
  for (const code of shown.flat()) take(hidden, cardOf(code));
  const certain = shown.map((codes, seat) => {
    const known = handBelief(belief, seat).known.slice(0, numberAt(view.counts, seat) - codes.length);
    return [...codes.map(cardOf), ...known.filter((card) => take(hidden, card))];
  });
  return { certain, hidden };
}

/** Takes `count` cards out of `unseen` that fit the limits, the newest first. */
export function sampleHand(unseen: Card[], maxHeld: readonly number[], count: number, rng: Rng): Card[] {
  const cards: Card[] = [];
  for (let age = 0; age < count; age++) cards.push(sampleCard(unseen, maxHeld, age, rng));
  return cards;
}

/** Returns a function that makes a state of the view with these hands. It shuffles `unseen` into the draw pile. */
export function stateBuilder(view: LastCardView): (hands: Card[][], unseen: Card[], rng: Rng) => State {
  let template: State | undefined;
  return (hands, unseen, rng) => {
    rng.shuffle(unseen).length = view.drawCount;
    template ??= stateFromView(view, hands, unseen, rng);
    const state = stateWith(template, hands.map(Hand.of), unseen, rng.fork(0));
    const { challengeable } = state;
    if (challengeable) state.challengeable = { ...challengeable, hand: at(state.hands, challengeable.seat).clone() };
    if (state.phase === 'drawn') state.drawn ??= at(hands, state.turn).at(-1) ?? null;
    return state;
  };
}

/** Determinization: returns a function that samples states consistent with the view and the belief. */
export function stateSampler(view: LastCardView, belief: Belief): (rng: Rng) => State {
  const { certain, hidden } = placeCards(view, belief);
  const buildState = stateBuilder(view);
  return (rng) => {
    const unseen = hidden.slice();
    const hands = certain.map((cards, seat) => [
      ...cards,
      ...sampleHand(unseen, handBelief(belief, seat).maxHeld, numberAt(view.counts, seat) - cards.length, rng),
    ]);
    return buildState(hands, unseen, rng);
  };
}
