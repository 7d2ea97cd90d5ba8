import { at } from '../../../core/arrays.ts';
import type { Rng } from '../../../core/rng.ts';
import { formatBoard, formatColours, LETTERS, parseBoard, parseColours } from './board.ts';
import { comingColours } from './chance.ts';
import type { ColourMatchOptions } from './options.ts';
import { type EndReason, type SeatState, type State, winnersOf } from './state.ts';

/** Its `score`, `lives`, `movesLeft` and `power` are one seat's: in a seat's view its own, and otherwise seat 0's. */
export interface ColourMatchReport extends SeatState {
  readonly over: boolean;
  readonly reason: EndReason | null;
  /** Rows of letters, top row first. */
  readonly board: readonly string[];
  readonly next: string;
  /** The colours in sight after `next`. */
  readonly coming: string;
  readonly turn: number | null;
  readonly winners: readonly number[];
  readonly seats: readonly SeatState[];
}

/** The whole state, except for what determines future cubes and the colours that are out of sight. */
export interface ColourMatchView extends ColourMatchReport {
  readonly options: ColourMatchOptions;
}

export function reportOf(state: State, seat = 0): ColourMatchReport {
  const { ending, seats } = state;
  return {
    over: ending !== null,
    reason: ending,
    board: formatBoard(state.board),
    next: LETTERS.charAt(state.next),
    ...at(seats, seat),
    coming: formatColours(comingColours(state)),
    turn: ending ? null : state.turn,
    winners: winnersOf(state),
    seats: seats.slice(),
  };
}

export function viewOf(state: State, seat: number | null): ColourMatchView {
  return { options: state.options, ...reportOf(state, seat ?? 0) };
}

/** A state that gives this view. Whatever the view does not show comes from `rng`. */
export function sampleState({ options, board, next, coming, seats, turn, reason }: ColourMatchView, rng: Rng): State {
  return {
    options,
    rng,
    board: parseBoard(board),
    queue: parseColours(next + coming),
    refills: new Array<number>(options.width).fill(0),
    seats: seats.slice(),
    next: LETTERS.indexOf(next),
    movesMade: 0,
    turn: turn ?? 0,
    ending: reason,
  };
}
