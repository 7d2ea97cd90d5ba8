// One player's use of the colours in sight. New cubes count as matching nothing, so a plan relies on no luck.

import type { Move } from '../rules/moves.ts';
import { canMove, type State } from '../rules/state.ts';
import { type Candidate, rankedCandidates } from './candidates.ts';
import type { Weights } from './evaluation.ts';

/** On a larger wall, looking ahead would take too long. */
const MAX_PLANNED_CUBES = 150;
const WIDTH = 4;

interface Line {
  readonly first: Move;
  /** Scored before `last`. */
  readonly points: number;
  readonly last: Candidate;
}

const worth = ({ points, last }: Line): number => points + last.value;

function extend(state: State, line: Line, next: number, weights: Weights | null): Line[] {
  const { board, ...seat } = line.last.afterstate;
  const seats = [{ ...seat, score: 0 }];
  const candidates = seats.every(canMove) ? rankedCandidates({ ...state, board, next, seats }, weights) : [];
  const points = line.points + line.last.points;
  return candidates.length === 0 ? [line] : candidates.map((last) => ({ first: line.first, points, last }));
}

/** A beam search through `colours`, which follow the Next Colour. Returns the first moves of the best lines. */
export function bestPlans(
  state: State,
  colours: readonly number[],
  weights: Weights | null,
): { move: Move; value: number }[] {
  let lines = rankedCandidates(state, weights).map((last): Line => ({ first: last.move, points: 0, last }));
  for (const next of state.board.cubes.length > MAX_PLANNED_CUBES ? [] : colours) {
    lines = lines
      .slice(0, WIDTH)
      .flatMap((line) => extend(state, line, next, weights))
      .sort((first, second) => worth(second) - worth(first));
  }
  return lines.slice(0, WIDTH).map((line) => ({ move: line.first, value: worth(line) }));
}
