import type { Sight } from '../../engine/bot.ts';
import type { Chance } from '../../engine/chance.ts';
import { at, highest } from '../../engine/lists.ts';
import type { LastCard } from '../game.ts';
import type { Move } from '../moves.ts';
import { cloneState } from '../state.ts';
import { imaginer } from './imagine.ts';
import { cloneMemory, type Memory } from './memory.ts';
import { oddsOf } from './odds.ts';
import { ODDS } from './odds-weights.ts';
import { bestRated, rate, tableKind, type Weights, weightsFor } from './policy.ts';
import { playOn, step, winOf } from './rollout.ts';

/** The moves that one decision may imagine. A count and not a time, so that a game repeats exactly. */
const EFFORT = 10_000;
/** Imagining a deal takes about as long as this many moves. */
const DEAL_EFFORT = 8;
/** How many more turns of its own the bot imagines, before it reckons the odds. */
const TURNS = 2;
const MOST_CANDIDATES = 5;
/** A point of rating is worth as much as this many imagined wins. */
const WINS_A_POINT = 0.25;
/** The rating is as sure as this many imagined deals would be. */
const DEALS_IN_RATING = 30;
/** A move is given up once it trails by this many wins for each root of the deals. */
const HOPELESS = 0.42;

/** Tries moves against each other on the same imagined deals. */
export class Trial {
  effort = 0;
  readonly #memory: Memory;
  readonly #imagine: ReturnType<typeof imaginer>;
  readonly #weights: Weights;
  readonly #odds: Weights;
  readonly #chance: Chance;

  constructor({ view }: Sight<LastCard>, memory: Memory, chance: Chance) {
    this.#memory = memory;
    this.#imagine = imaginer(view, memory);
    this.#weights = weightsFor(tableKind(view.options));
    this.#odds = Object.values(ODDS[tableKind(view.options)]);
    this.#chance = chance;
  }

  ratings(moves: readonly Move[]): number[] {
    return rate(this.#imagine(this.#chance), this.#memory, moves, this.#weights);
  }

  /** Imagines one deal, and returns the win that each move leads to in it. */
  wins(moves: readonly Move[], turns = TURNS): number[] {
    const deal = this.#imagine(this.#chance);
    this.effort += DEAL_EFFORT;
    return moves.map((move) => {
      const state = cloneState(deal);
      const memory = cloneMemory(this.#memory);
      step(state, memory, move);
      const decide = (choices: Move[]): Move => bestRated(state, memory, choices, this.#weights);
      this.effort += DEAL_EFFORT + playOn(state, memory, deal.chance.branch(1), turns, decide);
      return state.ending ? winOf(state, memory.seat) : oddsOf(state, memory, this.#odds);
    });
  }
}

/** Starts from the ratings, and lets imagined rounds overrule them. */
export function search(trial: Trial, choices: readonly Move[]): Move {
  const ratings = trial.ratings(choices);
  if (ratings.includes(Infinity)) return at(choices, ratings.indexOf(Infinity));
  let field = choices
    .map((move, index) => ({ move, wins: WINS_A_POINT * at(ratings, index) }))
    .sort((first, second) => second.wins - first.wins)
    .slice(0, MOST_CANDIDATES);
  for (let deals = DEALS_IN_RATING; ; deals++) {
    const leader = highest(field, ({ wins }) => wins);
    field = field.filter(({ wins }) => wins >= leader.wins - HOPELESS * Math.sqrt(deals));
    if (field.length === 1 || trial.effort >= EFFORT) return leader.move;
    const wins = trial.wins(field.map(({ move }) => move));
    for (const [index, entry] of field.entries()) entry.wins += at(wins, index);
  }
}
