// What the cards' effects do. Each runs with its card on the pile and the turn passed to the next seat.

import { range } from '../../../core/arrays.ts';
import { codesOf, type EffectName } from './cards.ts';
import type { Events } from './events.ts';
import { Hand } from './hand.ts';
import type { Play } from './moves.ts';
import { handOf, isInRound, type State, seatAfter } from './state.ts';

type Effect = (state: State, play: Play, events: Events) => void;

export const EFFECTS: Readonly<Record<EffectName, Effect>> = {
  skip: (state, _play, events) => skip(state, events),
  again,
  // `playCard` has moved the cards already, since they go beneath this one and count towards going out.
  discardColour: () => {},
  swap: swapHands,
  rotate: rotateHands,
  shuffle: shuffleHands,
  roulette,
};

export function reverse(state: State, events: Events): void {
  state.direction = state.direction === 1 ? -1 : 1;
  events?.push({ kind: 'reversed' });
}

export function skip(state: State, events: Events): void {
  events?.push({ kind: 'skipped', seat: state.turn });
  state.turn = seatAfter(state, state.turn);
}

function again(state: State, { seat }: Play, events: Events): void {
  if (!isInRound(state, seat)) return;
  state.turn = seat;
  events?.push({ kind: 'again', seat });
}

function roulette(state: State, _play: Play, events: Events): void {
  state.phase = 'roulette';
  events?.push({ kind: 'roulette', seat: state.turn });
}

function seatsHoldingCards(state: State): number[] {
  return range(state.options.players).filter((seat) => isInRound(state, seat));
}

function swapHands(state: State, { seat, swap }: Play, events: Events): void {
  const target = swap as number;
  const given = handOf(state, seat);
  const taken = handOf(state, target);
  state.hands[seat] = taken;
  state.hands[target] = given;
  events?.push(
    { kind: 'swapped', seat, target },
    { kind: 'gave', seat, target, cards: codesOf(given.toArray()) },
    { kind: 'gave', seat: target, target: seat, cards: codesOf(taken.toArray()) },
  );
}

function rotateHands(state: State, _play: Play, events: Events): void {
  const before = state.hands.slice();
  events?.push({ kind: 'rotated', direction: state.direction });
  for (const seat of seatsHoldingCards(state)) {
    const [hand, target] = [before[seat] as Hand, seatAfter(state, seat)];
    state.hands[target] = hand;
    events?.push({ kind: 'gave', seat, target, cards: codesOf(hand.toArray()) });
  }
}

/** The order in which the cards are gathered, by seat and then by rank, is part of the record format. */
function shuffleHands(state: State, { seat }: Play, events: Events): void {
  const cards = state.rng.shuffle(state.hands.flatMap((hand) => hand.toArray()));
  const hands = state.hands.map(() => new Hand());
  let receiver = seat;
  for (const card of cards) {
    receiver = seatAfter(state, receiver);
    hands[receiver]?.add(card);
  }
  state.hands = hands;
  events?.push({ kind: 'shuffled', seat, counts: hands.map(({ size }) => size) });
  for (const holder of events ? seatsHoldingCards(state) : []) {
    events?.push({ kind: 'received', seat: holder, cards: codesOf(handOf(state, holder).toArray()) });
  }
}
