// What a round's events prove about the cards in each hand. A belief also guesses; these hold whoever is playing.

import { at, numberAt, range, wrap } from '../../../core/arrays.ts';
import { type Card, type CardBits, type CardCode, type Colour, cardOf } from '../rules/cards.ts';
import type { LastCardEvent } from '../rules/events.ts';
import { CardSet, COLOURED_CARDS, cardsOfColour } from '../rules/hand.ts';
import { ANY_CARD, type Match, matchOfCard, matchOfColour } from '../rules/matching.ts';
import { type RuleTables, tablesFor } from '../rules/rule-tables.ts';
import type { Phase } from '../rules/state.ts';
import type { LastCardView } from '../rules/view.ts';

/** It moves with the hand in a swap or a rotation. */
interface HandFacts {
  /** For each card, oldest first, the kinds that it could be. */
  cards: CardSet[];
  /** The seat that it was dealt to; null once all of it was seen or dealt again. */
  readonly dealtTo: number | null;
  /** The cards that it has gained, less those that it has lost. */
  growth: number;
}

type EventOf<Kind extends LastCardEvent['kind']> = Extract<LastCardEvent, { kind: Kind }>;

const NUMBERS = CardSet.where((card) => card.isNumber);

function setOf(cards: CardBits): CardSet {
  const set = new CardSet();
  set.add(cards);
  return set;
}

function isWithin(some: CardBits, others: CardBits): boolean {
  const rest = setOf(some);
  rest.delete(others);
  return rest.isEmpty;
}

const unknownCards = (count: number): CardSet[] => range(count).map(() => setOf(ANY_CARD.cards));
const knownCards = (codes: readonly CardCode[]): CardSet[] => codes.map((code) => setOf(cardOf(code)));
const handWith = (cards: CardSet[], dealtTo: number | null = null): HandFacts => ({ cards, dealtTo, growth: 0 });

function ruleOut(cards: readonly CardSet[], kinds: CardBits): void {
  for (const card of cards) card.delete(kinds);
}

/** Removes a card that is one of `kinds`. If it was really another of them, that one stands for the removed one. */
function removeOne(cards: CardSet[], kinds: CardBits): void {
  const candidates = cards.filter((card) => card.has(kinds));
  if (candidates.length === 0) return;
  const removed = candidates.reduce((narrowest, card) => (isWithin(card, narrowest) ? card : narrowest));
  for (const card of candidates) card.add(removed);
  cards.splice(cards.indexOf(removed), 1);
}

/** The cards that went with a Discard All. Their event follows the play and any call. */
function discardsAfter(events: readonly LastCardEvent[], play: number): readonly CardCode[] {
  const event = events[events[play + 1]?.kind === 'called' ? play + 2 : play + 1];
  return event?.kind === 'discarded' ? event.cards : [];
}

class Tracker {
  hands: HandFacts[];
  readonly #tables: RuleTables;
  /** After the last event. */
  readonly #phase: Phase;
  readonly #seatsOut: number[] = [];
  #match: Match = ANY_CARD;
  #isPenalty = false;
  /** For a challenge: the colour in force before the last play, and the cards taken for a missed call since. */
  #lastPlay: { colour: Colour | null; caught: number } = { colour: null, caught: 0 };

  constructor({ options, phase }: LastCardView, sizes: readonly number[], events: readonly LastCardEvent[]) {
    this.#tables = tablesFor(options);
    this.#phase = phase;
    this.hands = sizes.map((size, seat) => handWith(unknownCards(size), seat));
    for (const index of events.keys()) this.#note(events, index);
  }

  #note(events: readonly LastCardEvent[], index: number): void {
    const [previous, event, next] = [events[index - 1], at(events, index), events[index + 1]];
    switch (event.kind) {
      case 'opened':
        this.#noteTop(cardOf(event.card), null);
        break;
      case 'named':
        this.#match = matchOfColour(event.colour);
        break;
      case 'played': {
        const wasJustDrawn = previous?.kind === 'drew' && previous.cause === 'turn' && previous.seat === event.seat;
        this.#notePlay(event, wasJustDrawn, discardsAfter(events, index));
        break;
      }
      case 'threatened':
        this.#isPenalty = true;
        break;
      case 'drew':
        this.#noteDraw(event, next ? !(next.kind === 'played' && next.seat === event.seat) : this.#phase !== 'drawn');
        break;
      case 'turned-up':
        this.#add(event.seat, knownCards(event.cards));
        break;
      case 'challenged':
        this.#noteChallenge(event);
        break;
      case 'swapped':
        this.#moveHands((to) => (to === event.seat ? event.target : to === event.target ? event.seat : to));
        break;
      case 'rotated': {
        const seats = range(this.hands.length).filter((seat) => !this.#seatsOut.includes(seat));
        const giver = (to: number): number => at(seats, wrap(seats.indexOf(to) - event.direction, seats.length));
        this.#moveHands((to) => (seats.includes(to) ? giver(to) : to));
        break;
      }
      case 'gave':
        this.hands[event.target] = handWith(knownCards(event.cards));
        break;
      case 'shuffled':
        this.hands = event.counts.map((count) => handWith(unknownCards(count)));
        break;
      case 'finished':
      case 'knocked-out':
        this.#seatsOut.push(event.seat);
        this.hands[event.seat] = handWith([]);
        break;
    }
  }

  #add(seat: number, cards: readonly CardSet[]): void {
    const hand = at(this.hands, seat);
    hand.cards.push(...cards);
    hand.growth += cards.length;
  }

  #moveHands(from: (to: number) => number): void {
    this.hands = this.hands.map((_, to, hands) => at(hands, from(to)));
  }

  #noteTop(card: Card, named: Colour | null): void {
    if (card.colour) this.#match = matchOfCard(card);
    else if (named) this.#match = matchOfColour(named);
    else if (card.colourRule === 'cleared') this.#match = ANY_CARD;
  }

  #notePlay(
    { seat, card: code, colour: named }: EventOf<'played'>,
    wasJustDrawn: boolean,
    discards: readonly CardCode[],
  ): void {
    const [hand, card] = [at(this.hands, seat), cardOf(code)];
    const { isStrict, effect } = this.#tables.behaviour(card);
    const { colour } = this.#match;
    if (wasJustDrawn) hand.cards.pop();
    else removeOne(hand.cards, card);
    for (const other of discards) removeOne(hand.cards, cardOf(other));
    hand.growth -= 1 + discards.length;
    if (isStrict && !this.#isPenalty) ruleOut(hand.cards, cardsOfColour(colour));
    if (effect === 'discardColour') ruleOut(hand.cards, cardsOfColour(card.colour));
    this.#lastPlay = { colour, caught: 0 };
    this.#noteTop(card, named);
  }

  /** The cards that can be played on the pile as it is, whatever else their hand holds. */
  #surelyPlayable(): CardSet {
    const { colour, cards } = this.#match;
    // The events do not show the top card of a `start`.
    if (colour === null) return new CardSet();
    const playable = setOf(cards);
    playable.delete(this.#tables.strictCards);
    if (this.#tables.options.finish !== 'any') playable.setToCommon(playable, NUMBERS);
    return playable;
  }

  #noteDraw({ seat, count, cause }: EventOf<'drew'>, keptAll: boolean): void {
    const { mustPlay, playDrawn } = this.#tables.options;
    const drawn = unknownCards(count);
    if (cause === 'turn') {
      const playable = this.#surelyPlayable();
      ruleOut(playDrawn === 'must' && keptAll ? drawn : drawn.slice(0, -1), playable);
      playable.setToCommon(playable, COLOURED_CARDS);
      if (mustPlay) ruleOut(at(this.hands, seat).cards, playable);
    }
    this.#add(seat, drawn);
    if (cause === 'caught') this.#lastPlay.caught += count;
    else this.#isPenalty = false;
  }

  #noteChallenge({ target, bluff, hand: shown }: EventOf<'challenged'>): void {
    const { colour, caught } = this.#lastPlay;
    const { cards } = at(this.hands, target);
    const later = cards.splice(Math.max(0, cards.length - caught));
    const ofColour = cardsOfColour(colour);
    if (shown) this.hands[target] = handWith(knownCards(shown));
    else if (!bluff) ruleOut(cards, ofColour);
    else if (colour && !cards.some((card) => isWithin(card, ofColour))) {
      removeOne(cards, ofColour);
      cards.push(setOf(ofColour));
    }
    at(this.hands, target).cards.push(...later);
  }
}

/** For each card of each hand, oldest first, the kinds that it could be. The events are a whole round's, or none. */
export function possibleCards(view: LastCardView, events: readonly LastCardEvent[]): CardSet[][] {
  const { options, counts } = view;
  const sizes = counts.map(() => options.handSize);
  let { hands } = new Tracker(view, sizes, events);
  // The hands of a `start` have other sizes, which follow from how each has grown.
  for (const [seat, { dealtTo, growth }] of hands.entries()) {
    if (dealtTo !== null) sizes[dealtTo] = Math.max(0, numberAt(counts, seat) - growth);
  }
  if (sizes.some((size) => size !== options.handSize)) ({ hands } = new Tracker(view, sizes, events));
  return hands.map(({ cards }, seat) => (cards.length === counts[seat] ? cards : unknownCards(numberAt(counts, seat))));
}
