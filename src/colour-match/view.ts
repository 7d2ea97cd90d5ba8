import { formatBoard, LETTERS } from './board.ts';
import type { EndReason } from './events.ts';
import type { ColourMatchOptions } from './options.ts';
import { endReason, type State } from './rules.ts';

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

/** Everything but the generator, which holds the cubes to come. */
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
