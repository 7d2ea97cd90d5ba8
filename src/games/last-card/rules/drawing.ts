// Every way in which a seat comes to take cards: a draw, a penalty, a challenge and a Roulette.

import { type Card, type CardCode, type Colour, challengeCost, codesOf } from './cards.ts';
import type { DrawCause, Events } from './events.ts';
import { cardsOfColour, Hand } from './hand.ts';
import { isPlayable } from './playable.ts';
import { type Challengeable, handOf, type State, seatAfter } from './state.ts';

/** A reshuffle that makes a pile no larger than this counts towards a stalled round. */
const SMALL_PILE = 2;

/** Moves the top of the draw pile into a hand. Null where there is no card to take, or the hand is at its limit. */
function takeCard(state: State, hand: Hand, events: Events): Card | null {
  if (hand.size === state.options.handLimit) return null;
  if (state.drawPile.length === 0) reshuffle(state, events);
  const card = state.drawPile.pop() ?? null;
  if (card) hand.add(card);
  return card;
}

function reshuffle(state: State, events: Events): void {
  const underTop = state.discard.length - 1;
  if (state.options.emptyPile === 'end' || underTop === 0) return;
  state.drawPile = state.rng.shuffle(state.discard.splice(0, underTop));
  state.smallReshuffles = underTop <= SMALL_PILE ? state.smallReshuffles + 1 : 0;
  events?.push({ kind: 'reshuffled' });
}

/** A hand at the limit goes under the discard pile, in order of rank. */
function knockOutAtLimit(state: State, seat: number, events: Events): void {
  const hand = handOf(state, seat);
  if (hand.size !== state.options.handLimit) return;
  const cards = hand.toArray();
  const place = state.options.players - state.knockedOut.length;
  state.discard.unshift(...cards);
  state.hands[seat] = new Hand();
  state.knockedOut = [...state.knockedOut, seat];
  events?.push({ kind: 'knocked-out', seat, place, cards: codesOf(cards) });
}

/** Takes up to `most` cards, and with `untilPlayable` stops at one that is playable. Returns the last, if any. */
export function takeCards(
  state: State,
  seat: number,
  most: number,
  cause: DrawCause,
  events: Events,
  untilPlayable = false,
): Card | null {
  const hand = handOf(state, seat);
  const cards: CardCode[] | undefined = events && [];
  let last: Card | null = null;
  for (let count = 0; count < most; count++) {
    const card = takeCard(state, hand, events);
    if (!card) break;
    last = card;
    cards?.push(card.code);
    if (untilPlayable && isPlayable(state, card, hand)) break;
  }
  if (cards) events?.push({ kind: 'drew', seat, count: cards.length, cause, cards });
  knockOutAtLimit(state, seat, events);
  return last;
}

/** Takes cards face up until one has the colour. */
export function takeUntilColour(state: State, seat: number, colour: Colour, events: Events): void {
  const hand = handOf(state, seat);
  const cards: Card[] = [];
  for (let card = takeCard(state, hand, events); card; card = takeCard(state, hand, events)) {
    cards.push(card);
    if (card.colour === colour) break;
  }
  events?.push({ kind: 'turned-up', seat, colour, cards: codesOf(cards) });
  knockOutAtLimit(state, seat, events);
}

export function raisePenalty(state: State, card: Card): void {
  if (card.penalty === 0) return;
  state.pending += card.penalty;
  state.penaltyCard = card;
}

export function clearPenalty(state: State): void {
  state.pending = 0;
  state.penaltyCard = null;
  state.challengeable = null;
}

/** Returns the last card taken, if any. What cannot be taken lapses. */
export function takePenalty(state: State, seat: number, events: Events): Card | null {
  const last = takeCards(state, seat, state.pending, 'penalty', events);
  clearPenalty(state);
  return last;
}

export function challenge(state: State, seat: number, events: Events): void {
  const { seat: target, colourBefore, hand } = state.challengeable as Challengeable;
  const bluff = hand.has(cardsOfColour(colourBefore));
  events?.push({ kind: 'challenged', seat, target, bluff, hand: codesOf(hand.toArray()) });
  if (bluff) {
    takeCards(state, target, challengeCost(true), 'challenge', events);
  } else {
    takeCards(state, seat, challengeCost(false), 'challenge', events);
    state.turn = seatAfter(state, seat);
  }
  clearPenalty(state);
  state.exposed = null;
}
