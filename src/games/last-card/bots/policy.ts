// The policy: rates moves by a weighted sum of their features, without looking ahead.

import type { Observation } from '../../../core/bot.ts';
import type { LastCard } from '../game.ts';
import type { Move } from '../rules/moves.ts';
import { areAllies } from '../rules/scoring.ts';
import { handOf, type State } from '../rules/state.ts';
import { Afterstate } from './afterstate.ts';
import { type Belief, likeliestColour } from './belief.ts';
import type { WeightRow } from './feature-vector.ts';
import { type FeatureName, moveFeatures } from './features.ts';

/** A feature's base weight, and what is added as the mover and the leading opponent get close to going out. */
export type PolicyWeights = Readonly<Record<FeatureName, WeightRow>>;

/** Set by hand, for what the rules that the weights were fitted on do not have. */
const RATING = { extraCardShed: 8, cardTakenByOwnPenalty: -6, knockedOut: -1000 };

const HOARDING_SIZE = 10;

/** The legal moves, less calls, catches, challenges, and plays that omit a call. */
export function candidateMoves(legal: readonly Move[]): Move[] {
  return legal.filter((move, index) => {
    if (move.kind !== 'play') return move.kind !== 'call' && move.kind !== 'catch' && move.kind !== 'challenge';
    // A play with the call is listed straight after the same play without it.
    const next = legal[index + 1];
    return !(next?.kind === 'play' && next.call);
  });
}

/** The candidates of the seat on turn, with the challenge of an opponent's Draw 4 that could be a bluff. */
export function turnMoves({ legal, view, seat }: Observation<LastCard>): Move[] {
  const { challengeable, options } = view;
  const mayWin = challengeable?.colourBefore && !areAllies(options, seat, challengeable.seat);
  return [...candidateMoves(legal), ...(mayWin ? legal.filter(({ kind }) => kind === 'challenge') : [])];
}

/** Drops a draw or pass that a large hand has no need of. Taking the whole deck wins rounds, but very long ones. */
export function withoutHoarding(moves: Move[], handSize: number, pending: number): Move[] {
  const isHoarding =
    handSize >= HOARDING_SIZE && pending === 0 && moves.some((move) => move.kind === 'play' && move.card.colour);
  return isHoarding ? moves.filter(({ kind }) => kind === 'play') : moves;
}

export function ownProgress(handSize: number): number {
  return Math.min(1, 2 / handSize);
}

/** How close the mover and the leading opponent are to going out, each from 0 to 1. */
export function progress(state: State, seat: number): [own: number, opponent: number] {
  let fewest = Infinity;
  for (let other = 0; other < state.hands.length; other++) {
    const { size } = handOf(state, other);
    if (size > 0 && size < fewest && !areAllies(state.options, seat, other)) fewest = size;
  }
  return [ownProgress(handOf(state, seat).size), 1 / fewest];
}

function rate(after: Afterstate, weights: PolicyWeights, own: number, opponent: number): number {
  if (after.cardsLeft === 0) return Infinity;
  let rating = moveFeatures(after).blendedSum(weights, own, opponent);
  // Shedding more is no gain from a hand that is about to be given away.
  if (after.card && after.newHandSize === null) {
    rating += RATING.extraCardShed * (after.cardsBefore.length - 1 - after.cardsLeft);
  }
  if (after.hitsSelf) rating += RATING.cardTakenByOwnPenalty * after.cardsToTake;
  return after.reachesLimit ? rating + RATING.knockedOut : rating;
}

/**
 * Only the differences between ratings are meaningful. Infinity marks a move that needs no search: one that goes out,
 * or the likeliest colour for a Roulette. A play with `more` is rated by the best end of its run.
 */
export function rateMoves(state: State, belief: Belief, moves: readonly Move[], weights: PolicyWeights): number[] {
  const after = new Afterstate(state, belief);
  if (state.phase === 'roulette') {
    const colour = likeliestColour(belief, after.cardsBefore);
    return moves.map((move) => (move.kind === 'colour' && move.colour === colour ? Infinity : 0));
  }
  const [own, opponent] = progress(state, belief.seat);
  return moves.map((move) => {
    if (move.kind !== 'play' || !move.more) return rate(after.setMove(move), weights, own, opponent);
    return Math.max(
      ...after.runEndings(move.card).map((last) => rate(after.setMove(last, true), weights, own, opponent)),
    );
  });
}

export function bestRated(state: State, belief: Belief, moves: readonly Move[], weights: PolicyWeights): Move {
  if (moves.length === 1) return moves[0] as Move;
  const ratings = rateMoves(state, belief, moves, weights);
  let best = 0;
  for (let index = 1; index < ratings.length; index++) {
    if ((ratings[index] as number) > (ratings[best] as number)) best = index;
  }
  return moves[best] as Move;
}
