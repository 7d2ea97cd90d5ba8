// Fits the weights of `hard` by self-play, at tables that also seat `random` and the first release's bots.

import { at, range } from '../../src/core/arrays.ts';
import type { Bot } from '../../src/core/bot.ts';
import { resolveOptions } from '../../src/core/options.ts';
import { createRngs, type Rng } from '../../src/core/rng.ts';
import { updateBelief } from '../../src/games/last-card/bots/belief.ts';
import { pickIndex } from '../../src/games/last-card/bots/opponent-model.ts';
import { randomBot } from '../../src/games/last-card/bots/random.ts';
import { winShare } from '../../src/games/last-card/bots/rollout.ts';
import { WEIGHTS, type WeightSet, type Weights } from '../../src/games/last-card/bots/weights.ts';
import type { LastCard } from '../../src/games/last-card/game.ts';
import { setUp } from '../../src/games/last-card/rules/deal.ts';
import { eventFor, type LastCardEvent } from '../../src/games/last-card/rules/events.ts';
import { choicesOf, legalMoves } from '../../src/games/last-card/rules/legal.ts';
import type { Move } from '../../src/games/last-card/rules/moves.ts';
import { type LastCardOptions, OPTIONS } from '../../src/games/last-card/rules/options.ts';
import { applyMove } from '../../src/games/last-card/rules/rules.ts';
import type { State } from '../../src/games/last-card/rules/state.ts';
import { viewOf } from '../../src/games/last-card/rules/view.ts';
import { type Fits, Learner, weightsOf } from './learner.ts';
import { releasedBot } from './released-bots.ts';
import { TableFit } from './table-fit.ts';

const round = { preset: 'official', target: 0 };
const match = { preset: 'official' };
const party = { preset: 'party', deflect: true };
const times = (count: number, options: object): object[] => range(count).map(() => options);

/** The options that each set of weights is trained on, in rotation: mostly a preset, and some house rules. */
const TRAINING_OPTIONS: Record<WeightSet, object[]> = {
  pair: [...times(6, round), ...times(4, match), party].map((options) => ({ ...options, players: 2 })),
  group: [...times(6, round), ...times(3, match), party, { ...round, teams: true }],
  numbers: [
    ...times(9, {}),
    { target: 200 },
    { sevenZero: true, mustPlay: false, drawFour: 'challenge', playDrawn: 'may' },
  ],
};

/** Who sits beside a learner, and how often. Null is another learner. `hard` is rare because it is slow. */
const POOL: readonly [Bot<LastCard> | null, number][] = [
  [null, 0.55],
  [randomBot, 0.35],
  [releasedBot('medium'), 0.08],
  [releasedBot('easy'), 0.02],
  [releasedBot('hard'), 0.0002],
];
const ACTOR = { batchSize: 500, learningRate: 0.08 };
const CRITIC = { batchSize: 50, learningRate: 0.015 };
const MAX_MOVES = 1000;

function botMove(bot: Bot<LastCard>, state: State, events: readonly LastCardEvent[], rng: Rng): Move {
  if (bot.pick) return bot.pick(choicesOf(state), rng);
  const seat = state.turn;
  const legal = legalMoves(state, seat);
  if (legal.length === 1) return at(legal, 0);
  const seen = bot.usesEvents ? events.flatMap((event) => eventFor(event, seat) ?? []) : [];
  return bot.choose({ seat, onTurn: true, legal, view: viewOf(state, seat), events: seen }, rng) as Move;
}

/** Returns the share of the win that the first learner got. */
function learnFromRound(options: LastCardOptions, deal: Rng, rng: Rng, fits: Fits): number {
  const events: LastCardEvent[] = [];
  const state = setUp(options, deal, undefined, events);
  const first = rng.nextInt(options.players);
  const shares = POOL.map(([, share]) => share);
  const bots = range(options.players).map((seat) => (seat === first ? null : at(POOL, pickIndex(shares, rng))[0]));
  const styles = bots.map((bot) => ({ isCareful: bot !== randomBot, bluffOdds: 1, challengeOdds: 1 }));
  const learners = bots.map((bot, seat) => (bot ? null : new Learner({ state, styles }, seat, fits, rng)));
  for (let moves = 0; !state.ending; moves++) {
    if (moves === MAX_MOVES) return 0;
    const before = events.length;
    const move = learners[state.turn]?.move() ?? botMove(bots[state.turn] as Bot<LastCard>, state, events, rng);
    applyMove(state, move, events);
    for (const event of events.slice(before)) {
      for (const learner of learners) {
        const seen = learner && eventFor(event, learner.belief.seat);
        if (seen) updateBelief(learner.belief, seen);
      }
    }
  }
  for (const learner of learners) learner?.learn();
  return winShare(state, first);
}

/** Trains one set of weights, starting from its current values. */
export function tuneLastCard(set: WeightSet, rounds: number): Weights {
  const options = TRAINING_OPTIONS[set].map((given) => resolveOptions(OPTIONS, given) as LastCardOptions);
  const { policy, evaluation, choice, points } = WEIGHTS[set];
  const fits: Fits = {
    policy: new TableFit(policy),
    evaluation: new TableFit(evaluation),
    choice: new TableFit(choice),
    points: new TableFit(points),
  };
  // Seeded by the weights, so that a second run sees new deals.
  const { game: deals, bots: rng } = createRngs(`tuning ${set} ${Object.values(policy)}`);
  let wins = 0;
  for (let number = 1; number <= rounds; number++) {
    wins += learnFromRound(at(options, number % options.length), deals.fork(number), rng, fits);
    const left = 1 - number / rounds;
    if (number % ACTOR.batchSize === 0) fits.policy.step(ACTOR.learningRate * left);
    if (number % CRITIC.batchSize === 0) {
      for (const fit of [fits.evaluation, fits.choice, fits.points]) fit.step(CRITIC.learningRate * left ** 2);
    }
    if (number % (rounds / 10) === 0) {
      console.error(`${set}: won ${((1000 * wins) / rounds).toFixed(1)}% of the tenth that ends at round ${number}`);
      wins = 0;
    }
  }
  return weightsOf(fits);
}
