import { at, maxBy } from '../../../core/arrays.ts';
import type { Move } from '../rules/moves.ts';
import { type State, seatOnTurn } from '../rules/state.ts';
import type { Sampler } from './sampler.ts';

/** A longer game gets a smaller budget for each move, which bounds the time of its review. */
const FULL_BUDGET_MOVES = 30;
const MAX_CANDIDATES = 8;

/** Samples the best candidates until one is left or another sample would exceed the budget. */
export function search(state: State, sampler: Sampler): Move {
  const { candidates, margin } = sampler;
  const { moves, colours } = state.options;
  const budget = sampler.budget * Math.min(1, FULL_BUDGET_MOVES / moves);
  // The next colour may have many more moves than this one has.
  const replies = Math.max(candidates.length, state.board.cubes.length / 3);
  const affordable = Math.floor(budget / (colours * replies));
  if (affordable < 2 || seatOnTurn(state).movesLeft === 1) return at(candidates, 0).move;

  // The first estimate counts as one sample.
  let remaining = candidates
    .slice(0, Math.min(MAX_CANDIDATES, affordable))
    .map(({ move, value }) => ({ move, total: value }));
  let costOfOne = 0;
  for (let samples = 1; ; samples++) {
    const leader = maxBy(remaining, ({ total }) => total);
    remaining = remaining.filter(({ total }) => total >= leader.total - margin * Math.sqrt(samples));
    const { spent } = sampler;
    // A sample in which every game has ended spends nothing, so the samples are counted too.
    if (remaining.length === 1 || spent + samples + remaining.length * costOfOne > budget) return leader.move;
    const points = sampler.sample(remaining.map(({ move }) => move));
    costOfOne = (sampler.spent - spent) / remaining.length;
    for (const [index, entry] of remaining.entries()) entry.total += at(points, index);
  }
}
