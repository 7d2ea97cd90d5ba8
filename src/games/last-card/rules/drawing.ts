// Drawing cards: by choice, for a penalty, or after a challenge.

import { type Card, codesOf } from './cards.ts';
import type { DrawCause, Events } from './events.ts';
import { holdsColour, isPlayable } from './playable.ts';
import { type Challengeable, handOf, type State, seatAfter } from './state.ts';

const FAILED_CHALLENGE_EXTRA = 2;

/** Moves the top of the draw pile into a hand, reshuffling first where that is needed and allowed. */
function takeCard(state: State, hand: Card[], events: Events): Card | undefined {
  if (state.drawPile.length === 0) reshuffle(state, events);
  const card = state.drawPile.pop();
  if (card) hand.push(card);
  return card;
}

function reshuffle(state: State, events: Events): void {
  const underTop = state.discard.length - 1;
  if (state.options.emptyPile === 'end' || underTop === 0) return;
  state.drawPile = state.rng.shuffle(state.discard.splice(0, underTop));
  events?.push({ kind: 'reshuffled' });
}

/** Takes `wanted` cards, or as many as there are. Returns how many. */
export function takeCards(state: State, seat: number, wanted: number, cause: DrawCause, events: Events): number {
  const hand = handOf(state, seat);
  let count = 0;
  while (count < wanted && takeCard(state, hand, events)) count++;
  events?.push({ kind: 'drew', seat, count, cause, cards: codesOf(hand.slice(hand.length - count)) });
  return count;
}

/** Takes cards until one is playable or there are none left. Returns how many. */
export function takeUntilPlayable(state: State, seat: number, events: Events): number {
  const hand = handOf(state, seat);
  const before = hand.length;
  let card = takeCard(state, hand, events);
  while (card && !isPlayable(state, card, hand)) card = takeCard(state, hand, events);
  const count = hand.length - before;
  events?.push({ kind: 'drew', seat, count, cause: 'turn', cards: codesOf(hand.slice(before)) });
  return count;
}

/** Adds to the pending penalty if the card is a Draw 2 or a Draw 4. */
export function raisePenalty(state: State, { face }: Card): void {
  if (face !== '+2' && face !== '+4') return;
  state.pending += face === '+2' ? 2 : 4;
  state.penaltyFace = face;
}

export function clearPenalty(state: State): void {
  state.pending = 0;
  state.penaltyFace = null;
  state.challengeable = null;
}

/** Returns how many cards were taken. If the piles run out, the rest of the penalty is dropped. */
export function takePenalty(state: State, seat: number, events: Events): number {
  const count = takeCards(state, seat, state.pending, 'penalty', events);
  clearPenalty(state);
  return count;
}

export function challenge(state: State, seat: number, events: Events): void {
  const { seat: target, colourBefore, hand } = state.challengeable as Challengeable;
  const bluff = holdsColour(hand, colourBefore);
  events?.push({ kind: 'challenged', seat, target, bluff, hand: codesOf(hand) });
  if (bluff) {
    takeCards(state, target, state.pending, 'challenge', events);
  } else {
    takeCards(state, seat, state.pending + FAILED_CHALLENGE_EXTRA, 'challenge', events);
    state.turn = seatAfter(state, seat);
  }
  clearPenalty(state);
  state.exposed = null;
}
