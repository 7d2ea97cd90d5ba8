// What a round's events prove about the draw pile.

import type { CardCode } from '../rules/cards.ts';
import type { LastCardEvent } from '../rules/events.ts';

/** A card that was taken from the pile, or null where it was not seen. */
type Taken = CardCode | null;

function takenIn(event: LastCardEvent): readonly Taken[] {
  if (event.kind === 'turned-up') return event.cards;
  return event.kind === 'drew' ? (event.cards ?? new Array<Taken>(event.count).fill(null)) : [];
}

/**
 * The cards that the pile can hold after a reshuffle: the discards that it was made of, less those seen to leave it.
 * Null before any reshuffle, and where the discards of a `start` went into it, since the events do not show those.
 */
export function reshuffledCards(events: readonly LastCardEvent[], drawCount: number): CardCode[] | null {
  let discard: CardCode[] = [];
  let isDiscardKnown = false;
  let isTopKnown = false;
  let pile: CardCode[] | null = null;
  let taken: Taken[] = [];
  for (const event of events) {
    if (event.kind === 'opened') isDiscardKnown = true;
    if (event.kind === 'opened' || event.kind === 'played') {
      discard.push(event.card);
      isTopKnown = true;
    } else if (event.kind === 'discarded' || event.kind === 'knocked-out') discard.unshift(...event.cards);
    else if (event.kind === 'reshuffled') {
      pile = isDiscardKnown ? discard.slice(0, -1) : null;
      discard = isTopKnown ? discard.slice(-1) : [];
      isDiscardKnown = isTopKnown;
      taken = [];
    } else taken.push(...takenIn(event));
  }
  if (!pile || pile.length < drawCount) return null;
  // The draw that caused the reshuffle began with the last cards of the pile before.
  for (const code of taken.slice(Math.max(0, taken.length - (pile.length - drawCount)))) {
    if (code !== null && pile.includes(code)) pile.splice(pile.indexOf(code), 1);
  }
  return pile;
}

/** How many cards at the bottom of the pile were put there because they could not open. */
export function buriedCount(events: readonly LastCardEvent[]): number {
  return events.some(({ kind }) => kind === 'reshuffled') ? 0 : events.filter(({ kind }) => kind === 'buried').length;
}
