// The policy: rates moves by a weighted sum of their features, without looking ahead.

import { at } from '../../../core/arrays.ts';
import type { Move } from '../rules/moves.ts';
import { areAllies } from '../rules/scoring.ts';
import { handOf, type State } from '../rules/state.ts';
import { Afterstate } from './afterstate.ts';
import type { Belief } from './belief.ts';
import { FEATURES, type Feature, type FeatureName } from './features.ts';

/** A feature's base weight, and what is added as the mover and the leading opponent get close to going out. */
type WeightRow = readonly [base: number, own: number, opponent: number];

export type PolicyWeights = Readonly<Record<FeatureName, WeightRow>>;

/** Each feature with its weights, so that the inner loop of a rollout looks up no names. */
export type Policy = readonly { readonly feature: Feature; readonly weight: WeightRow }[];

export function createPolicy(weights: PolicyWeights): Policy {
  return (Object.keys(FEATURES) as FeatureName[]).map((name) => ({ feature: FEATURES[name], weight: weights[name] }));
}

/** The legal moves, less calls, catches, challenges, and plays that omit a call. */
export function candidateMoves(legal: readonly Move[]): Move[] {
  return legal.filter((move, index) => {
    if (move.kind !== 'play') return move.kind !== 'call' && move.kind !== 'catch' && move.kind !== 'challenge';
    // A play with the call is listed straight after the same play without it.
    const next = legal[index + 1];
    return !(next?.kind === 'play' && next.call);
  });
}

/** How close the mover and the leading opponent are to going out, each from 0 to 1. */
export function progress(state: State, seat: number): [own: number, opponent: number] {
  let fewest = Infinity;
  for (let other = 0; other < state.hands.length; other++) {
    if (!areAllies(state.options, seat, other)) fewest = Math.min(fewest, handOf(state, other).size);
  }
  return [Math.min(1, 2 / handOf(state, seat).size), 1 / fewest];
}

/** Only the differences between ratings are meaningful. A move that goes out is rated Infinity. */
export function rateMoves(state: State, belief: Belief, moves: readonly Move[], policy: Policy): number[] {
  const afterstate = new Afterstate(state, belief);
  const [own, opponent] = progress(state, belief.seat);
  return moves.map((move) => {
    if (afterstate.setMove(move).cardsLeft === 0) return Infinity;
    let rating = 0;
    for (let index = 0; index < policy.length; index++) {
      const { feature, weight } = policy[index] as Policy[number];
      const value = feature(afterstate);
      if (value !== 0) rating += value * (weight[0] + own * weight[1] + opponent * weight[2]);
    }
    return rating;
  });
}

export function bestRated(state: State, belief: Belief, moves: readonly Move[], policy: Policy): Move {
  if (moves.length === 1) return at(moves, 0);
  const ratings = rateMoves(state, belief, moves, policy);
  return at(moves, ratings.indexOf(Math.max(...ratings)));
}
