// A game that fits a question. The bots' sampler deals the hidden cards as the play so far makes likely, and cards
// are then exchanged until what the events prove holds too.

import { at } from '../../../core/arrays.ts';
import { msg } from '../../../core/message.ts';
import { impossible, misfit, type Sampler, samplerByOptions } from '../../../core/question.ts';
import type { Rng } from '../../../core/rng.ts';
import { inferBelief } from '../bots/belief.ts';
import { stateSampler } from '../bots/sample.ts';
import type { LastCard } from '../game.ts';
import { type Card, cardOf, DECKS } from '../rules/cards.ts';
import type { LastCardEvent } from '../rules/events.ts';
import { type CardSet, Hand } from '../rules/hand.ts';
import { legalMoves } from '../rules/legal.ts';
import { type LastCardOptions, OPTIONS } from '../rules/options.ts';
import { cardsOfFace } from '../rules/playable.ts';
import { handOf, type State, topCard } from '../rules/state.ts';
import type { LastCardView } from '../rules/view.ts';
import { possibleCards } from './hand-facts.ts';
import { buriedCount, reshuffledCards } from './pile-facts.ts';
import { fillPlaces, type Place } from './places.ts';
import { questionReader } from './question.ts';

/** A sample can leave the seat on turn with no move, such as with a drawn Draw 4 that its hand does not allow. */
const MAX_TRIES = 100;

type Events = readonly LastCardEvent[];

interface HiddenCard {
  readonly card: Card;
  /** Whether this copy was among the discards that made the draw pile. */
  wasReshuffled: boolean;
}

type CardPlace = Place<HiddenCard>;

function placeOf(card: Card, allows: CardPlace['allows'] = () => true): CardPlace {
  return { item: { card, wasReshuffled: false }, allows };
}

const cardsIn = (places: readonly CardPlace[]): Card[] => places.map(({ item }) => item.card);

/** Takes a card out of a hand, and returns whether it was there. */
function take(hand: Hand, card: Card): boolean {
  const isHeld = hand.has(card);
  if (isHeld) hand.remove(card);
  return isHeld;
}

function believedState(view: LastCardView, events: Events, rng: Rng): State {
  try {
    return stateSampler(view, inferBelief(view, events))(rng);
  } catch (error) {
    // The bots trust their events, and these may contradict each other.
    if (error instanceof TypeError || error instanceof RangeError) throw impossible(msg('question.eventsMisfit'));
    throw error;
  }
}

/** The cards that a `start` left out of the round. */
function leftOut({ options, hands, drawPile, discard }: State): Card[] {
  const used = Hand.of([...hands.flatMap((hand) => hand.toArray()), ...drawPile, ...discard]);
  return DECKS[options.deck].filter((card) => !take(used, card));
}

/** The seat on turn holds the next card of its run, or has just drawn one that may have to be playable. */
function narrowToPhase(state: State, cards: readonly CardSet[], rng: Rng): void {
  const { phase, options, match, drawPile } = state;
  const drewUntilPlayable = options.draw === 'until-playable' && drawPile.length > 0;
  if (phase === 'drawn' && (options.playDrawn === 'must' || drewUntilPlayable)) {
    const newest = at(cards, cards.length - 1);
    newest.setToCommon(newest, match.cards);
  } else if (phase === 'run') {
    const ofFace = cardsOfFace(topCard(state));
    const candidates = cards.filter((card) => card.has(ofFace));
    const next = rng.pick(candidates.length > 0 ? candidates : cards);
    next.setToCommon(next, ofFace);
  }
}

/** Pairs a hand's cards with what each could be. A card that fits nowhere is left to be exchanged. */
function handPlaces(hand: Hand, possible: readonly CardSet[], rng: Rng): CardPlace[] {
  const cards = rng.shuffle(hand.toArray());
  const places = possible.map((kinds, index) => placeOf(at(cards, index), ({ card }) => kinds.has(card)));
  fillPlaces(places, rng);
  return places;
}

/** Exchanges hidden cards, and returns each seat's cards, oldest first. A hand that can be seen gives none. */
function fitToFacts(state: State, view: LastCardView, events: Events, rng: Rng): Card[][] {
  const possible = possibleCards(view, events);
  const isHidden = (seat: number): boolean => seat !== view.seat && !view.ending;
  if (isHidden(state.turn)) narrowToPhase(state, at(possible, state.turn), rng);
  const hands = state.hands.map((hand, seat) => (isHidden(seat) ? handPlaces(hand, at(possible, seat), rng) : []));

  const reshuffled = reshuffledCards(events, view.drawCount);
  const buried = buriedCount(events);
  const cannotOpen = ({ card }: HiddenCard): boolean => !state.tables.behaviour(card).canOpen;
  const mayBeInPile = ({ wasReshuffled }: HiddenCard): boolean => wasReshuffled || !reshuffled;
  const pile = state.drawPile.map((card, index) => placeOf(card, index < buried ? cannotOpen : mayBeInPile));

  const places = [...pile, ...hands.flat(), ...leftOut(state).map((card) => placeOf(card))];
  const unmarked = Hand.of(reshuffled?.map(cardOf) ?? []);
  for (const { item } of places) item.wasReshuffled = take(unmarked, item.card);
  fillPlaces(places, rng);

  const cards = hands.map(cardsIn);
  state.hands = state.hands.map((hand, seat) => (isHidden(seat) ? Hand.of(at(cards, seat)) : hand));
  state.drawPile = cardsIn(pile);
  return cards;
}

/** A challenge is judged without the cards that were taken for a missed call after the Draw 4. */
function handAtDrawFour(state: State, seat: number, oldestFirst: readonly Card[], events: Events): Hand {
  const hand = handOf(state, seat).clone();
  for (const event of events.slice(events.findLastIndex(({ kind }) => kind === 'played') + 1)) {
    if (event.kind !== 'drew' || event.seat !== seat) continue;
    for (const card of event.cards?.map(cardOf) ?? oldestFirst.slice(oldestFirst.length - event.count))
      take(hand, card);
  }
  return hand;
}

function sampleState(view: LastCardView, events: Events, rng: Rng): State {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const state = believedState(view, events, rng);
    const cards = fitToFacts(state, view, events, rng);
    const { challengeable, phase, turn } = state;
    if (phase === 'drawn' && turn !== view.seat) state.drawn = at(cards, turn).at(-1) ?? null;
    if (challengeable) {
      const { seat } = challengeable;
      state.challengeable = { ...challengeable, hand: handAtDrawFour(state, seat, at(cards, seat), events) };
    }
    const hasTurnMove = legalMoves(state, turn).some(({ kind }) => kind !== 'call' && kind !== 'catch');
    if (hasTurnMove || phase === 'over') return state;
  }
  throw misfit('phase');
}

function samplerFor(options: LastCardOptions): Sampler<LastCard> {
  const read = questionReader(options);
  return (question, rng) => {
    const { seat, view, events } = read(question);
    // Part of a round's events would mislead.
    const isWholeRound = events[0]?.kind === 'dealt';
    return { seat, view, events, state: sampleState(view, isWholeRound ? events : [], rng) };
  };
}

export const sampleLastCard: Sampler<LastCard> = samplerByOptions(OPTIONS, samplerFor);
