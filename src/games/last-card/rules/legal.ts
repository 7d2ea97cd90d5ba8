import { type Card, COLOURS, type Colour } from './cards.ts';
import type { Move } from './moves.ts';
import type { LastCardOptions } from './options.ts';
import { isPlayable, jumpInCard, mayFinishWith, movesHands, namesColour, needsCall } from './playable.ts';
import { handOf, type State } from './state.ts';

/** Every legal move of one seat, without duplicates. A move is legal if and only if it is in this list. */
export function legalMoves(state: State, seat: number): Move[] {
  const moves: Move[] = [];
  if (seat === state.turn) addTurnMoves(moves, state, seat);
  else addJumpIn(moves, state, seat);
  if (state.exposed !== null) moves.push({ kind: state.exposed === seat ? 'call' : 'catch', seat });
  return moves;
}

export function raceIsOpen(state: State): boolean {
  return state.exposed !== null || jumpInCard(state) !== null;
}

function addTurnMoves(moves: Move[], state: State, seat: number): void {
  if (state.phase === 'playing') addPlaysAndDraw(moves, state, seat);
  else if (state.phase === 'drawn') addMovesAfterDraw(moves, state, seat);
  else if (state.phase === 'dealing') moves.push({ kind: 'deal', seat });
  else if (state.phase === 'naming') for (const colour of COLOURS) moves.push({ kind: 'colour', seat, colour });
}

function addPlaysAndDraw(moves: Move[], state: State, seat: number): void {
  const hand = handOf(state, seat);
  let holdsColouredPlay = false;
  for (let index = 0; index < hand.length; index++) {
    const card = hand[index] as Card;
    if (!isPlayable(state, card, hand) || isDuplicate(hand, index)) continue;
    addPlays(moves, state.options, seat, card, hand.length);
    holdsColouredPlay ||= card.colour !== null;
  }
  const mustPlay = state.options.mustPlay && holdsColouredPlay && state.pending === 0;
  if (!mustPlay) moves.push({ kind: 'draw', seat });
  if (state.challengeable) moves.push({ kind: 'challenge', seat });
}

function isDuplicate(hand: readonly Card[], index: number): boolean {
  for (let earlier = 0; earlier < index; earlier++) if (hand[earlier] === hand[index]) return true;
  return false;
}

function addMovesAfterDraw(moves: Move[], state: State, seat: number): void {
  const { drawn, options } = state;
  const hand = handOf(state, seat);
  if (drawn && isPlayable(state, drawn, hand)) addPlays(moves, options, seat, drawn, hand.length);
  if (options.playDrawn === 'may') moves.push({ kind: 'pass', seat });
}

function addJumpIn(moves: Move[], state: State, seat: number): void {
  const card = jumpInCard(state);
  const hand = handOf(state, seat);
  if (card && hand.includes(card) && mayFinishWith(state, card, hand)) {
    addPlays(moves, state.options, seat, card, hand.length);
  }
}

/** Adds every way to play a card from a hand of `handSize`: each colour or swap, with and without the call. */
export function addPlays(moves: Move[], options: LastCardOptions, seat: number, card: Card, handSize: number): void {
  const mayCall = needsCall(options, card, handSize);
  if (namesColour(options, card)) {
    for (const colour of COLOURS) addPlay(moves, seat, card, colour, mayCall);
  } else if (card.face === '7' && movesHands(options, card, handSize)) {
    for (let swap = 0; swap < options.players; swap++) {
      if (swap !== seat) moves.push({ kind: 'play', seat, card, colour: null, swap, call: false });
    }
  } else {
    addPlay(moves, seat, card, null, mayCall);
  }
}

function addPlay(moves: Move[], seat: number, card: Card, colour: Colour | null, mayCall: boolean): void {
  moves.push({ kind: 'play', seat, card, colour, swap: null, call: false });
  if (mayCall) moves.push({ kind: 'play', seat, card, colour, swap: null, call: true });
}
