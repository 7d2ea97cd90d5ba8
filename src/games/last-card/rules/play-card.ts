import { type Card, type Colour, codesOf, DRAW_FOUR } from './cards.ts';
import { raisePenalty, takePenalty } from './drawing.ts';
import type { Events } from './events.ts';
import type { Play } from './moves.ts';
import { movesHands, needsCall, skipsNext } from './playable.ts';
import { endRound } from './scoring.ts';
import { handOf, type State, seatAfter, setColour, WILD_BITS } from './state.ts';

export function playCard(state: State, { seat, card, colour, swap, call }: Play, events: Events): void {
  const { options } = state;
  const hand = handOf(state, seat);
  const heldBefore = hand.length;
  const isAnswer = state.pending > 0;
  events?.push({ kind: 'played', seat, card: card.code, colour, jumped: seat !== state.turn });
  if (call) events?.push({ kind: 'called', seat });

  remove(hand, card);
  const mayBeChallenged = card === DRAW_FOUR && options.drawFour === 'challenge' && !isAnswer;
  state.challengeable = mayBeChallenged ? { seat, colourBefore: state.colour, hand: hand.slice() } : null;
  state.exposed = !call && needsCall(options, card, heldBefore) ? seat : null;
  state.phase = 'playing';
  state.drawn = null;
  state.emptyDraws = 0;
  discardCard(state, card, colour);
  raisePenalty(state, card);
  if (card.face === 'rev') reverse(state, events);
  state.turn = seatAfter(state, seat);

  if (hand.length === 0) goOut(state, seat, events);
  else if (state.pending > 0) events?.push({ kind: 'threatened', seat: state.turn, pending: state.pending });
  else if (skipsNext(options, card)) skip(state, events);
  else if (swap !== null) swapHands(state, seat, swap, events);
  else if (movesHands(options, card, heldBefore)) rotateHands(state, events);
}

/** Swap-remove: a hand is unordered. */
function remove(hand: Card[], card: Card): void {
  const last = hand.pop() as Card;
  for (let index = 0; index < hand.length; index++) {
    if (hand[index] === card) {
      hand[index] = last;
      return;
    }
  }
}

/** Puts a card on the discard pile. A plain Draw 4 leaves the colour and face to match unchanged. */
export function discardCard(state: State, card: Card, named: Colour | null): void {
  state.discard.push(card);
  state.topAllowsJumpIn = card.colour !== null;
  if (card.colour !== null) {
    state.colour = card.colour;
    state.face = card.face;
    state.matchMask = card.matchBits | WILD_BITS;
  } else if (named !== null) {
    setColour(state, named);
  }
}

export function reverse(state: State, events: Events): void {
  state.direction = state.direction === 1 ? -1 : 1;
  events?.push({ kind: 'reversed' });
}

export function skip(state: State, events: Events): void {
  events?.push({ kind: 'skipped', seat: state.turn });
  state.turn = seatAfter(state, state.turn);
}

function goOut(state: State, seat: number, events: Events): void {
  if (state.pending > 0) takePenalty(state, state.turn, events);
  endRound(state, 'out', [seat], events);
}

function swapHands(state: State, seat: number, target: number, events: Events): void {
  const given = handOf(state, seat);
  const taken = handOf(state, target);
  state.hands[seat] = taken;
  state.hands[target] = given;
  events?.push(
    { kind: 'swapped', seat, target },
    { kind: 'gave', seat, target, cards: codesOf(given) },
    { kind: 'gave', seat: target, target: seat, cards: codesOf(taken) },
  );
}

function rotateHands(state: State, events: Events): void {
  events?.push({ kind: 'rotated', direction: state.direction });
  for (const [seat, hand] of state.hands.slice().entries()) {
    const target = seatAfter(state, seat);
    state.hands[target] = hand;
    events?.push({ kind: 'gave', seat, target, cards: codesOf(hand) });
  }
}
