import type { Rng } from '../../../core/rng.ts';
import type { Card, Colour } from './cards.ts';
import type { Hand } from './hand.ts';
import { ANY_CARD, type Match } from './matching.ts';
import type { LastCardOptions } from './options.ts';
import type { RuleTables } from './rule-tables.ts';

/**
 * What the seat on turn is doing: naming the colour of an opening wild card, taking its turn, deciding about a card
 * just drawn, continuing a run after `more`, naming the colour of a Roulette, or dealing the next round.
 */
export type Phase = 'naming' | 'playing' | 'drawn' | 'run' | 'roulette' | 'dealing' | 'over';

/** A Draw 4 that can still be challenged, with the colour and the hand that it will be judged by. */
export interface Challengeable {
  readonly seat: number;
  readonly colourBefore: Colour | null;
  readonly hand: Hand;
}

export interface Ending {
  readonly reason: 'out' | 'empty-pile' | 'stuck' | 'last-in' | 'stalled';
  readonly winners: readonly number[];
  /** The seat that went out first. Where none did, the fewest cards have won. */
  readonly firstOut: number | null;
  /** What each winner scored from the others' cards; 0 under `scoring: lowest`. */
  readonly points: number;
  /** What each seat's score rose by. */
  readonly gains: readonly number[];
}

export const NOBODY: readonly number[] = [];

/** A class, so that V8 knows the type of each field and does not check it at every read. */
export class State {
  readonly options: LastCardOptions;
  readonly tables: RuleTables;
  /** Never advanced. Each round forks from it, so that a deal does not depend on earlier play. */
  readonly rootRng: Rng;
  /** This round's shuffles. */
  rng: Rng;
  round = 0;
  phase: Phase = 'playing';
  turn = 0;
  direction: 1 | -1 = 1;
  /** A seat is in the round for as long as it holds a card. */
  hands: Hand[] = [];
  /** Top last. */
  drawPile: Card[] = [];
  /** Top last. */
  discard: Card[] = [];
  /** Kept apart from the pile, so that a reshuffle cannot lose it. */
  match: Match = ANY_CARD;
  pending = 0;
  /** The last penalty card played, while its penalty is pending. */
  penaltyCard: Card | null = null;
  challengeable: Challengeable | null = null;
  /** The last card taken, in the `drawn` phase. */
  drawn: Card | null = null;
  /** The seat that is down to one card and has not called. */
  exposed: number | null = null;
  /** Whether the top discard is a coloured card that no draw has followed. */
  topAllowsJumpIn = false;
  /** Draws in a row that brought no card. */
  emptyDraws = 0;
  /** Reshuffles in a row that made a pile of one or two cards. */
  smallReshuffles = 0;
  /** The seats that have left the round, each in order. These lists are replaced, never changed. */
  finished = NOBODY;
  knockedOut = NOBODY;
  scores: readonly number[];
  ending: Ending | null = null;

  constructor(tables: RuleTables, rootRng: Rng, rng: Rng, scores: readonly number[]) {
    this.options = tables.options;
    this.tables = tables;
    this.rootRng = rootRng;
    this.rng = rng;
    this.scores = scores;
  }
}

/** A copy with other hidden cards. */
export function stateWith(state: State, hands: Hand[], drawPile: Card[], rng: Rng): State {
  const copy = new State(state.tables, state.rootRng, rng, state.scores);
  copy.hands = hands;
  copy.drawPile = drawPile;
  copy.discard = state.discard.slice();
  copy.round = state.round;
  copy.phase = state.phase;
  copy.turn = state.turn;
  copy.direction = state.direction;
  copy.match = state.match;
  copy.pending = state.pending;
  copy.penaltyCard = state.penaltyCard;
  copy.challengeable = state.challengeable;
  copy.drawn = state.drawn;
  copy.exposed = state.exposed;
  copy.topAllowsJumpIn = state.topAllowsJumpIn;
  copy.emptyDraws = state.emptyDraws;
  copy.smallReshuffles = state.smallReshuffles;
  copy.finished = state.finished;
  copy.knockedOut = state.knockedOut;
  copy.ending = state.ending;
  return copy;
}

export function cloneState(state: State): State {
  const hands = state.hands.map((hand) => hand.clone());
  return stateWith(state, hands, state.drawPile.slice(), state.rng.clone());
}

export function handOf(state: State, seat: number): Hand {
  return state.hands[seat] as Hand;
}

export function topCard(state: State): Card {
  return state.discard[state.discard.length - 1] as Card;
}

export function isInRound(state: State, seat: number): boolean {
  return handOf(state, seat).size > 0;
}

export function seatsInRound({ options, finished, knockedOut }: State): number {
  return options.players - finished.length - knockedOut.length;
}

/** The next seat that is still in the round. There must be one. */
export function seatAfter(state: State, seat: number, direction: number = state.direction): number {
  const { players } = state.options;
  let next = seat;
  do {
    next += direction;
    if (next < 0) next = players - 1;
    else if (next === players) next = 0;
  } while (!isInRound(state, next));
  return next;
}
