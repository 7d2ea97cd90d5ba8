import { type Card, codesOf } from './cards.ts';
import type { Events } from './events.ts';
import { takeCards } from './piles.ts';
import { holdsColour } from './playable.ts';
import { type Challengeable, type State, seatAfter } from './state.ts';

const FAILED_CHALLENGE_EXTRA = 2;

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

/** Returns how many cards there were to take; the rest of the penalty lapses. */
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
