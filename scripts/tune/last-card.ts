import { type Chance, chancesOf } from '../../src/engine/chance.ts';
import { at, numberAt, sum } from '../../src/engine/lists.ts';
import { resolveOptions } from '../../src/engine/options.ts';
import { FEATURES, type Measure } from '../../src/last-card/bots/features.ts';
import { type Memory, recall } from '../../src/last-card/bots/memory.ts';
import { assetsOf, oddsOf, oddsOfSeats, roleOf } from '../../src/last-card/bots/odds.ts';
import { ODDS } from '../../src/last-card/bots/odds-weights.ts';
import { nearness, rate, type TableKind } from '../../src/last-card/bots/policy.ts';
import { Prospect } from '../../src/last-card/bots/prospect.ts';
import { playOn, winOf } from '../../src/last-card/bots/rollout.ts';
import { WEIGHTS } from '../../src/last-card/bots/weights.ts';
import { setUp } from '../../src/last-card/deal.ts';
import type { Move } from '../../src/last-card/moves.ts';
import { type LastCardOptions, OPTIONS } from '../../src/last-card/options.ts';
import type { State } from '../../src/last-card/state.ts';
import { viewOf } from '../../src/last-card/view.ts';
import { Climber } from './adam.ts';

const official = { preset: 'official' };
const party = { preset: 'party', deflect: true };

/** The rules that each kind of table is tuned on, in turn: mostly the usual ones, and some house rules. */
const DIETS: Record<TableKind, object[]> = {
  pair: [...Array(9).fill({ ...official, players: 2 }), { ...party, players: 2 }],
  group: [...Array(8).fill(official), party, { ...official, teams: true }],
  numbers: [...Array(9).fill({}), { sevenZero: true, mustPlay: false, drawFour: 'challenge', playDrawn: 'may' }],
};
const POLICY = { rounds: 1000, step: 0.06 };
const CRITIC = { rounds: 100, step: 0.015 };
const LONGEST_ROUND = 200;
/** Keeps the ratings in proportion to what moves are worth, which the search relies on. */
const TEMPERATURE = 0.002;
/** How far a result is credited to earlier turns, rather than to the odds in between. */
const CREDIT = 0.7;
const MEASURES: Measure[] = Object.values(FEATURES);

interface Decision {
  /** The slope of the choice's log-probability along each feature, and how it is shared among the columns. */
  readonly slope: number[];
  readonly columns: number[];
  /** How much less likely the choice was than the usual one, in nats. */
  readonly surprise: number;
}

/** Chooses at random, leaning to the better rated. */
function explore(state: State, memory: Memory, choices: Move[], ratings: number[], chance: Chance): [Move, Decision] {
  const top = Math.max(...ratings);
  const odds = ratings.map((rating) => Math.exp(rating - top));
  const total = sum(odds);
  let picked = 0;
  for (let left = chance.fraction() * total; picked < odds.length - 1; picked++) {
    left -= numberAt(odds, picked);
    if (left < 0) break;
  }
  const prospect = new Prospect(state, memory);
  const slope = MEASURES.map(() => 0);
  let surprise = 0;
  for (const [index, move] of choices.entries()) {
    const pull = (index === picked ? 1 : 0) - numberAt(odds, index) / total;
    if (Math.abs(pull) < 1e-3) continue;
    prospect.after(move);
    surprise -= pull * (numberAt(ratings, index) - top);
    for (let feature = 0; feature < slope.length; feature++) {
      (slope[feature] as number) += pull * (MEASURES[feature] as Measure)(prospect);
    }
  }
  return [at(choices, picked), { slope, columns: [1, ...nearness(state, memory.seat)], surprise }];
}

function addSlopes({ slopes }: Climber, values: readonly number[], column: number, by: number): void {
  for (let row = 0; row < values.length; row++) (slopes[3 * row + column] as number) += by * numberAt(values, row);
}

/** Plays one round, and adds what it teaches to the slopes. Returns the win. */
function learnFromRound(state: State, chance: Chance, policy: Climber, critic: Climber): number {
  const seat = chance.below(state.options.players);
  const memory = recall(viewOf(state, seat), []);
  const turns: { odds: number; decisions: Decision[] }[] = [];
  const lessons: (() => void)[] = [];
  const decide = (choices: Move[]): Move => {
    const ratings = choices.length > 1 ? rate(state, memory, choices, policy.weights) : [Infinity];
    if (ratings.includes(Infinity)) return at(choices, ratings.indexOf(Infinity));
    const [move, decision] = explore(state, memory, choices, ratings, chance);
    turns.at(-1)?.decisions.push(decision);
    return move;
  };
  playOn(state, memory, chance, 0, decide);
  while (!state.ending && turns.length < LONGEST_ROUND) {
    turns.push({ odds: oddsOf(state, memory, critic.weights), decisions: [] });
    // The turns of one round all teach much the same, so a sample of them will do.
    if (chance.below(3) === 0 && !state.options.teams) {
      for (const [other, odds] of oddsOfSeats(state, memory, critic.weights).entries()) {
        const [assets, role] = [Object.values(assetsOf(state, memory, other)), roleOf(state, memory, other)];
        lessons.push(() => addSlopes(critic, assets, role, winOf(state, other) - odds));
      }
    }
    playOn(state, memory, chance, 1, decide);
  }

  for (const learn of lessons) learn();
  let result = winOf(state, seat);
  for (const { odds, decisions } of turns.reverse()) {
    for (const { slope, columns, surprise } of decisions) {
      const gain = result - odds + TEMPERATURE * surprise;
      for (const [column, share] of columns.entries()) addSlopes(policy, slope, column, gain * share);
    }
    result = CREDIT * result + (1 - CREDIT) * odds;
  }
  return winOf(state, seat);
}

/** Improves one kind of table's ratings by policy gradient against casual opponents, and fits its odds to that play. */
export function tuneLastCard(kind: TableKind, rounds: number): { weights: number[][]; odds: number[][] } {
  const diet = DIETS[kind].map((given) => resolveOptions(OPTIONS, given) as LastCardOptions);
  const [policy, critic] = [new Climber(WEIGHTS[kind]), new Climber(ODDS[kind])];
  const { game: deals, bots: chance } = chancesOf(`tuning ${kind} ${policy.weights}`);
  let wins = 0;
  for (let round = 1; round <= rounds; round++) {
    wins += learnFromRound(setUp(at(diet, round % diet.length), deals.branch(round)), chance, policy, critic);
    const left = 1 - round / rounds;
    if (round % POLICY.rounds === 0) policy.step(POLICY.step * left);
    if (round % CRITIC.rounds === 0) critic.step(CRITIC.step * left ** 2);
    if (round % (rounds / 10) === 0) {
      console.error(`${kind}: won ${((1000 * wins) / rounds).toFixed(1)}% of the tenth that ends at round ${round}`);
      wins = 0;
    }
  }
  return { weights: policy.weights, odds: critic.weights };
}
