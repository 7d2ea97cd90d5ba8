import { type Level, levelState } from '../../src/games/colour-match/levels/level.ts';
import { afterMove, positionKey } from '../../src/games/colour-match/levels/solver.ts';
import { legalMoves } from '../../src/games/colour-match/rules/moves.ts';
import type { State } from '../../src/games/colour-match/rules/state.ts';

/** The fewest moves that clear a level, by a breadth-first search of every legal move, with none of the solver's cuts. */
export function fewestMoves(level: Level): number | null {
  let states = [levelState(level)];
  for (let moves = 1; states.length > 0; moves++) {
    const reached = new Map<string, State>();
    for (const state of states) {
      for (const move of legalMoves(state)) {
        const next = afterMove(state, move);
        if (next.ending === 'cleared') return moves;
        if (!next.ending) reached.set(positionKey(next), next);
      }
    }
    states = [...reached.values()];
  }
  return null;
}
