import { chancesOf } from '../../src/engine/chance.ts';
import { at, numberAt, sum } from '../../src/engine/lists.ts';
import { resolveOptions } from '../../src/engine/options.ts';
import { FEATURES, type Measure } from '../../src/last-card/bots/features.ts';
import { type Memory, recall } from '../../src/last-card/bots/memory.ts';
import { nearness, rate, type TableKind, weightsFor } from '../../src/last-card/bots/policy.ts';
import { Prospect } from '../../src/last-card/bots/prospect.ts';
import { playOut, winOf } from '../../src/last-card/bots/rollout.ts';
import { setUp } from '../../src/last-card/deal.ts';
import type { Move } from '../../src/last-card/moves.ts';
import { type LastCardOptions, OPTIONS } from '../../src/last-card/options.ts';
import { handOf, type State } from '../../src/last-card/state.ts';
import { viewOf } from '../../src/last-card/view.ts';

const official = { preset: 'official' };
const party = { preset: 'party', deflect: true };

/** The rules that each kind of table is tuned on, in turn: mostly the usual ones, and some house rules. */
const DIETS: Record<TableKind, object[]> = {
  pair: [...Array(9).fill({ ...official, players: 2 }), { ...party, players: 2 }],
  group: [...Array(8).fill(official), party, { ...official, teams: true }],
  numbers: [...Array(9).fill({}), { sevenZero: true, mustPlay: false, drawFour: 'challenge', playDrawn: 'may' }],
};
const ROUNDS_A_STEP = 2000;
const STEP = 0.08;
/** Keeps the ratings in proportion to what moves are worth, which the search relies on. */
const TEMPERATURE = 0.004;
/** How far a result is credited to earlier decisions, rather than to the odds in between. */
const CREDIT = 0.8;
const MEASURES = Object.values(FEATURES);

interface Decision {
  /** The slope of the choice's log-probability along each weight, and its surprise beyond the usual. */
  readonly slope: number[];
  readonly surprise: number;
  readonly standing: number;
}

/** A coarse name for how a seat stands, under which the odds of winning are kept. */
function standingOf(state: State, seat: number, diet: number): number {
  const hand = handOf(state, seat);
  const wilds = hand.filter((card) => !card.colour).length;
  const rival = Math.round(1 / nearness(state, seat)[1]);
  return ((diet * 12 + Math.min(11, hand.length)) * 12 + Math.min(11, rival)) * 3 + Math.min(2, wilds);
}

/** Chooses at random, leaning to the better rated. */
function explore(state: State, memory: Memory, choices: Move[], ratings: number[], roll: number) {
  const top = Math.max(...ratings);
  const odds = ratings.map((rating) => Math.exp(rating - top));
  const total = sum(odds);
  let left = roll * total;
  const picked = Math.max(
    0,
    odds.findIndex((odd) => {
      left -= odd;
      return left < 0;
    }),
  );
  const prospect = new Prospect(state, memory);
  const slope = MEASURES.map(() => 0);
  let surprise = 0;
  for (const [index, move] of choices.entries()) {
    const pull = (index === picked ? 1 : 0) - numberAt(odds, index) / total;
    prospect.after(move);
    surprise -= pull * numberAt(ratings, index);
    for (let feature = 0; feature < slope.length; feature++) {
      slope[feature] = numberAt(slope, feature) + pull * (MEASURES[feature] as Measure)(prospect);
    }
  }
  const [own, rival] = nearness(state, memory.seat);
  const slopes: number[] = [];
  for (const value of slope) slopes.push(value, value * own, value * rival);
  return { move: at(choices, picked), slope: slopes, surprise };
}

/** Improves one kind of table's weights by policy gradient, against casual opponents. */
export function tuneLastCard(kind: TableKind, rounds: number): Record<string, readonly number[]> {
  const diet = DIETS[kind].map((given) => resolveOptions(OPTIONS, given) as LastCardOptions);
  const weights = weightsFor(kind).map((row) => [...row]);
  const zeros = (): number[] => weights.flat().fill(0);
  const [gradient, momentum, scale] = [zeros(), zeros(), zeros()];
  const odds = new Map<number, number>();
  const { game: deals, bots: chance } = chancesOf(`tuning ${kind} ${weights}`);
  let wins = 0;

  for (let round = 1; round <= rounds; round++) {
    const options = at(diet, round % diet.length);
    const state = setUp(options, deals.branch(round));
    const seat = chance.below(options.players);
    const memory = recall(viewOf(state, seat), []);
    const decisions: Decision[] = [];
    playOut(state, memory, chance, (choices) => {
      const ratings = choices.length > 1 ? rate(state, memory, choices, weights) : [Infinity];
      if (ratings.includes(Infinity)) return at(choices, ratings.indexOf(Infinity));
      const { move, slope, surprise } = explore(state, memory, choices, ratings, chance.fraction());
      decisions.push({ slope, surprise, standing: standingOf(state, seat, Math.max(7, round % diet.length)) });
      return move;
    });

    let result = winOf(state, seat);
    wins += result;
    for (const { slope, surprise, standing } of decisions.reverse()) {
      const expected = odds.get(standing) ?? 1 / options.players;
      const gain = result - expected + TEMPERATURE * surprise;
      for (let index = 0; index < slope.length; index++)
        gradient[index] = numberAt(gradient, index) + gain * numberAt(slope, index);
      odds.set(standing, expected + 0.005 * (result - expected));
      result = CREDIT * result + (1 - CREDIT) * expected;
    }

    if (round % ROUNDS_A_STEP === 0) {
      // Adam, with a step that shrinks to nothing.
      for (const [index, slope] of gradient.entries()) {
        momentum[index] = 0.8 * at(momentum, index) + 0.2 * slope;
        scale[index] = at(scale, index) + Math.max(0.02, ROUNDS_A_STEP / round) * (slope ** 2 - at(scale, index));
        const move = (STEP * (1 - round / rounds) * at(momentum, index)) / Math.sqrt(at(scale, index) + 1e-6);
        (at(weights, Math.floor(index / 3))[index % 3] as number) += move;
      }
      gradient.fill(0);
    }
    if (round % (rounds / 10) === 0) {
      console.error(`${kind}: won ${((1000 * wins) / rounds).toFixed(1)}% of the tenth that ends at round ${round}`);
      wins = 0;
    }
  }
  return Object.fromEntries(Object.keys(FEATURES).map((name, feature) => [name, at(weights, feature)]));
}
