// What the end of a round is worth in a match, where the points count and not the round.

import { numberAt, sum } from '../../../core/arrays.ts';
import { DECKS } from '../rules/cards.ts';
import { COLOURED_CARDS, type Hand } from '../rules/hand.ts';
import { isMatch, type LastCardOptions } from '../rules/options.ts';
import { areAllies, gameWinners, KNOCKED_OUT_POINTS } from '../rules/scoring.ts';
import { handOf, type State } from '../rules/state.ts';
import type { LastCardView } from '../rules/view.ts';
import { FeatureVector, type WeightRow } from './feature-vector.ts';

const INDEX = { bias: 0, points: 1, size: 2, wilds: 3 } as const;
const vector = new FeatureVector(INDEX);

export type PointsFeatureName = keyof typeof INDEX;

/** A feature's base weight, and what is added as the winner nears going out and for the bot's own hand. */
export type PointsWeights = Readonly<Record<PointsFeatureName, WeightRow>>;

/** Points are fitted in this unit, which keeps the weights near 1. */
export const POINTS_UNIT = 50;
/** A losing hand counts about as much as this many average cards. */
const LOSING_CARDS = 3.7;
/** A logistic curve of scale 1 is close to a normal one of this deviation. */
const LOGISTIC_DEVIATION = 1.7;
/** Estimated points are uncertain, so they never settle a match as its real end does. */
const MIN_ROUNDS_LEFT = 0.3;

/** In a match that is as good as decided, a smaller span would let one lucky sample outweigh all others. */
const MIN_SPAN = 0.02;

/** Under `playOn` the bots play for their place, which is what keeps their cards out of the scoring. */
export function playsForPoints(options: LastCardOptions): boolean {
  return isMatch(options) && !options.playOn;
}

/** The features that predict the points that a hand is left with, if it loses. Valid until the next call. */
export function pointsFeatures(hand: Hand): FeatureVector<PointsFeatureName> {
  const { values } = vector;
  values[INDEX.bias] = 1;
  values[INDEX.points] = hand.points / POINTS_UNIT;
  values[INDEX.size] = hand.size / 4;
  values[INDEX.wilds] = hand.size - hand.count(COLOURED_CARDS);
  return vector;
}

/** One seat's chance of winning a match, as the round in progress may change it. */
export class MatchModel {
  readonly #view: LastCardView;
  readonly #seat: number;
  readonly #weights: PointsWeights;
  /** By how much in a round the leading score grows, and the gap between two scores varies. */
  readonly #growth: number;
  readonly #deviation: number;
  /** The chance after a usual lost round, and what a usual won round adds to it. */
  readonly #afterLoss: number;
  readonly #span: number;

  constructor(view: LastCardView, seat: number, weights: PointsWeights) {
    const { players, deck, scoring, teams } = view.options;
    const handPoints = (LOSING_CARDS * sum(DECKS[deck].map(({ points }) => points))) / DECKS[deck].length;
    const sides = teams ? 2 : players;
    const roundPoints = handPoints * (players - players / sides);
    this.#view = view;
    this.#seat = seat;
    this.#weights = weights;
    this.#growth = scoring === 'lowest' ? roundPoints / sides : (1.2 * roundPoints) / sides;
    this.#deviation = scoring === 'lowest' ? 1.4 * handPoints : 1.3 * roundPoints * Math.sqrt(2 / sides);
    const usualPoints = (loser: number): number => (view.knockedOut.includes(loser) ? KNOCKED_OUT_POINTS : handPoints);
    const after = view.scores.map((_, winner) => this.#chanceIfWonBy(winner, usualPoints));
    const losses = after.filter((_, winner) => !areAllies(view.options, seat, winner));
    this.#afterLoss = sum(losses) / losses.length;
    this.#span = Math.max(MIN_SPAN, numberAt(after, seat) - this.#afterLoss);
  }

  /** `winProbabilities` are each seat's in the round, unless that has ended. */
  chance(state: State, winProbabilities: readonly number[]): number {
    if (state.phase === 'over') {
      const winners = gameWinners(state);
      return winners.filter((winner) => areAllies(state.options, this.#seat, winner)).length / winners.length;
    }
    if (state.ending) return this.#chanceAt(state.scores);
    const fits = state.hands.map((hand, seat) => {
      if (hand.size === 0) return { base: KNOCKED_OUT_POINTS / POINTS_UNIT, nearEnd: 0 };
      const features = pointsFeatures(hand);
      const base = features.blendedSum(this.#weights, 0, seat === this.#seat ? 1 : 0);
      return { base, nearEnd: features.weightedSum(this.#weights, 1) };
    });
    let chance = 0;
    for (const [winner, probability] of winProbabilities.entries()) {
      if (probability === 0) continue;
      const pointsOf = (seat: number): number => {
        const { base, nearEnd } = fits[seat] as (typeof fits)[number];
        return POINTS_UNIT * Math.max(0, base + nearEnd / handOf(state, winner).size);
      };
      chance += probability * this.#chanceIfWonBy(winner, pointsOf);
    }
    return chance;
  }

  /** Puts a chance on the scale of a single round: 0 for a usual loss, and 1 for a usual win. */
  asRoundValue(chance: number): number {
    return (chance - this.#afterLoss) / this.#span;
  }

  #chanceIfWonBy(winner: number, pointsOf: (seat: number) => number): number {
    const { options, scores } = this.#view;
    const isLowest = options.scoring === 'lowest';
    const after = scores.slice();
    for (let loser = 0; loser < scores.length; loser++) {
      if (loser === winner || (!isLowest && areAllies(options, winner, loser))) continue;
      const points = pointsOf(loser);
      for (let seat = 0; seat < scores.length; seat++) {
        if (areAllies(options, seat, isLowest ? loser : winner)) (after[seat] as number) += points;
      }
    }
    return this.#chanceAt(after);
  }

  /** A softmax over the scores, which is flatter the more rounds are left. */
  #chanceAt(scores: readonly number[]): number {
    const { options, round } = this.#view;
    const highest = Math.max(...scores);
    const untilTarget = options.target > 0 ? (options.target - highest) / this.#growth + 1 : Infinity;
    const roundsLeft = Math.min(untilTarget, options.rounds > 0 ? options.rounds - round - 1 : Infinity);
    const scale = (this.#deviation * Math.sqrt(Math.max(MIN_ROUNDS_LEFT, roundsLeft))) / LOGISTIC_DEVIATION;
    const best = options.scoring === 'lowest' ? Math.min(...scores) : highest;
    let [own, total] = [0, 0];
    for (const [seat, score] of scores.entries()) {
      const strength = Math.exp(-Math.abs(best - score) / scale);
      total += strength;
      if (areAllies(options, this.#seat, seat)) own += strength;
    }
    return own / total;
  }
}
