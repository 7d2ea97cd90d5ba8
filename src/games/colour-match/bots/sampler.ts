import type { Rng } from '../../../core/rng.ts';
import { canMatch } from '../rules/groups.ts';
import type { Move } from '../rules/moves.ts';
import { stateAfter } from '../rules/rules.ts';
import { type State, seatOnTurn } from '../rules/state.ts';
import { evaluateMove, rankedCandidates } from './candidates.ts';

/** Where groups stay small, so do the differences between moves, and fewer samples settle them. */
const EFFORT = { largeGroups: { cubes: 500_000, margin: 400 }, smallGroups: { cubes: 160_000, margin: 40 } };
/** Fixed overhead makes a small board cost about as much as one of 8 by 8. */
const MIN_CUBES = 64;

/** Judges the moves of one position for one player, by looking one move ahead over sampled refills. */
export class Sampler {
  /** The moves worth a look, highest value first. */
  readonly candidates: ReturnType<typeof rankedCandidates>;
  /** The evaluations that a decision may use. A count rather than a time, so that the bot is deterministic. */
  readonly budget: number;
  /** A candidate is dropped once its mean trails the best by this many points over the square root of the samples. */
  readonly margin: number;
  spent = 0;
  readonly #state: State;
  readonly #rng: Rng;
  #samples = 0;

  constructor(state: State, rng: Rng) {
    const { connect, refill } = state.options;
    const { cubes, margin } = connect === 'flood' && refill ? EFFORT.largeGroups : EFFORT.smallGroups;
    this.candidates = rankedCandidates(state);
    this.budget = cubes / Math.max(MIN_CUBES, state.board.cubes.length);
    this.margin = margin;
    this.#state = state;
    this.#rng = rng;
  }

  rate(move: Move): number {
    return evaluateMove(this.#state, move).value;
  }

  /** Each move's mean over one refill for each Next Colour. They share the refills, so their differences vary less. */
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
    const { deal, preview, connect } = state.options;
    if (preview === 0 && (deal === 'random' || canMatch(state.board, next, connect))) state.next = next;
    const candidates = state.ending ? [] : rankedCandidates(state);
    this.spent += candidates.length + 1;
    return seatOnTurn(state).score - seatOnTurn(this.#state).score + (candidates[0]?.value ?? 0);
  }
}
