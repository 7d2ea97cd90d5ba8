// Monte Carlo search: samples the hidden cards, rolls each candidate out for a few turns, and evaluates the result.

import { at, maxBy } from '../../../core/arrays.ts';
import type { Observation } from '../../../core/bot.ts';
import type { Rng } from '../../../core/rng.ts';
import type { LastCard } from '../game.ts';
import type { Move } from '../rules/moves.ts';
import { cloneState, type State } from '../rules/state.ts';
import { type Belief, cloneBelief } from './belief.ts';
import { type EvaluationWeights, evaluate } from './evaluation.ts';
import { bestRated, type PolicyWeights, rateMoves } from './policy.ts';
import { applyObserved, isDecided, rollOut, winShare } from './rollout.ts';
import { stateSampler } from './sample.ts';
import { EVALUATION_WEIGHTS, POLICY_WEIGHTS, weightSetFor } from './weights.ts';

/** The moves that one decision may simulate. A count rather than a time, so that the bot is deterministic. */
const BUDGET = 10_000;
/** Sampling or cloning a state takes about as long as this many moves. */
const STATE_COST = 8;
/** How many of the bot's own turns a rollout plays before the position is evaluated. */
const ROLLOUT_TURNS = 2;
const MAX_CANDIDATES = 5;
/** The policy is the prior: a point of rating counts as this many wins, out of `PRIOR_SAMPLES`. */
const PRIOR_WINS_PER_POINT = 0.25;
const PRIOR_SAMPLES = 30;
/** A candidate is dropped once it trails the best by this many wins times the square root of the samples. */
const PRUNE_MARGIN = 0.42;

/** Drawing instead of playing a plain coloured card is almost never best, so a rollout does not rate it. */
function withoutIdleDraw({ tables }: State, candidates: Move[]): Move[] {
  const first = candidates[0] as Move;
  const isPlain = first.kind === 'play' && first.card.colour !== null && !tables.behaviour(first.card).movesHands;
  if (isPlain && candidates[candidates.length - 1]?.kind === 'draw') candidates.pop();
  return candidates;
}

/** Estimates the values of moves. They share each sampled state, which reduces the variance of their differences. */
export class Sampler {
  /** How much of the budget has been used. */
  spent = 0;
  readonly #belief: Belief;
  readonly #sampleState: ReturnType<typeof stateSampler>;
  readonly #policy: PolicyWeights;
  readonly #evaluationWeights: EvaluationWeights;
  readonly #rng: Rng;

  constructor({ view }: Observation<LastCard>, belief: Belief, rng: Rng) {
    const set = weightSetFor(view.options);
    this.#belief = belief;
    this.#sampleState = stateSampler(view, belief);
    this.#policy = POLICY_WEIGHTS[set];
    this.#evaluationWeights = EVALUATION_WEIGHTS[set];
    this.#rng = rng;
  }

  ratings(moves: readonly Move[]): number[] {
    return rateMoves(this.#sampleState(this.#rng), this.#belief, moves, this.#policy);
  }

  /** Samples one state, and returns the win probability after a rollout of each move from it. */
  sample(moves: readonly Move[], turns = ROLLOUT_TURNS): number[] {
    const root = this.#sampleState(this.#rng);
    const finished = root.finished.length;
    this.spent += STATE_COST;
    const rng = root.rng.fork(1);
    return moves.map((move, index) => {
      const state = index === moves.length - 1 ? root : cloneState(root);
      const belief = cloneBelief(this.#belief);
      applyObserved(state, belief, move);
      const decide = (candidates: Move[]): Move =>
        bestRated(state, belief, withoutIdleDraw(state, candidates), this.#policy);
      this.spent += STATE_COST + rollOut(state, belief, rng.clone(), turns, decide, finished);
      return isDecided(state, belief.seat, finished)
        ? winShare(state, belief.seat, finished)
        : evaluate(state, belief, this.#evaluationWeights);
    });
  }
}

/** Samples the best-rated candidates until one is left or the budget is spent. */
export function search(sampler: Sampler, candidates: readonly Move[]): Move {
  const ratings = sampler.ratings(candidates);
  if (ratings.includes(Infinity)) return at(candidates, ratings.indexOf(Infinity));
  let remaining = candidates
    .map((move, index) => ({ move, wins: PRIOR_WINS_PER_POINT * at(ratings, index) }))
    .sort((first, second) => second.wins - first.wins)
    .slice(0, MAX_CANDIDATES);
  for (let samples = PRIOR_SAMPLES; ; samples++) {
    const leader = maxBy(remaining, ({ wins }) => wins);
    remaining = remaining.filter(({ wins }) => wins >= leader.wins - PRUNE_MARGIN * Math.sqrt(samples));
    if (remaining.length === 1 || sampler.spent >= BUDGET) return leader.move;
    const wins = sampler.sample(remaining.map(({ move }) => move));
    for (const [index, entry] of remaining.entries()) entry.wins += at(wins, index);
  }
}
