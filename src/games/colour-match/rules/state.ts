import type { Rng } from '../../../core/rng.ts';
import { type Board, type Cell, cloneBoard } from './board.ts';
import type { ColourMatchOptions } from './options.ts';

export type EndReason = 'lives' | 'moves' | 'cleared' | 'stuck';

/** What each player has of their own. */
export interface SeatState {
  readonly score: number;
  readonly lives: number;
  readonly movesLeft: number;
  /** True while there is a Power Cube to use. */
  readonly power: boolean;
}

export interface State {
  readonly options: ColourMatchOptions;
  readonly rng: Rng;
  readonly board: Board;
  /** The colours that a `start` gives for the first moves. */
  readonly queue: readonly number[];
  /** How many new cubes each column has had. */
  readonly refills: number[];
  readonly seats: SeatState[];
  next: number;
  /** By all seats together. */
  movesMade: number;
  turn: number;
  ending: EndReason | null;
}

export function cloneState(state: State, rng = state.rng.clone()): State {
  return {
    options: state.options,
    rng,
    board: cloneBoard(state.board),
    queue: state.queue,
    refills: state.refills.slice(),
    seats: state.seats.slice(),
    next: state.next,
    movesMade: state.movesMade,
    turn: state.turn,
    ending: state.ending,
  };
}

export function seatOnTurn({ seats, turn }: State): SeatState {
  return seats[turn] as SeatState;
}

export function canMove({ lives, movesLeft }: SeatState): boolean {
  return lives > 0 && movesLeft > 0;
}

/** The seats with the highest score. Empty until the game is over, and for one player. */
export function winnersOf({ seats, ending }: State): number[] {
  if (!ending || seats.length === 1) return [];
  const best = Math.max(...seats.map(({ score }) => score));
  return seats.flatMap(({ score }, seat) => (score === best ? [seat] : []));
}

/** Colours are letters. Every event is public: none holds a future cube. `seat` is given only with several players. */
export type ColourMatchEvent =
  | {
      readonly kind: 'cleared';
      readonly seat?: number;
      readonly by: 'paint' | 'power';
      readonly cell: Cell;
      readonly colour: string;
      readonly cells: readonly Cell[];
      /** The stones that went too, if any did. */
      readonly stones?: readonly Cell[];
      readonly points: number;
    }
  | {
      readonly kind: 'missed';
      readonly seat?: number;
      readonly cell: Cell;
      readonly colour: string;
      readonly lives: number;
    }
  | {
      readonly kind: 'ended';
      readonly reason: EndReason;
      /** With several players, the winners' score. */
      readonly score: number;
      readonly winners?: readonly number[];
    };
