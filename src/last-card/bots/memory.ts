import { at, numberAt, range, wrap } from '../../engine/lists.ts';
import { type Card, cardOf, DECKS, DRAW_FOUR } from '../cards.ts';
import type { LastCardEvent } from '../events.ts';
import type { LastCardOptions } from '../options.ts';
import type { LastCardView } from '../view.ts';
import { colourOf, colourTrait, count, faceOf, faceTrait, TRAITS, traitCounts, WILD_TRAIT } from './traits.ts';

/** What has been learnt about one hand. It follows the hand when that changes seats. */
export interface Reading {
  size: number;
  /** For each trait, how many of the newest cards may have it. A player who draws is taken to hold nothing that fits. */
  readonly room: number[];
  /** Cards that were seen in it, in a challenge or a swap. */
  known: readonly Card[];
}

/** One seat's recollection of the round, made from the events that it saw. */
export interface Memory {
  readonly seat: number;
  readonly options: LastCardOptions;
  hands: Reading[];
  /** For each trait, the cards that are not on the discard pile. */
  live: number[];
  /** The traits to match, and whether a penalty is to be answered instead. */
  colour: number;
  face: number;
  isPenalty: boolean;
  /** The seat whose draw was the last thing to happen. */
  drawer: number | null;
  /** How many cards of the last Draw 4's player might have had the colour in force. */
  suspects: number;
  bluffers: readonly number[];
}

const UNLIMITED = 999.5;
const UNREAD = range(TRAITS).map(() => UNLIMITED);
const IN_DECK = { simple: traitCounts(DECKS.simple), full: traitCounts(DECKS.full) };

export function recall(view: LastCardView, events: readonly LastCardEvent[]): Memory {
  const { options } = view;
  const memory: Memory = {
    seat: view.seat as number,
    options,
    hands: view.counts.map(() => ({ size: options.handSize, room: UNREAD.slice(), known: [] })),
    live: IN_DECK[options.deck].slice(),
    colour: WILD_TRAIT,
    face: WILD_TRAIT,
    isPenalty: false,
    drawer: null,
    suspects: UNLIMITED,
    bluffers: [],
  };
  for (const event of events) observe(memory, event);

  // A game that began from a given position has a past that no event tells of.
  for (const [seat, hand] of memory.hands.entries()) hand.size = numberAt(view.counts, seat);
  memory.live = IN_DECK[options.deck].slice();
  for (const code of view.discard) count(memory.live, cardOf(code), -1);
  memory.colour = colourTrait(view.colour);
  memory.face = faceTrait(view.face);
  return memory;
}

export function readingOf(memory: Memory, seat: number): Reading {
  return memory.hands[seat] as Reading;
}

export function cloneMemory(memory: Memory): Memory {
  const hands = memory.hands.map(({ size, room, known }) => ({ size, room: room.slice(), known }));
  return { ...memory, hands, live: memory.live.slice() };
}

export function observe(memory: Memory, event: LastCardEvent): void {
  switch (event.kind) {
    case 'played':
      notePlay(memory, event.seat, cardOf(event.card));
      if (event.colour) noteMatch(memory, colourTrait(event.colour), WILD_TRAIT);
      break;
    case 'drew':
      noteDraw(memory, event.seat, event.count, event.cause === 'turn');
      if (event.cause !== 'caught') memory.isPenalty = false;
      break;
    case 'passed':
      noteNothingFits(memory, readingOf(memory, event.seat), 0);
      memory.drawer = null;
      break;
    case 'threatened':
      memory.isPenalty = true;
      break;
    case 'opened':
      noteLanding(memory, cardOf(event.card));
      break;
    case 'named':
      noteMatch(memory, colourTrait(event.colour), WILD_TRAIT);
      break;
    case 'reshuffled':
      memory.live = IN_DECK[memory.options.deck].slice();
      break;
    case 'challenged':
      if (event.bluff) noteBluff(memory, event.target);
      if (event.hand && event.seat === memory.seat) readingOf(memory, event.target).known = event.hand.map(cardOf);
      break;
    case 'gave':
      if (event.seat === memory.seat) readingOf(memory, event.target).known = event.cards.map(cardOf);
      break;
    case 'swapped': {
      const { seat, target } = event;
      moveHands(memory, (to) => (to === seat ? target : to === target ? seat : to));
      break;
    }
    case 'rotated':
      moveHands(memory, (to) => wrap(to - event.direction, memory.hands.length));
      break;
  }
}

function notePlay(memory: Memory, seat: number, card: Card): void {
  const hand = readingOf(memory, seat);
  const { room, known } = hand;
  const wasJustDrawn = memory.drawer === seat && memory.options.playDrawn !== 'never';
  const among = wasJustDrawn ? 1 : Math.min(hand.size, numberAt(room, colourOf(card)), numberAt(room, faceOf(card)));
  // A card that was held back shows that this player's draws prove nothing.
  if (among <= 0) room.fill(UNLIMITED);
  else
    for (let trait = 0; trait < TRAITS; trait++)
      room[trait] = numberAt(room, trait) - share(numberAt(room, trait), among);
  hand.size--;
  if (known.length > 0 && known.includes(card)) hand.known = known.toSpliced(known.indexOf(card), 1);

  const { drawFour } = memory.options;
  if (card === DRAW_FOUR && !memory.isPenalty && (drawFour === 'challenge' || drawFour === 'strict')) {
    memory.suspects = Math.min(hand.size, numberAt(room, memory.colour));
    room[memory.colour] = 0;
  }
  noteLanding(memory, card);
  memory.drawer = null;
}

/** The chance that a card from the newest `among` is also one of the newest `room`. */
function share(room: number, among: number): number {
  return Math.min(1, room, room / among);
}

function noteLanding(memory: Memory, card: Card): void {
  count(memory.live, card, -1);
  if (card.colour) noteMatch(memory, colourOf(card), faceOf(card));
}

function noteMatch(memory: Memory, colour: number, face: number): void {
  memory.colour = colour;
  memory.face = face;
}

function noteDraw(memory: Memory, seat: number, cards: number, byChoice: boolean): void {
  const hand = readingOf(memory, seat);
  hand.size += cards;
  for (let trait = 0; trait < TRAITS; trait++) hand.room[trait] = numberAt(hand.room, trait) + cards;
  if (byChoice) noteNothingFits(memory, hand, Math.min(1, cards));
  memory.drawer = byChoice ? seat : null;
}

function noteNothingFits({ colour, face }: Memory, { room }: Reading, butNewest: number): void {
  room[colour] = butNewest;
  room[face] = butNewest;
  room[WILD_TRAIT] = butNewest;
}

function noteBluff(memory: Memory, seat: number): void {
  readingOf(memory, seat).room.fill(UNLIMITED);
  memory.bluffers = [...memory.bluffers, seat];
}

function moveHands(memory: Memory, from: (to: number) => number): void {
  const { hands } = memory;
  memory.hands = range(hands.length).map((to) => at(hands, from(to)));
}
