import { at, numberAt, range, wrap } from '../../../core/arrays.ts';
import { type Card, cardOf, DECKS } from '../rules/cards.ts';
import type { LastCardEvent } from '../rules/events.ts';
import { cardsOfColour, Hand } from '../rules/hand.ts';
import type { LastCardOptions } from '../rules/options.ts';
import type { LastCardView } from '../rules/view.ts';
import { addTraits, colourOf, colourTrait, faceOf, faceTrait, TRAIT_COUNT, traitCounts, WILD_TRAIT } from './traits.ts';

/** What has been inferred about one hand. It moves with the hand in a swap or a rotation. */
export interface HandBelief {
  size: number;
  /** For each trait, only this many of the newest cards may have it. Assumes that a player who draws cannot play. */
  readonly maxHeld: number[];
  /** Cards that were seen in it, in a challenge or a swap. */
  known: readonly Card[];
}

/** One seat's belief about the hidden cards, inferred from the events that it saw in this round. */
export interface Belief {
  readonly seat: number;
  readonly options: LastCardOptions;
  hands: HandBelief[];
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
const NO_LIMITS = range(TRAIT_COUNT).map(() => UNLIMITED);
const IN_DECK = {
  simple: traitCounts(DECKS.simple),
  full: traitCounts(DECKS.full),
  modern: traitCounts(DECKS.modern),
  ruthless: traitCounts(DECKS.ruthless),
};

export function inferBelief(view: LastCardView, events: readonly LastCardEvent[]): Belief {
  const { options } = view;
  const belief: Belief = {
    seat: view.seat as number,
    options,
    hands: view.counts.map(() => ({ size: options.handSize, maxHeld: NO_LIMITS.slice(), known: [] })),
    undiscarded: IN_DECK[options.deck].slice(),
    colour: WILD_TRAIT,
    face: WILD_TRAIT,
    isPenalty: false,
    drawer: null,
    suspectCards: UNLIMITED,
    bluffers: [],
  };
  for (const event of events) updateBelief(belief, event);

  // Take the public facts from the view: the events do not cover a record's `start` position.
  for (const [seat, hand] of belief.hands.entries()) hand.size = numberAt(view.counts, seat);
  belief.undiscarded = IN_DECK[options.deck].slice();
  for (const code of view.discard) addTraits(belief.undiscarded, cardOf(code), -1);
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

export function cloneBelief(belief: Belief): Belief {
  const hands = belief.hands.map(({ size, maxHeld, known }) => ({ size, maxHeld: maxHeld.slice(), known }));
  return { ...belief, hands, undiscarded: belief.undiscarded.slice() };
}

export function updateBelief(belief: Belief, event: LastCardEvent): void {
  switch (event.kind) {
    case 'played':
      notePlay(belief, event.seat, cardOf(event.card));
      if (event.colour) noteMatch(belief, colourTrait(event.colour), WILD_TRAIT);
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
    case 'rotated':
      moveHands(belief, (to) => wrap(to - event.direction, belief.hands.length));
      break;
  }
}

function notePlay(belief: Belief, seat: number, card: Card): void {
  const hand = handBelief(belief, seat);
  const { maxHeld, known } = hand;
  const wasJustDrawn = belief.drawer === seat && belief.options.playDrawn !== 'never';
  const recent = wasJustDrawn
    ? 1
    : Math.min(hand.size, numberAt(maxHeld, colourOf(card)), numberAt(maxHeld, faceOf(card)));
  // The play contradicts the belief: this player drew while able to play, so reset the limits.
  if (recent <= 0) maxHeld.fill(UNLIMITED);
  else
    for (let trait = 0; trait < TRAIT_COUNT; trait++)
      maxHeld[trait] = numberAt(maxHeld, trait) - overlap(numberAt(maxHeld, trait), recent);
  hand.size--;
  if (known.length > 0 && known.includes(card)) hand.known = known.toSpliced(known.indexOf(card), 1);

  const { drawFour } = belief.options;
  if (card.colourRule === 'drawFour' && !belief.isPenalty && (drawFour === 'challenge' || drawFour === 'strict')) {
    belief.suspectCards = Math.min(hand.size, numberAt(maxHeld, belief.colour));
    maxHeld[belief.colour] = 0;
  }
  noteDiscard(belief, card);
  belief.drawer = null;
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
  for (let trait = 0; trait < TRAIT_COUNT; trait++) hand.maxHeld[trait] = numberAt(hand.maxHeld, trait) + cards;
  if (byChoice) noteNothingPlayable(belief, hand, Math.min(1, cards));
  belief.drawer = byChoice ? seat : null;
}

function noteNothingPlayable({ colour, face }: Belief, { maxHeld }: HandBelief, exceptNewest: number): void {
  maxHeld[colour] = exceptNewest;
  maxHeld[face] = exceptNewest;
  maxHeld[WILD_TRAIT] = exceptNewest;
}

function noteBluff(belief: Belief, seat: number): void {
  handBelief(belief, seat).maxHeld.fill(UNLIMITED);
  belief.bluffers = [...belief.bluffers, seat];
}

function moveHands(belief: Belief, from: (to: number) => number): void {
  const { hands } = belief;
  belief.hands = range(hands.length).map((to) => at(hands, from(to)));
}
