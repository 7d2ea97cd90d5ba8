import type { Rng } from '../../../core/rng.ts';
import { bitOf, type Card, type Colour, DRAW_FOUR, type Face, WILD } from './cards.ts';
import type { LastCardOptions } from './options.ts';

/**
 * What the seat on turn is doing: naming the colour of an opening Wild, taking its turn,
 * deciding about a card just drawn, or dealing the next round.
 */
export type Phase = 'naming' | 'playing' | 'drawn' | 'dealing' | 'over';

/** A Draw 4 that can still be challenged, with the colour and hand at the time it was played. */
export interface Challengeable {
  readonly seat: number;
  readonly colourBefore: Colour | null;
  readonly hand: readonly Card[];
}

export interface Ending {
  readonly reason: 'out' | 'empty-pile' | 'stuck';
  readonly winners: readonly number[];
  /** What each winner scored. */
  readonly points: number;
}

export interface State {
  readonly options: LastCardOptions;
  /** Never advanced: each round's `rng` is forked from it, so that a deal does not depend on earlier play. */
  readonly rootRng: Rng;
  /** For this round's shuffles. */
  rng: Rng;
  round: number;
  phase: Phase;
  turn: number;
  direction: 1 | -1;
  hands: Card[][];
  /** Top last. */
  drawPile: Card[];
  /** Top last. */
  discard: Card[];
  /** What must be matched, kept apart from the pile so that a reshuffle cannot lose it. */
  colour: Colour | null;
  face: Face | null;
  /** `colour` and `face` as a bit mask, to test against a card's `matchBits`. */
  matchMask: number;
  pending: number;
  /** The last penalty card played, while its penalty is pending. */
  penaltyFace: Face | null;
  challengeable: Challengeable | null;
  /** The last card taken, in the `drawn` phase. */
  drawn: Card | null;
  /** The seat that is down to one card and has not called. */
  exposed: number | null;
  /** Whether the top discard is a coloured card that no draw or challenge has followed. */
  topAllowsJumpIn: boolean;
  /** Consecutive draws that found the piles empty. */
  emptyDraws: number;
  scores: readonly number[];
  ending: Ending | null;
}

export const WILD_BITS = WILD.matchBits | DRAW_FOUR.matchBits;

/** Wild cards always match, and where no colour is in force every card does. */
export function matchMaskFor(colour: Colour | null, face: Face | null): number {
  return colour === null ? -1 : bitOf(colour) | bitOf(face) | WILD_BITS;
}

/** Puts a colour in force, or none, with no face to match. */
export function setColour(state: State, colour: Colour | null): void {
  state.colour = colour;
  state.face = null;
  state.matchMask = matchMaskFor(colour, null);
}

export function cloneState(state: State): State {
  return {
    ...state,
    rng: state.rng.clone(),
    hands: state.hands.map((hand) => hand.slice()),
    drawPile: state.drawPile.slice(),
    discard: state.discard.slice(),
  };
}

export function handOf(state: State, seat: number): Card[] {
  return state.hands[seat] as Card[];
}

export function topCard(state: State): Card {
  return state.discard[state.discard.length - 1] as Card;
}

/** The next seat in the direction of play. */
export function seatAfter(state: State, seat: number): number {
  const { players } = state.options;
  const next = seat + state.direction;
  if (next < 0) return players - 1;
  return next === players ? 0 : next;
}
