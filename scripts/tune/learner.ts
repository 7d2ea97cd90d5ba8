// One seat that learns from one round: the policy by policy gradient, and the other three tables by regression.

import { at, numberAt, sum } from '../../src/core/arrays.ts';
import type { Rng } from '../../src/core/rng.ts';
import { Afterstate } from '../../src/games/last-card/bots/afterstate.ts';
import { type Belief, inferBelief } from '../../src/games/last-card/bots/belief.ts';
import { handFeatures, weightColumn, winProbabilities } from '../../src/games/last-card/bots/evaluation.ts';
import { moveFeatures } from '../../src/games/last-card/bots/features.ts';
import type { World } from '../../src/games/last-card/bots/inference.ts';
import { POINTS_UNIT, playsForPoints, pointsFeatures } from '../../src/games/last-card/bots/match.ts';
import {
  alternatives,
  challenges,
  choiceFeatures,
  choiceOdds,
  pickIndex,
  situationOf,
} from '../../src/games/last-card/bots/opponent-model.ts';
import { progress, rateMoves } from '../../src/games/last-card/bots/policy.ts';
import { evaluator } from '../../src/games/last-card/bots/prospects.ts';
import { turnCandidates, winShare } from '../../src/games/last-card/bots/rollout.ts';
import type { Weights } from '../../src/games/last-card/bots/weights.ts';
import { choicesOf } from '../../src/games/last-card/rules/legal.ts';
import { type Move, movesOfSeat } from '../../src/games/last-card/rules/moves.ts';
import { handOf } from '../../src/games/last-card/rules/state.ts';
import { viewOf } from '../../src/games/last-card/rules/view.ts';
import type { TableFit } from './table-fit.ts';

export type Fits = { readonly [Table in keyof Weights]: TableFit<keyof Weights[Table] & string> };

/** The entropy bonus. It keeps ratings proportional to the values of moves, which the search's prior assumes. */
const TEMPERATURE = 0.002;
/** The lambda of TD(lambda): 1 uses only the round's result, and 0 only the next evaluation. */
const LAMBDA = 0.7;
/** The positions of one round are strongly correlated, so the regressions use one in this many. */
const POSITION_STEP = 3;

export function weightsOf({ policy, evaluation, choice, points }: Fits): Weights {
  return { policy: policy.weights, evaluation: evaluation.weights, choice: choice.weights, points: points.weights };
}

interface Decision {
  /** The gradient of the chosen move's log-probability, by feature. */
  readonly gradient: number[];
  /** The factor of each column of `PolicyWeights` in this position. */
  readonly columns: number[];
  /** The chosen move's surprisal minus the policy's entropy, in nats. */
  readonly excessSurprisal: number;
}

export class Learner {
  readonly belief: Belief;
  readonly #world: World;
  readonly #fits: Fits;
  readonly #rng: Rng;
  readonly #evaluate: ReturnType<typeof evaluator>;
  readonly #turns: { value: number; decisions: Decision[] }[] = [];
  /** Deferred until the round's result is known. */
  readonly #updates: (() => void)[] = [];

  constructor(world: World, seat: number, fits: Fits, rng: Rng) {
    const view = viewOf(world.state, seat);
    this.belief = inferBelief(view, []);
    this.#world = world;
    this.#fits = fits;
    this.#rng = rng;
    this.#evaluate = evaluator(view, weightsOf(fits));
  }

  move(): Move {
    const { state, styles } = this.#world;
    if (state.phase === 'playing') {
      this.#turns.push({ value: this.#evaluate(this.#world, this.belief).value, decisions: [] });
      if (this.#rng.nextInt(POSITION_STEP) === 0 && !state.options.teams) this.#notePosition();
    }
    if (state.challengeable && challenges(at(styles, state.turn), this.belief.suspectCards, this.#rng)) {
      return movesOfSeat(state.turn).challenge;
    }
    const candidates = turnCandidates(state);
    if (candidates.length === 1) return at(candidates, 0);
    const ratings = rateMoves(state, this.belief, candidates, this.#fits.policy.weights);
    if (ratings.includes(Infinity)) return at(candidates, ratings.indexOf(Infinity));
    const move = this.#sampleMove(candidates, ratings);
    if (state.pending === 0 && move.kind !== 'colour' && this.#rng.nextInt(POSITION_STEP) === 0) this.#noteChoice(move);
    return move;
  }

  /** Adds the gradients, once the round has ended. */
  learn(): void {
    for (const update of this.#updates) update();
    let lambdaReturn = this.#evaluate(this.#world, this.belief).value;
    for (const { value, decisions } of this.#turns.toReversed()) {
      for (const { gradient, columns, excessSurprisal } of decisions) {
        this.#fits.policy.add(gradient, columns, lambdaReturn - value + TEMPERATURE * excessSurprisal);
      }
      lambdaReturn = LAMBDA * lambdaReturn + (1 - LAMBDA) * value;
    }
  }

  /** Samples a move from the softmax of the ratings. */
  #sampleMove(candidates: Move[], ratings: number[]): Move {
    const { state } = this.#world;
    const top = Math.max(...ratings);
    const odds = ratings.map((rating) => Math.exp(rating - top));
    const [total, picked] = [sum(odds), pickIndex(odds, this.#rng)];
    const afterstate = new Afterstate(state, this.belief);
    const gradient: number[] = [];
    let excessSurprisal = 0;
    for (const [index, move] of candidates.entries()) {
      const residual = (index === picked ? 1 : 0) - numberAt(odds, index) / total;
      if (Math.abs(residual) < 1e-3) continue;
      this.#fits.policy.addScaled(gradient, moveFeatures(afterstate.setMove(move)), residual);
      excessSurprisal -= residual * (numberAt(ratings, index) - top);
    }
    this.#turns.at(-1)?.decisions.push({ gradient, columns: [1, ...progress(state, state.turn)], excessSurprisal });
    return at(candidates, picked);
  }

  /** The model of a careful player is fitted to the policy's own choices, by maximum likelihood. */
  #noteChoice(move: Move): void {
    const { state } = this.#world;
    const { choice } = this.#fits;
    const [hand, situation, choices] = [handOf(state, state.turn), situationOf(state), choicesOf(state)];
    const cards = alternatives(choices.cards.toArray(), choices.canDraw || choices.canPass);
    const chosen = move.kind === 'play' ? move.card : null;
    if (cards.length < 2 || !cards.includes(chosen)) return;
    const odds = choiceOdds(situation, hand, cards, choice.weights);
    const columns = [1, ...progress(state, state.turn)];
    for (const [index, card] of cards.entries()) {
      const residual = (card === chosen ? 1 : 0) - numberAt(odds, index) / sum(odds);
      choice.add(choice.copy(choiceFeatures(situation, hand, card)), columns, residual);
    }
  }

  #notePosition(): void {
    const { state } = this.#world;
    const { evaluation, points } = this.#fits;
    const sizes = state.hands.map(({ size }) => size);
    for (const [seat, probability] of winProbabilities(this.#world, this.belief, evaluation.weights).entries()) {
      const features = evaluation.copy(handFeatures(this.#world, this.belief, seat));
      const columns = [0, 0, 0].with(weightColumn(state, this.belief, seat), 1);
      this.#updates.push(() => evaluation.add(features, columns, winShare(state, seat) - probability));
      if (!playsForPoints(state.options)) continue;

      const vector = pointsFeatures(handOf(state, seat));
      const [values, isOwn] = [points.copy(vector), seat === this.belief.seat ? 1 : 0];
      const [base, nearEnd] = [vector.blendedSum(points.weights, 0, isOwn), vector.weightedSum(points.weights, 1)];
      this.#updates.push(() => {
        const winner = state.ending?.firstOut ?? seat;
        if (winner === seat) return;
        const closeness = 1 / numberAt(sizes, winner);
        const error = handOf(state, seat).points / POINTS_UNIT - base - nearEnd * closeness;
        points.add(values, [1, closeness, isOwn], error);
      });
    }
  }
}
