import { type Card, codesOf } from './cards.ts';
import type { DrawCause, Events } from './events.ts';
import { isPlayable } from './playable.ts';
import { handOf, type State } from './state.ts';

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
  state.drawPile = state.chance.shuffle(state.discard.splice(0, underTop));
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
