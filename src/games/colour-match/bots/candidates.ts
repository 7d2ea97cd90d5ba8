import { cellAt, removeCubes } from '../rules/board.ts';
import { MIN_MATCH } from '../rules/groups.ts';
import type { Move } from '../rules/moves.ts';
import { type Effect, effectOf, groupPoints } from '../rules/rules.ts';
import type { State } from '../rules/state.ts';
import { UNKNOWN_CUBE } from './colour-stats.ts';
import { type Afterstate, evaluate } from './evaluation.ts';
import { WEIGHTS } from './weights.ts';

const MIN_MATCH_POINTS = groupPoints(MIN_MATCH);
const unknownCube = (): number => UNKNOWN_CUBE;

export interface Candidate {
  readonly move: Move;
  /** What the move scores now. */
  readonly points: number;
  readonly afterstate: Afterstate;
  /** `points` plus the evaluation of `afterstate`. */
  readonly value: number;
}

export function evaluateMove(state: State, move: Move, weights = WEIGHTS, effect = effectIn(state, move)): Candidate {
  const { options, board, lives, movesLeft, power } = state;
  const { colour, group, points } = effect;
  const left = { width: board.width, height: board.height, cubes: board.cubes.slice() };
  if (points > 0) removeCubes(left, group, unknownCube);
  else left.cubes[group[0] as number] = colour;
  const afterstate = {
    options,
    board: left,
    lives: points > 0 ? lives : lives - 1,
    movesLeft: movesLeft - 1,
    power: power && move.kind !== 'power',
  };
  return { move, points, afterstate, value: points + evaluate(afterstate, weights) };
}

export function effectIn({ board, next, options }: State, move: Move): Effect {
  return effectOf(board, next, options.connect, move);
}

/** Highest value first: the matches, the Power Cube on each colour, and a few misses. */
export function rankedCandidates(state: State, weights = WEIGHTS): Candidate[] {
  const { board, next, power, options } = state;
  const candidates: Candidate[] = [];
  const misses: Move[] = [];
  const covered = new Set<number>();
  for (let index = 0; index < board.cubes.length; index++) {
    if (covered.has(index)) continue;
    const { column, row } = cellAt(board, index);
    const move: Move = { kind: 'paint', column, row };
    const effect = effectIn(state, move);
    if (effect.points > 0) candidates.push(evaluateMove(state, move, weights, effect));
    else if (effect.group.length > 1 || misses.length === 0) misses.push(move);
    // Every cube of a patch that already has the Next Colour clears the same group, so try only one.
    if (options.connect === 'flood' && board.cubes[index] === next) for (const cube of effect.group) covered.add(cube);
  }
  // A deliberate miss spends a life to let a large group grow. A minimal match does that for free.
  const hasSmallMatch = candidates.some(({ points }) => points <= MIN_MATCH_POINTS);
  if (!hasSmallMatch) for (const move of misses) candidates.push(evaluateMove(state, move, weights));
  for (let colour = 0; power && colour < options.colours; colour++) {
    const index = board.cubes.indexOf(colour);
    if (index >= 0) candidates.push(evaluateMove(state, { kind: 'power', ...cellAt(board, index) }, weights));
  }
  return candidates.sort((first, second) => second.value - first.value);
}
