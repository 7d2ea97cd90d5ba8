// How well a position stands for one seat.

import { areAllies } from '../rules/scoring.ts';
import type { LastCardView } from '../rules/view.ts';
import type { Belief } from './belief.ts';
import { winProbabilities } from './evaluation.ts';
import type { World } from './inference.ts';
import { MatchModel, playsForPoints } from './match.ts';
import { isDecided, winShare } from './rollout.ts';
import type { Weights } from './weights.ts';

export interface Prospects {
  /** The chance that the seat, or its team, wins the round. */
  readonly round: number;
  /** The same for the match, or for the round where no points are played for. */
  readonly match: number;
  /** What the bot maximises: the chance in the match, on the scale of a round. */
  readonly value: number;
}

/** Returns a function that rates later positions of the round that the view shows. */
export function evaluator(view: LastCardView, weights: Weights): (world: World, belief: Belief) => Prospects {
  const { options, finished } = view;
  const seat = view.seat as number;
  const match = playsForPoints(options) ? new MatchModel(view, seat, weights.points) : null;
  return (world, belief) => {
    const { state } = world;
    const hasResult = isDecided(state, seat, finished.length);
    const isEstimated = match ? !state.ending : !hasResult;
    const probabilities = isEstimated ? winProbabilities(world, belief, weights.evaluation) : [];
    const round = hasResult
      ? winShare(state, seat, finished.length)
      : probabilities.reduce((total, one, other) => (areAllies(options, seat, other) ? total + one : total), 0);
    if (!match) return { round, match: round, value: round };
    const chance = match.chance(state, probabilities);
    return { round, match: chance, value: match.asRoundValue(chance) };
  };
}
