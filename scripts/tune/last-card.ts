// Actor-critic training: the policy learns by policy gradient, with the evaluation function as its baseline.

import { at, numberAt, sum } from '../../src/core/arrays.ts';
import { resolveOptions } from '../../src/core/options.ts';
import { createRngs, type Rng } from '../../src/core/rng.ts';
import { Afterstate } from '../../src/games/last-card/bots/afterstate.ts';
import { type Belief, inferBelief } from '../../src/games/last-card/bots/belief.ts';
import {
  type EvaluationWeights,
  evaluate,
  handFeatures,
  weightColumn,
  winProbabilities,
} from '../../src/games/last-card/bots/evaluation.ts';
import { type FeatureName, moveFeatures } from '../../src/games/last-card/bots/features.ts';
import { type PolicyWeights, progress, rateMoves } from '../../src/games/last-card/bots/policy.ts';
import { rollOut, winShare } from '../../src/games/last-card/bots/rollout.ts';
import { EVALUATION_WEIGHTS, POLICY_WEIGHTS, type WeightSet } from '../../src/games/last-card/bots/weights.ts';
import { setUp } from '../../src/games/last-card/rules/deal.ts';
import type { Move } from '../../src/games/last-card/rules/moves.ts';
import { type LastCardOptions, OPTIONS } from '../../src/games/last-card/rules/options.ts';
import type { State } from '../../src/games/last-card/rules/state.ts';
import { viewOf } from '../../src/games/last-card/rules/view.ts';
import { Adam } from './adam.ts';

const official = { preset: 'official' };
const party = { preset: 'party', deflect: true };

/** The options that each set of weights is trained on, in rotation: mostly a preset, and some house rules. */
const TRAINING_OPTIONS: Record<WeightSet, object[]> = {
  pair: [...Array(9).fill({ ...official, players: 2 }), { ...party, players: 2 }],
  group: [...Array(8).fill(official), party, { ...official, teams: true }],
  numbers: [...Array(9).fill({}), { sevenZero: true, mustPlay: false, drawFour: 'challenge', playDrawn: 'may' }],
};
const ACTOR = { batchSize: 1000, learningRate: 0.06 };
const CRITIC = { batchSize: 100, learningRate: 0.015 };
const MAX_TURNS = 200;
/** The entropy bonus. It keeps ratings proportional to the values of moves, which the search's prior assumes. */
const TEMPERATURE = 0.002;
/** The lambda of TD(lambda): 1 uses only the round's result, and 0 only the next evaluation. */
const LAMBDA = 0.7;
const FEATURE_NAMES = Object.keys(POLICY_WEIGHTS.pair) as FeatureName[];

interface Decision {
  /** The gradient of the chosen move's log-probability, by feature. */
  readonly gradient: Record<FeatureName, number>;
  /** The factor of each column of `PolicyWeights` in this position. */
  readonly columns: number[];
  /** The chosen move's surprisal minus the policy's entropy, in nats. */
  readonly excessSurprisal: number;
}

/** Samples a move from the softmax of the ratings. */
function sampleMove(state: State, belief: Belief, candidates: Move[], ratings: number[], rng: Rng): [Move, Decision] {
  const top = Math.max(...ratings);
  const odds = ratings.map((rating) => Math.exp(rating - top));
  const total = sum(odds);
  let picked = 0;
  for (let left = rng.nextFloat() * total; picked < odds.length - 1; picked++) {
    left -= numberAt(odds, picked);
    if (left < 0) break;
  }
  const afterstate = new Afterstate(state, belief);
  const gradient = Object.fromEntries(FEATURE_NAMES.map((name) => [name, 0])) as Decision['gradient'];
  let excessSurprisal = 0;
  for (const [index, move] of candidates.entries()) {
    const residual = (index === picked ? 1 : 0) - numberAt(odds, index) / total;
    if (Math.abs(residual) < 1e-3) continue;
    const features = moveFeatures(afterstate.setMove(move)).toRecord();
    excessSurprisal -= residual * (numberAt(ratings, index) - top);
    for (const name of FEATURE_NAMES) gradient[name] += residual * features[name];
  }
  return [at(candidates, picked), { gradient, columns: [1, ...progress(state, belief.seat)], excessSurprisal }];
}

/** Plays one round and accumulates both gradients. Returns the learner's share of the win. */
function learnFromRound(state: State, rng: Rng, actor: Adam<PolicyWeights>, critic: Adam<EvaluationWeights>): number {
  const seat = rng.nextInt(state.options.players);
  const belief = inferBelief(viewOf(state, seat), []);
  // Copies, since `weightedSum` caches a table's rows and training changes them.
  const [policy, evaluation] = [{ ...actor.weights }, { ...critic.weights }];
  const turns: { value: number; decisions: Decision[] }[] = [];
  /** Deferred until the round's result is known. */
  const criticUpdates: (() => void)[] = [];
  const decide = (candidates: Move[]): Move => {
    const ratings = candidates.length > 1 ? rateMoves(state, belief, candidates, policy) : [Infinity];
    if (ratings.includes(Infinity)) return at(candidates, ratings.indexOf(Infinity));
    const [move, decision] = sampleMove(state, belief, candidates, ratings, rng);
    turns.at(-1)?.decisions.push(decision);
    return move;
  };
  rollOut(state, belief, rng, 0, decide);
  while (!state.ending && turns.length < MAX_TURNS) {
    turns.push({ value: evaluate(state, belief, evaluation), decisions: [] });
    // The positions of one round are strongly correlated, so the critic trains on a third of them.
    if (rng.nextInt(3) === 0 && !state.options.teams) {
      for (const [other, probability] of winProbabilities(state, belief, evaluation).entries()) {
        const [features, column] = [handFeatures(state, belief, other).toRecord(), weightColumn(state, belief, other)];
        criticUpdates.push(() => critic.addGradient(features, column, winShare(state, other) - probability));
      }
    }
    rollOut(state, belief, rng, 1, decide);
  }

  for (const update of criticUpdates) update();
  let lambdaReturn = winShare(state, seat);
  for (const { value, decisions } of turns.reverse()) {
    for (const { gradient, columns, excessSurprisal } of decisions) {
      const advantage = lambdaReturn - value + TEMPERATURE * excessSurprisal;
      for (const [column, factor] of columns.entries()) actor.addGradient(gradient, column, advantage * factor);
    }
    lambdaReturn = LAMBDA * lambdaReturn + (1 - LAMBDA) * value;
  }
  return winShare(state, seat);
}

/** Trains one set of weights against the rollouts' opponent model, starting from its current values. */
export function tuneLastCard(set: WeightSet, rounds: number): { policy: PolicyWeights; evaluation: EvaluationWeights } {
  const options = TRAINING_OPTIONS[set].map((given) => resolveOptions(OPTIONS, given) as LastCardOptions);
  const [actor, critic] = [new Adam(POLICY_WEIGHTS[set]), new Adam(EVALUATION_WEIGHTS[set])];
  // Seeded by the weights, so that a second run sees new deals.
  const { game: deals, bots: rng } = createRngs(`tuning ${set} ${FEATURE_NAMES.map((name) => actor.weights[name])}`);
  let wins = 0;
  for (let round = 1; round <= rounds; round++) {
    wins += learnFromRound(setUp(at(options, round % options.length), deals.fork(round)), rng, actor, critic);
    const left = 1 - round / rounds;
    if (round % ACTOR.batchSize === 0) actor.step(ACTOR.learningRate * left);
    if (round % CRITIC.batchSize === 0) critic.step(CRITIC.learningRate * left ** 2);
    if (round % (rounds / 10) === 0) {
      console.error(`${set}: won ${((1000 * wins) / rounds).toFixed(1)}% of the tenth that ends at round ${round}`);
      wins = 0;
    }
  }
  return { policy: actor.weights, evaluation: critic.weights };
}
