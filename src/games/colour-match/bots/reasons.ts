// Why one move is better than another, in facts that a player can check on the wall.

import { at, maxBy, range } from '../../../core/arrays.ts';
import { type Message, msg } from '../../../core/message.ts';
import { colouredCubes } from '../describe.ts';
import { LETTERS } from '../rules/board.ts';
import type { Move } from '../rules/moves.ts';
import type { State } from '../rules/state.ts';
import { evaluateMove, sensibleMoves } from './candidates.ts';
import { colourStats } from './colour-stats.ts';

/** In a duel with the next colour in sight: the most that a paint then scores, new cubes aside. */
export function bestReply(state: State, move: Move): number | null {
  const next = state.queue[state.movesMade + 1];
  if (state.options.players === 1 || next === undefined) return null;
  const { board } = evaluateMove(state, move).afterstate;
  const paints = sensibleMoves({ ...state, board, next }).filter((option) => option.move.kind === 'paint');
  return Math.max(0, ...paints.map(({ effect }) => effect.points));
}

/** `cost` is the points that `played` is estimated to lose in all. */
export function whyBetter(state: State, played: Move, better: Move, cost: number): Message {
  const [worse, best] = [evaluateMove(state, played), evaluateMove(state, better)];
  const scoresMore = msg('colourMatch.reason.points', { points: best.points, instead: worse.points });
  if (worse.points === 0 && best.points > 0) return msg('colourMatch.reason.life', { points: best.points });
  if (best.points - worse.points >= cost / 2) return scoresMore;
  if (played.kind === 'power' && better.kind === 'paint') return msg('colourMatch.reason.power');
  const [reply, worseReply] = [bestReply(state, better), bestReply(state, played)];
  if (reply !== null && worseReply !== null && reply < worseReply) {
    return msg('colourMatch.reason.reply', { points: reply, instead: worseReply });
  }
  const { options } = state;
  const [kept, lost] = [colourStats(best.afterstate.board, options), colourStats(worse.afterstate.board, options)];
  for (const measure of ['largestGroup', 'cubes'] as const) {
    const gain = (colour: number): number => at(kept, colour)[measure] ** 2 - at(lost, colour)[measure] ** 2;
    const colour = maxBy(range(options.colours), gain);
    if (gain(colour) <= 0) continue;
    const left = {
      cubes: colouredCubes(at(kept, colour)[measure], LETTERS.charAt(colour)),
      instead: at(lost, colour)[measure],
    };
    return measure === 'cubes' ? msg('colourMatch.reason.cubes', left) : msg('colourMatch.reason.group', left);
  }
  return best.points > worse.points ? scoresMore : msg('colourMatch.reason.wall');
}
