import { type Message, msg } from '../../../core/message.ts';
import { describeMove } from '../describe.ts';
import { formatMove, type Move, parseMove } from '../rules/moves.ts';
import type { State } from '../rules/state.ts';
import { type Level, levelState } from './level.ts';
import { afterMove, NEVER, Solver } from './solver.ts';

/** How many moves clear the wall if this is the first. Null if none do, or the search gave up. */
export function movesToClear(state: State, move: Move): number | null {
  const solver = new Solver();
  const distance = solver.distance(afterMove(state, move));
  return distance === NEVER || solver.hasGivenUp ? null : distance + 1;
}

/** The next move of a shortest solution after `moves`. Where there is none, how many of them to undo. */
export function levelHint(level: Level, moves: readonly string[]): { move: string | null; reason: Message } {
  const solver = new Solver();
  const start = levelState(level);
  const states = [start];
  for (const move of moves) states.unshift(afterMove(states[0] ?? start, parseMove(move)));
  for (const [undone, state] of states.entries()) {
    const move = solver.bestMove(state);
    if (!move) continue;
    if (undone > 0) return { move: null, reason: msg('colourMatch.hint.undo', { count: undone }) };
    const reason = msg('colourMatch.hint.solves', { move: describeMove(move), moves: solver.distance(state) });
    return { move: formatMove(move), reason };
  }
  return { move: null, reason: msg('colourMatch.hint.undo', { count: moves.length }) };
}
