// Monte Carlo search: samples the hidden cards, rolls each candidate out for a few turns, and evaluates the result.

import { at, maxBy, range } from '../../../core/arrays.ts';
import type { Observation } from '../../../core/bot.ts';
import type { Rng } from '../../../core/rng.ts';
import type { LastCard } from '../game.ts';
import { cardsOfColour } from '../rules/hand.ts';
import { type Move, movesOfSeat } from '../rules/moves.ts';
import { cloneState, handOf, type State } from '../rules/state.ts';
import type { LastCardView } from '../rules/view.ts';
import { type Belief, cloneBelief } from './belief.ts';
import { type World, WorldSampler } from './inference.ts';
import { challenges, opponentMove, type Style } from './opponent-model.ts';
import { bestRated, rateMoves } from './policy.ts';
import { evaluator, type Prospects } from './prospects.ts';
import { applyObserved, rollOut, turnCandidates } from './rollout.ts';
import { placeholderState } from './sample.ts';
import { type Weights, weightsFor } from './weights.ts';

/** The moves that one decision may simulate. A count rather than a time, so that the bot is deterministic. */
const BUDGET = 9000;
/** Sampling or cloning a state takes about as long as this many moves. */
const STATE_COST = 8;
/** The same for reading one step of a player's history, and for rating one move, which doubles for a large hand. */
const STEP_COST = 0.7;
const RATING_COST = 0.7;
const LARGE_HAND = 12;
/** How many of the bot's own turns a rollout plays before the position is evaluated. */
const ROLLOUT_TURNS = 2;
const MAX_CANDIDATES = 5;
/** A lost challenge costs 2 more cards, and a won one gains about 9. Below this chance it would only be hoarding. */
const MIN_BLUFF_CHANCE = 0.18;
const BLUFF_SAMPLES = 100;
/** The policy is the prior: a point of rating counts as this many wins, out of `PRIOR_SAMPLES`. */
const PRIOR_WINS_PER_POINT = 0.25;
const PRIOR_SAMPLES = 30;
/** The policy cannot see what a partner's choices say, so with teams its ratings count for less. */
const TEAM_PRIOR_SHARE = 0.3;
/** A candidate is dropped once it trails the best by this many wins times the square root of the samples. */
const PRUNE_MARGIN = 0.42;

/** Drawing instead of playing a plain coloured card is almost never best, so a rollout does not rate it. */
function withoutIdleDraw({ tables }: State, candidates: Move[]): Move[] {
  const first = candidates[0] as Move;
  const isPlain = first.kind === 'play' && first.card.colour !== null && !tables.behaviour(first.card).movesHands;
  if (isPlain && candidates[candidates.length - 1]?.kind === 'draw') candidates.pop();
  return candidates;
}

/** Estimates the prospects of moves. They share each sampled state, which reduces the variance of their differences. */
export class Sampler {
  readonly #view: LastCardView;
  readonly #belief: Belief;
  readonly #weights: Weights;
  readonly #worlds: WorldSampler;
  readonly #evaluate: ReturnType<typeof evaluator>;
  readonly #rng: Rng;
  #moves = 0;

  constructor({ view, events }: Observation<LastCard>, belief: Belief, rng: Rng) {
    this.#view = view;
    this.#belief = belief;
    this.#weights = weightsFor(view.options);
    this.#worlds = new WorldSampler(view, events, belief, this.#weights.choice);
    this.#evaluate = evaluator(view, this.#weights);
    this.#rng = rng;
  }

  /** How much of the budget has been used. */
  get spent(): number {
    return this.#moves + STEP_COST * this.#worlds.stepsRead;
  }

  ratings(moves: readonly Move[]): number[] {
    const ratings = rateMoves(placeholderState(this.#view, this.#rng), this.#belief, moves, this.#weights.policy);
    return this.#view.options.teams ? ratings.map((rating) => TEAM_PRIOR_SHARE * rating) : ratings;
  }

  /** The chance that the Draw 4 which can be challenged is a bluff. */
  bluffChance(): number {
    const bluffs = range(BLUFF_SAMPLES).filter(() => {
      const { challengeable } = this.#worlds.sample(this.#rng).state;
      return challengeable?.hand.has(cardsOfColour(challengeable.colourBefore));
    });
    this.#moves += BLUFF_SAMPLES * STATE_COST;
    return bluffs.length / BLUFF_SAMPLES;
  }

  /** Samples one state, and returns the prospects after a rollout of each move from it. */
  sample(moves: readonly Move[], turns = ROLLOUT_TURNS): Prospects[] {
    const { state: root, styles } = this.#worlds.sample(this.#rng);
    const rng = root.rng.fork(1);
    this.#moves += STATE_COST;
    return moves.map((move, index) => {
      const world = { state: index === moves.length - 1 ? root : cloneState(root), styles };
      const belief = cloneBelief(this.#belief);
      const ownRng = rng.clone();
      const nextMove = (): Move => this.#nextMove(world, belief, ownRng);
      applyObserved(world.state, belief, move);
      this.#moves += STATE_COST + rollOut(world.state, belief, turns, nextMove, this.#view.finished.length);
      return this.#evaluate(world, belief);
    });
  }

  #nextMove({ state, styles }: World, belief: Belief, rng: Rng): Move {
    const { policy, choice } = this.#weights;
    if (state.turn === belief.seat) {
      const candidates = withoutIdleDraw(state, turnCandidates(state));
      if (candidates.length > 1)
        this.#moves += RATING_COST * candidates.length * (1 + handOf(state, state.turn).size / LARGE_HAND);
      return bestRated(state, belief, candidates, policy);
    }
    const style = styles[state.turn] as Style;
    if (state.challengeable && challenges(style, belief.suspectCards, rng)) return movesOfSeat(state.turn).challenge;
    return opponentMove(state, style, choice, rng);
  }
}

/** Samples the best-rated candidates until one is left or the budget is spent. */
export function search(sampler: Sampler, moves: readonly Move[]): Move {
  const candidates = moves.filter(({ kind }) => kind !== 'challenge' || sampler.bluffChance() >= MIN_BLUFF_CHANCE);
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
    const prospects = sampler.sample(remaining.map(({ move }) => move));
    for (const [index, entry] of remaining.entries()) entry.wins += at(prospects, index).value;
  }
}
