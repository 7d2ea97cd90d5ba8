import { numberAt } from '../../../core/arrays.ts';
import { type Board, cloneBoard, isColour } from '../rules/board.ts';
import { MIN_MATCH } from '../rules/groups.ts';
import { type Move, moveAt } from '../rules/moves.ts';
import { applyEffect, type Effect, effectIn, groupPoints } from '../rules/rules.ts';
import { type State, seatOnTurn } from '../rules/state.ts';
import { UNKNOWN_CUBE } from './colour-stats.ts';
import { type Afterstate, evaluate, type Weights } from './evaluation.ts';
import { weightsFor } from './weights.ts';

const MIN_MATCH_POINTS = groupPoints(MIN_MATCH);
const unknownCube = (): number => UNKNOWN_CUBE;

export interface Option {
  readonly move: Move;
  readonly effect: Effect;
}

export interface Candidate {
  readonly move: Move;
  /** What the move scores now. */
  readonly points: number;
  readonly afterstate: Afterstate;
  /** `points` plus the evaluation of `afterstate`. */
  readonly value: number;
}

export function evaluateMove(
  state: State,
  move: Move,
  weights: Weights | null = weightsFor(state.options),
  effect = effectIn(state, move),
): Candidate {
  const { options } = state;
  const { lives, movesLeft, power } = seatOnTurn(state);
  const { points } = effect;
  const board = cloneBoard(state.board);
  applyEffect(board, effect, options.refill ? unknownCube : undefined);
  const afterstate = {
    options,
    board,
    lives: points > 0 ? lives : lives - 1,
    movesLeft: movesLeft - 1,
    power: power && move.kind !== 'power',
  };
  return { move, points, afterstate, value: points + evaluate(afterstate, weights) };
}

/** A quick test that ignores the top and bottom edges. Where it fails, a paint joins no cube. */
function mayTouch({ height, cubes }: Board, index: number, colour: number): boolean {
  if (index > 0 && cubes[index - 1] === colour) return true;
  if (index >= height && cubes[index - height] === colour) return true;
  return cubes[index + 1] === colour || cubes[index + height] === colour;
}

/** The moves worth a look: the matches, a few misses, and the Power Cube on each colour. */
export function sensibleMoves(state: State): Option[] {
  const { board, next, options } = state;
  const found: Option[] = [];
  const misses: Option[] = [];
  const covered = new Set<number>();
  for (let index = 0; index < board.cubes.length; index++) {
    if (covered.has(index) || !isColour(numberAt(board.cubes, index))) continue;
    if (misses.length > 0 && !mayTouch(board, index, next)) continue;
    const move = moveAt(state, 'paint', index);
    const effect = effectIn(state, move);
    if (effect.points > 0) found.push({ move, effect });
    else if (effect.group.length > 1 || misses.length === 0) misses.push({ move, effect });
    // Every cube of a patch that already has the Next Colour clears the same group, so try only one.
    if (options.connect === 'flood' && board.cubes[index] === next) for (const cube of effect.group) covered.add(cube);
  }
  // A deliberate miss spends a life to let a large group grow. A minimal match does that for free.
  if (!found.some(({ effect }) => effect.points <= MIN_MATCH_POINTS)) found.push(...misses);
  for (let colour = 0; seatOnTurn(state).power && colour < options.colours; colour++) {
    const index = board.cubes.indexOf(colour);
    if (index < 0) continue;
    const move = moveAt(state, 'power', index);
    found.push({ move, effect: effectIn(state, move) });
  }
  return found;
}

/** For one player: the sensible moves, highest value first. */
export function rankedCandidates(state: State, weights: Weights | null = weightsFor(state.options)): Candidate[] {
  return sensibleMoves(state)
    .map(({ move, effect }) => evaluateMove(state, move, weights, effect))
    .sort((first, second) => second.value - first.value);
}
