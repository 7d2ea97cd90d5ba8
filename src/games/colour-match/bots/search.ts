import { at, maxBy } from '../../../core/arrays.ts';
import type { Rng } from '../../../core/rng.ts';
import type { Move } from '../rules/moves.ts';
import { stateAfter } from '../rules/rules.ts';
import { type State, seatOnTurn } from '../rules/state.ts';
import { rankedCandidates } from './candidates.ts';

/** The cubes that one decision may evaluate. A count rather than a time, so that the bot is deterministic. */
const BUDGET = 700_000;
/** A longer game gets a smaller budget for each move, which bounds the time of its review. */
const FULL_BUDGET_MOVES = 30;
const MAX_CANDIDATES = 8;
/** A candidate is dropped once its mean trails the best by this many points over the square root of the samples. */
const PRUNE_MARGIN = 400;

/** In cubes. Fixed overhead makes a small board cost about as much as one of 8 by 8. */
const evaluationCost = ({ board }: State): number => Math.max(64, board.cubes.length);

/** Estimates the values of moves. They share each sampled refill, which reduces the variance of their differences. */
export class Sampler {
  /** How much of the budget has been used. */
  spent = 0;
  readonly #state: State;
  readonly #rng: Rng;
  #samples = 0;

  constructor(state: State, rng: Rng) {
    this.#state = state;
    this.#rng = rng;
  }

  /** The expected points of each move, averaged over one sampled refill for each Next Colour. */
  sample(moves: readonly Move[]): number[] {
    const { colours } = this.#state.options;
    const index = this.#samples++;
    return moves.map((move) => {
      let total = 0;
      for (let next = 0; next < colours; next++) total += this.#valueAfter(move, this.#rng.fork(index, next), next);
      return total / colours;
    });
  }

  #valueAfter(move: Move, rng: Rng, next: number): number {
    const state = stateAfter(this.#state, move, rng);
    if (state.options.deal === 'random' && state.options.preview === 0) state.next = next;
    const candidates = state.ending ? [] : rankedCandidates(state);
    this.spent += (candidates.length + 1) * evaluationCost(state);
    return seatOnTurn(state).score - seatOnTurn(this.#state).score + (candidates[0]?.value ?? 0);
  }
}

/** Samples the best candidates until one is left or the budget is spent. */
export function search(state: State, sampler: Sampler): Move {
  const candidates = rankedCandidates(state);
  const { moves, colours } = state.options;
  const budget = BUDGET * Math.min(1, FULL_BUDGET_MOVES / moves);
  const affordable = Math.floor(budget / (colours * candidates.length * evaluationCost(state)));
  if (affordable < 2 || seatOnTurn(state).movesLeft === 1) return at(candidates, 0).move;

  // The first estimate counts as one sample.
  let remaining = candidates
    .slice(0, Math.min(MAX_CANDIDATES, affordable))
    .map(({ move, value }) => ({ move, total: value }));
  for (let samples = 1; ; samples++) {
    const leader = maxBy(remaining, ({ total }) => total);
    remaining = remaining.filter(({ total }) => total >= leader.total - PRUNE_MARGIN * Math.sqrt(samples));
    if (remaining.length === 1 || sampler.spent >= budget) return leader.move;
    const points = sampler.sample(remaining.map(({ move }) => move));
    for (const [index, entry] of remaining.entries()) entry.total += at(points, index);
  }
}
