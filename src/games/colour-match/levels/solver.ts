// Finds the fewest moves that clear a wall, by trying every move under the real rules. It is for games without luck.

import { numberAt } from '../../../core/arrays.ts';
import { isColour, LETTERS } from '../rules/board.ts';
import { type Move, moveAt } from '../rules/moves.ts';
import { effectIn, stateAfter } from '../rules/rules.ts';
import { type State, seatOnTurn } from '../rules/state.ts';

/** The distance of a wall that cannot be cleared. */
export const NEVER = Number.POSITIVE_INFINITY;

/** The most positions that a search looks at. No level needs more, so that every hint is quick. */
export const POSITION_LIMIT = 60_000;

export function afterMove(state: State, move: Move): State {
  // A level's queue gives every colour, so the generator never advances and need not be copied.
  return stateAfter(state, move, state.rng);
}

/** The legal moves, less a miss on the last life and the Power Cube on more than one cube of a colour. */
export function usefulMoves(state: State): Move[] {
  const { cubes } = state.board;
  const { lives, power } = seatOnTurn(state);
  const moves: Move[] = [];
  for (let index = 0; index < cubes.length; index++) {
    const content = numberAt(cubes, index);
    if (!isColour(content)) continue;
    const paint = moveAt(state, 'paint', index);
    if (lives > 1 || effectIn(state, paint).points > 0) moves.push(paint);
    if (power && cubes.indexOf(content) === index) moves.push(moveAt(state, 'power', index));
  }
  return moves;
}

/**
 * False only where the wall surely cannot be cleared in `moves`. The cubes of a colour that is not to come must be
 * painted over, one a move, or go with the Power Cube.
 */
function mayClearIn(state: State, moves: number): boolean {
  const stranded = new Array<number>(LETTERS.length).fill(0);
  for (const content of state.board.cubes) if (isColour(content)) (stranded[content] as number)++;
  for (let step = 0; step < moves; step++) stranded[numberAt(state.queue, state.movesMade + step)] = 0;
  let needed = 0;
  let most = 1;
  for (const count of stranded) {
    needed += count;
    most = Math.max(most, count);
  }
  return (seatOnTurn(state).power ? needed - most + 1 : needed) <= moves;
}

export function positionKey(state: State): string {
  const { lives, movesLeft, power } = seatOnTurn(state);
  return String.fromCharCode(lives, movesLeft, power ? 1 : 0, ...state.board.cubes);
}

/** Searches the positions of one level, and remembers what it finds. */
export class Solver {
  /** How many positions it has looked at. */
  positions = 0;
  readonly #limit: number;
  readonly #distances = new Map<string, number>();

  constructor(limit = POSITION_LIMIT) {
    this.#limit = limit;
  }

  /** Once this is true, no answer can be trusted. */
  get hasGivenUp(): boolean {
    return this.positions > this.#limit;
  }

  /** The fewest moves that clear the wall, or `NEVER`. */
  distance(state: State): number {
    if (state.ending) return state.ending === 'cleared' ? 0 : NEVER;
    if (this.hasGivenUp || !mayClearIn(state, seatOnTurn(state).movesLeft)) return NEVER;
    const key = positionKey(state);
    let distance = this.#distances.get(key);
    if (distance !== undefined) return distance;
    const moves = usefulMoves(state);
    this.positions += moves.length;
    distance = NEVER;
    for (const move of moves) distance = Math.min(distance, 1 + this.distance(afterMove(state, move)));
    this.#distances.set(key, distance);
    return distance;
  }

  /** The first move of a shortest solution. Null if there is none, or the search gave up. */
  bestMove(state: State): Move | null {
    const distance = this.distance(state);
    if (distance === NEVER || this.hasGivenUp) return null;
    return usefulMoves(state).find((move) => this.distance(afterMove(state, move)) === distance - 1) ?? null;
  }

  /** The moves of a shortest solution. Empty if there is none. */
  solution(state: State): Move[] {
    const move = state.ending ? null : this.bestMove(state);
    return move ? [move, ...this.solution(afterMove(state, move))] : [];
  }
}
