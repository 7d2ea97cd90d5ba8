import { at, maxBy, numberAt, range, wrap } from '../../../core/arrays.ts';
import { type Card, COLOURS, type Colour, cardOf, DECKS } from '../rules/cards.ts';
import type { LastCardEvent } from '../rules/events.ts';
import { cardsOfColour, Hand } from '../rules/hand.ts';
import type { LastCardOptions } from '../rules/options.ts';
import { type RuleTables, tablesFor } from '../rules/rule-tables.ts';
import type { LastCardView } from '../rules/view.ts';
import { addTraits, colourOf, colourTrait, faceOf, faceTrait, TRAIT_COUNT, traitCounts, WILD_TRAIT } from './traits.ts';

/** What has been inferred about one hand. It moves with the hand in a swap or a rotation. */
export interface HandBelief {
  size: number;
  /** For each trait, only this many of the newest cards may have it. Assumes that a player who draws cannot play. */
  maxHeld: number[];
  /** The traits that have a limit, as bits, so that an update need not visit the others. */
  limited: number;
  /** Cards that were seen in it: in a challenge, a swap or a Roulette. */
  known: readonly Card[];
}

/** One seat's belief about the hidden cards, inferred from the events that it saw in this round. */
export interface Belief {
  readonly seat: number;
  readonly options: LastCardOptions;
  readonly tables: RuleTables;
  hands: HandBelief[];
  seatsOut: readonly number[];
  /** For each trait, the cards that are not on the discard pile. */
  undiscarded: number[];
  /** The traits to match, and whether a penalty is to be answered instead. */
  colour: number;
  face: number;
  isPenalty: boolean;
  /** The seat that drew by choice, if that was the latest move. */
  drawer: number | null;
  /** How many cards of the last Draw 4's player might have had the colour in force. */
  suspectCards: number;
  bluffers: readonly number[];
}

const UNLIMITED = 999.5;
/** Shared by every hand that has no limit, and never changed. */
const NO_LIMITS = range(TRAIT_COUNT).map(() => UNLIMITED);
const IN_DECK = {
  simple: traitCounts(DECKS.simple),
  full: traitCounts(DECKS.full),
  modern: traitCounts(DECKS.modern),
  ruthless: traitCounts(DECKS.ruthless),
};

function unknownHand(size: number): HandBelief {
  return { size, maxHeld: NO_LIMITS, limited: 0, known: [] };
}

/** The belief before a round's first event. */
export function initialBelief(view: LastCardView): Belief {
  const { options } = view;
  return {
    seat: view.seat as number,
    options,
    tables: tablesFor(options),
    hands: view.counts.map(() => unknownHand(options.handSize)),
    seatsOut: [],
    undiscarded: IN_DECK[options.deck].slice(),
    colour: WILD_TRAIT,
    face: WILD_TRAIT,
    isPenalty: false,
    drawer: null,
    suspectCards: UNLIMITED,
    bluffers: [],
  };
}

export function inferBelief(view: LastCardView, events: readonly LastCardEvent[]): Belief {
  const belief = initialBelief(view);
  for (const event of events) updateBelief(belief, event);

  // Take the public facts from the view: the events do not cover a record's `start` position.
  for (const [seat, hand] of belief.hands.entries()) hand.size = numberAt(view.counts, seat);
  belief.undiscarded = IN_DECK[view.options.deck].slice();
  for (const code of view.discard) addTraits(belief.undiscarded, cardOf(code), -1);
  belief.seatsOut = [...view.finished, ...view.knockedOut];
  belief.colour = colourTrait(view.colour);
  belief.face = faceTrait(view.face);
  return belief;
}

export function handBelief(belief: Belief, seat: number): HandBelief {
  return belief.hands[seat] as HandBelief;
}

/** Whether the player of the challengeable Draw 4 is known to hold the colour that was in force. */
export function knowsOfBluff({ challengeable }: LastCardView, belief: Belief): boolean {
  return (
    challengeable !== null &&
    Hand.of(handBelief(belief, challengeable.seat).known).has(cardsOfColour(challengeable.colourBefore))
  );
}

/** The colour of which most cards are neither discarded nor known to be in a hand. */
export function likeliestColour(belief: Belief, ownCards: readonly Card[]): Colour {
  const seen = traitCounts(belief.hands.flatMap(({ known }, seat) => (seat === belief.seat ? ownCards : known)));
  return maxBy(
    COLOURS,
    (colour) => numberAt(belief.undiscarded, colourTrait(colour)) - numberAt(seen, colourTrait(colour)),
  );
}

export function cloneBelief(belief: Belief): Belief {
  // Every field is written out: a spread is several times slower, and gives another hidden class.
  return {
    seat: belief.seat,
    options: belief.options,
    tables: belief.tables,
    hands: belief.hands.map(({ size, maxHeld, limited, known }) => ({
      size,
      maxHeld: limited === 0 ? NO_LIMITS : maxHeld.slice(),
      limited,
      known,
    })),
    seatsOut: belief.seatsOut,
    undiscarded: belief.undiscarded.slice(),
    colour: belief.colour,
    face: belief.face,
    isPenalty: belief.isPenalty,
    drawer: belief.drawer,
    suspectCards: belief.suspectCards,
    bluffers: belief.bluffers,
  };
}

export function updateBelief(belief: Belief, event: LastCardEvent): void {
  switch (event.kind) {
    case 'played':
      notePlay(belief, event.seat, cardOf(event.card), event.colour);
      break;
    case 'drew':
      noteDraw(belief, event.seat, event.count, event.cause === 'turn');
      if (event.cause !== 'caught') belief.isPenalty = false;
      break;
    case 'passed':
      noteNothingPlayable(belief, handBelief(belief, event.seat), 0);
      belief.drawer = null;
      break;
    case 'threatened':
      belief.isPenalty = true;
      break;
    case 'opened':
      noteDiscard(belief, cardOf(event.card));
      break;
    case 'named':
      noteMatch(belief, colourTrait(event.colour), WILD_TRAIT);
      break;
    case 'reshuffled':
      belief.undiscarded = IN_DECK[belief.options.deck].slice();
      break;
    case 'challenged':
      if (event.bluff) noteBluff(belief, event.target);
      if (event.hand && event.seat === belief.seat) handBelief(belief, event.target).known = event.hand.map(cardOf);
      break;
    case 'gave':
      if (event.seat === belief.seat) handBelief(belief, event.target).known = event.cards.map(cardOf);
      break;
    case 'swapped': {
      const { seat, target } = event;
      moveHands(belief, (to) => (to === seat ? target : to === target ? seat : to));
      break;
    }
    case 'rotated': {
      const seats = range(belief.hands.length).filter((seat) => !belief.seatsOut.includes(seat));
      const giver = (to: number): number => at(seats, wrap(seats.indexOf(to) - event.direction, seats.length));
      moveHands(belief, (to) => (seats.includes(to) ? giver(to) : to));
      break;
    }
    case 'shuffled':
      belief.hands = event.counts.map(unknownHand);
      break;
    case 'discarded':
      for (const card of event.cards.map(cardOf)) {
        removeCard(handBelief(belief, event.seat), card);
        addTraits(belief.undiscarded, card, -1);
      }
      break;
    case 'turned-up': {
      const hand = handBelief(belief, event.seat);
      hand.size += event.cards.length;
      hand.known = [...hand.known, ...event.cards.map(cardOf)];
      break;
    }
    case 'knocked-out':
      for (const code of event.cards) addTraits(belief.undiscarded, cardOf(code), -1);
      noteLeaving(belief, event.seat);
      break;
    case 'finished':
      noteLeaving(belief, event.seat);
      break;
  }
}

export function notePlay(belief: Belief, seat: number, card: Card, named: Colour | null): void {
  const hand = handBelief(belief, seat);
  const { maxHeld, size } = hand;
  // The limits are about the cards that are not known.
  if (!removeCard(hand, card) && hand.limited !== 0) {
    const wasJustDrawn = belief.drawer === seat && belief.options.playDrawn !== 'never';
    const recent = wasJustDrawn
      ? 1
      : Math.min(size, maxHeld[colourOf(card)] as number, maxHeld[faceOf(card)] as number);
    // The play contradicts the belief: this player drew while able to play.
    if (recent <= 0) clearLimits(hand);
    for (let rest = hand.limited; rest !== 0; rest &= rest - 1) {
      const trait = lowestBit(rest);
      (maxHeld[trait] as number) -= overlap(maxHeld[trait] as number, recent);
    }
  }

  const { isChallengeable, isStrict, effect } = belief.tables.behaviour(card);
  if ((isChallengeable || isStrict) && !belief.isPenalty) {
    belief.suspectCards = Math.min(hand.size, hand.maxHeld[belief.colour] as number);
    setLimit(hand, belief.colour, 0);
  }
  if (effect === 'discardColour') setLimit(hand, colourOf(card), 0);
  noteDiscard(belief, card);
  if (named || card.colourRule === 'cleared') noteMatch(belief, colourTrait(named), WILD_TRAIT);
  belief.drawer = null;
}

/** Returns whether the card was known to be in the hand. */
function removeCard(hand: HandBelief, card: Card): boolean {
  const index = hand.known.length === 0 ? -1 : hand.known.indexOf(card);
  hand.size--;
  if (index >= 0) hand.known = hand.known.toSpliced(index, 1);
  return index >= 0;
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

function setLimit(hand: HandBelief, trait: number, limit: number): void {
  if (hand.limited === 0) hand.maxHeld = NO_LIMITS.slice();
  hand.maxHeld[trait] = limit;
  hand.limited |= 1 << trait;
}

function clearLimits(hand: HandBelief): void {
  hand.maxHeld = NO_LIMITS;
  hand.limited = 0;
}

function noteLeaving(belief: Belief, seat: number): void {
  belief.hands[seat] = unknownHand(0);
  belief.seatsOut = [...belief.seatsOut, seat];
}

/** The probability that a card from the newest `recent` is also one of the newest `maxHeld`. */
function overlap(maxHeld: number, recent: number): number {
  return Math.min(1, maxHeld, maxHeld / recent);
}

function noteDiscard(belief: Belief, card: Card): void {
  addTraits(belief.undiscarded, card, -1);
  if (card.colour) noteMatch(belief, colourOf(card), faceOf(card));
}

function noteMatch(belief: Belief, colour: number, face: number): void {
  belief.colour = colour;
  belief.face = face;
}

function noteDraw(belief: Belief, seat: number, cards: number, byChoice: boolean): void {
  const hand = handBelief(belief, seat);
  hand.size += cards;
  for (let rest = hand.limited; rest !== 0; rest &= rest - 1) (hand.maxHeld[lowestBit(rest)] as number) += cards;
  if (byChoice) noteNothingPlayable(belief, hand, Math.min(1, cards));
  belief.drawer = byChoice ? seat : null;
}

function noteNothingPlayable({ colour, face }: Belief, hand: HandBelief, exceptNewest: number): void {
  setLimit(hand, colour, exceptNewest);
  setLimit(hand, face, exceptNewest);
  setLimit(hand, WILD_TRAIT, exceptNewest);
}

function noteBluff(belief: Belief, seat: number): void {
  clearLimits(handBelief(belief, seat));
  belief.bluffers = [...belief.bluffers, seat];
}

function moveHands(belief: Belief, from: (to: number) => number): void {
  const { hands } = belief;
  belief.hands = range(hands.length).map((to) => at(hands, from(to)));
}
