import type { Rng } from '../../../core/rng.ts';
import type { Cell } from './board.ts';
import { type Board, formatBoard, LETTERS } from './board.ts';
import type { ColourMatchOptions } from './options.ts';

export interface State {
  readonly options: ColourMatchOptions;
  readonly rng: Rng;
  readonly board: Board;
  next: number;
  score: number;
  lives: number;
  movesLeft: number;
  /** True while the Power Cube is unused. */
  power: boolean;
}

export function cloneState(state: State): State {
  return { ...state, rng: state.rng.clone(), board: { ...state.board, cubes: state.board.cubes.slice() } };
}

export function endReason({ lives, movesLeft }: State): EndReason | null {
  if (lives === 0) return 'lives';
  return movesLeft === 0 ? 'moves' : null;
}

export interface ColourMatchReport {
  readonly over: boolean;
  readonly reason: EndReason | null;
  /** Rows of colour letters, top row first. */
  readonly board: readonly string[];
  readonly next: string;
  readonly score: number;
  readonly lives: number;
  readonly movesLeft: number;
  /** True while the Power Cube is unused. */
  readonly power: boolean;
}

/** The whole state except the `Rng`, which determines future cubes. */
export interface ColourMatchView extends ColourMatchReport {
  readonly options: ColourMatchOptions;
}

export function reportOf(state: State): ColourMatchReport {
  const { score, lives, movesLeft, power } = state;
  const reason = endReason(state);
  const next = LETTERS.charAt(state.next);
  return { over: reason !== null, reason, board: formatBoard(state.board), next, score, lives, movesLeft, power };
}

export function viewOf(state: State): ColourMatchView {
  return { options: state.options, ...reportOf(state) };
}

export type EndReason = 'lives' | 'moves';

/** Colours are letters. Every event is public: none holds a future cube. */
export type ColourMatchEvent =
  | {
      readonly kind: 'cleared';
      readonly by: 'paint' | 'power';
      readonly cell: Cell;
      readonly colour: string;
      readonly cells: readonly Cell[];
      readonly points: number;
    }
  | { readonly kind: 'missed'; readonly cell: Cell; readonly colour: string; readonly lives: number }
  | { readonly kind: 'ended'; readonly reason: EndReason; readonly score: number };
