// The weights of `hard` are fitted and rewritten by `npm run tune`. Those of `medium` are the first release's.

import type { LastCardOptions } from '../rules/options.ts';
import type { EvaluationWeights } from './evaluation.ts';
import type { PointsWeights } from './match.ts';
import type { ChoiceWeights } from './opponent-model.ts';
import type { PolicyWeights } from './policy.ts';
import group from './weights/group.json';
import medium from './weights/medium.json';
import numbers from './weights/numbers.json';
import pair from './weights/pair.json';

export interface Weights {
  readonly policy: PolicyWeights;
  readonly evaluation: EvaluationWeights;
  readonly choice: ChoiceWeights;
  readonly points: PointsWeights;
}

/** Weights are fitted separately for two players, for more, and for the `simple` deck. */
export type WeightSet = 'pair' | 'group' | 'numbers';

export const WEIGHTS: Readonly<Record<WeightSet, Weights>> = { pair, group, numbers };

function weightSetFor({ players, deck }: LastCardOptions): WeightSet {
  if (deck === 'simple') return 'numbers';
  return players === 2 ? 'pair' : 'group';
}

export function weightsFor(options: LastCardOptions): Weights {
  return WEIGHTS[weightSetFor(options)];
}

export function mediumPolicyFor(options: LastCardOptions): PolicyWeights {
  return medium[weightSetFor(options)];
}
