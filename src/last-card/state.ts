import type { Chance } from '../engine/chance.ts';
import { type Card, type Colour, DRAW_FOUR, type Face, markOf, WILD } from './cards.ts';
import type { LastCardOptions } from './options.ts';

/**
 * What the seat on turn is doing: naming the colour of an opening Wild, taking its turn,
 * deciding about a card just drawn, or dealing the next round.
 */
export type Phase = 'naming' | 'playing' | 'drawn' | 'dealing' | 'over';

/** A Draw 4 that can still be challenged, as things stood when it was played. */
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
  /** Never advanced: each round branches from it, so that a deal does not depend on earlier play. */
  readonly deals: Chance;
  /** This round's shuffles. */
  chance: Chance;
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
  /** The same as marks: a card that shares one with it matches. */
  matching: number;
  pending: number;
  /** The last penalty card played, while its penalty is pending. */
  penaltyFace: Face | null;
  challengeable: Challengeable | null;
  /** The last card taken, in the `drawn` phase. */
  drawn: Card | null;
  /** The seat that is down to one card and has not called. */
  exposed: number | null;
  /** Whether the top discard is a coloured card that no draw or challenge has followed. */
  topIsFresh: boolean;
  /** Draws in a row that brought no card. */
  emptyDraws: number;
  scores: readonly number[];
  ending: Ending | null;
}

export const WILD_MARKS = WILD.marks | DRAW_FOUR.marks;

/** Wild cards always match, and where no colour is in force every card does. */
export function marksMatching(colour: Colour | null, face: Face | null): number {
  return colour === null ? -1 : markOf(colour) | markOf(face) | WILD_MARKS;
}

/** Puts a colour in force, or none, with no face to match. */
export function setColour(state: State, colour: Colour | null): void {
  state.colour = colour;
  state.face = null;
  state.matching = marksMatching(colour, null);
}

export function cloneState(state: State): State {
  return {
    ...state,
    chance: state.chance.clone(),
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
