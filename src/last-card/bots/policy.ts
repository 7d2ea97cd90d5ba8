import { at, numberAt } from '../../engine/lists.ts';
import type { Move } from '../moves.ts';
import type { LastCardOptions } from '../options.ts';
import { handOf, type State } from '../state.ts';
import { areAllies } from './choices.ts';
import { FEATURES, type Feature, type Measure } from './features.ts';
import type { Memory } from './memory.ts';
import { Prospect } from './prospect.ts';
import { WEIGHTS } from './weights.ts';

export type TableKind = keyof typeof WEIGHTS;

/** For each feature, in order: its weight always, with a short hand, and with an opponent about to go out. */
export type Weights = readonly (readonly number[])[];

const MEASURES = Object.values(FEATURES);

export function weightsFor(kind: TableKind): Weights {
  return (Object.keys(FEATURES) as Feature[]).map((feature) => WEIGHTS[kind][feature]);
}

export function tableKind({ players, deck }: LastCardOptions): TableKind {
  if (deck === 'simple') return 'numbers';
  return players === 2 ? 'pair' : 'group';
}

/** How near the mover is to going out, and how near the best-placed opponent: each from 0 to 1. */
export function nearness(state: State, seat: number): [own: number, rival: number] {
  let fewest = Infinity;
  for (let other = 0; other < state.hands.length; other++) {
    if (!areAllies(state.options, seat, other)) fewest = Math.min(fewest, handOf(state, other).length);
  }
  return [Math.min(1, 2 / handOf(state, seat).length), 1 / fewest];
}

/** How good each move looks, without looking ahead. Only the differences mean anything. */
export function rate(state: State, memory: Memory, moves: readonly Move[], weights: Weights): number[] {
  const prospect = new Prospect(state, memory);
  const [own, rival] = nearness(state, memory.seat);
  return moves.map((move) => {
    if (prospect.after(move).cardsLeft === 0) return Infinity;
    let rating = 0;
    for (let feature = 0; feature < MEASURES.length; feature++) {
      const value = (MEASURES[feature] as Measure)(prospect);
      if (value === 0) continue;
      const weight = weights[feature] as readonly number[];
      rating += value * (numberAt(weight, 0) + own * numberAt(weight, 1) + rival * numberAt(weight, 2));
    }
    return rating;
  });
}

export function bestRated(state: State, memory: Memory, moves: readonly Move[], weights: Weights): Move {
  if (moves.length === 1) return at(moves, 0);
  const ratings = rate(state, memory, moves, weights);
  return at(moves, ratings.indexOf(Math.max(...ratings)));
}
