import { cellAt, removeCubes } from '../board.ts';
import { SMALLEST_MATCH } from '../groups.ts';
import type { Move } from '../moves.ts';
import { type Effect, effectOf, groupPoints, type State } from '../rules.ts';
import { UNSEEN } from './survey.ts';
import { WEIGHTS } from './weights.ts';
import { type Leftover, type Weights, worthOf } from './worth.ts';

const TUNED: Weights = Object.values(WEIGHTS.puzzle);
const SMALL_MATCH = groupPoints(SMALLEST_MATCH);
const unseen = (): number => UNSEEN;

/** A move, with what it scores now and what it can be expected to have scored by the end. */
export interface Plan {
  readonly move: Move;
  readonly points: number;
  readonly leftover: Leftover;
  readonly promise: number;
}

export function planFor(state: State, move: Move, weights = TUNED, effect = effectIn(state, move)): Plan {
  const { options, board, lives, movesLeft, power } = state;
  const { colour, group, points } = effect;
  const left = { width: board.width, height: board.height, cubes: board.cubes.slice() };
  if (points > 0) removeCubes(left, group, unseen);
  else left.cubes[group[0] as number] = colour;
  const leftover = {
    options,
    board: left,
    lives: points > 0 ? lives : lives - 1,
    movesLeft: movesLeft - 1,
    power: power && move.kind !== 'power',
  };
  return { move, points, leftover, promise: points + worthOf(leftover, weights) };
}

export function effectIn({ board, next, options }: State, move: Move): Effect {
  return effectOf(board, next, options.connect, move);
}

/** The moves worth a look, the most promising first: the matches, the Power Cube on each colour, and a few misses. */
export function plansIn(state: State, weights = TUNED): Plan[] {
  const { board, next, power, options } = state;
  const plans: Plan[] = [];
  const misses: Move[] = [];
  const covered = new Set<number>();
  for (let index = 0; index < board.cubes.length; index++) {
    if (covered.has(index)) continue;
    const { column, row } = cellAt(board, index);
    const move: Move = { kind: 'paint', column, row };
    const effect = effectIn(state, move);
    if (effect.points > 0) plans.push(planFor(state, move, weights, effect));
    else if (effect.group.length > 1 || misses.length === 0) misses.push(move);
    // Any cube of a patch that has the Next Colour already clears the same group.
    if (options.connect === 'flood' && board.cubes[index] === next) for (const cube of effect.group) covered.add(cube);
  }
  // A life can buy time for a colour that is not yet worth clearing.
  const hasSmallMatch = plans.some(({ points }) => points <= SMALL_MATCH);
  if (!hasSmallMatch) for (const move of misses) plans.push(planFor(state, move, weights));
  for (let colour = 0; power && colour < options.colours; colour++) {
    const index = board.cubes.indexOf(colour);
    if (index >= 0) plans.push(planFor(state, { kind: 'power', ...cellAt(board, index) }, weights));
  }
  return plans.sort((first, second) => second.promise - first.promise);
}
