import type { FeatureVector, WeightRow } from '../../src/games/last-card/bots/feature-vector.ts';
import { Adam } from './adam.ts';

const COLUMNS = 3;

/** Fits one table of weights. Gradients are summed in a typed array, since there are millions between steps. */
export class TableFit<Name extends string> {
  /** Replaced at each step, since a `FeatureVector` caches the table that it last read. */
  weights: Readonly<Record<Name, WeightRow>>;
  readonly #adam: Adam<Readonly<Record<Name, WeightRow>>>;
  readonly #gradient: Float64Array;
  #names: Name[] = [];

  constructor(initial: Readonly<Record<Name, WeightRow>>) {
    this.weights = initial;
    this.#adam = new Adam(initial);
    this.#gradient = new Float64Array(COLUMNS * Object.keys(initial).length);
  }

  /** A copy of the features, to pass to `add` once the result is known. */
  copy(features: FeatureVector<Name>): number[] {
    return this.addScaled([], features, 1);
  }

  /** Adds `scale` times the features to `sums`. */
  addScaled(sums: number[], features: FeatureVector<Name>, scale: number): number[] {
    if (this.#names.length === 0) this.#names = features.names;
    const { values } = features;
    if (sums.length === 0)
      for (let index = 0; index < values.length; index++) sums.push(scale * (values[index] as number));
    else
      for (let index = 0; index < values.length; index++) (sums[index] as number) += scale * (values[index] as number);
    return sums;
  }

  /** Adds `scale` times the values to the gradient, with a factor for each column. */
  add(values: readonly number[], columns: readonly number[], scale: number): void {
    for (let column = 0; column < COLUMNS; column++) {
      const factor = scale * (columns[column] as number);
      if (factor === 0) continue;
      for (let index = 0; index < values.length; index++) {
        (this.#gradient[COLUMNS * index + column] as number) += factor * (values[index] as number);
      }
    }
  }

  step(learningRate: number): void {
    if (this.#names.length === 0) return;
    for (let column = 0; column < COLUMNS; column++) {
      const entries = this.#names.map((name, index) => [name, this.#gradient[COLUMNS * index + column]]);
      this.#adam.addGradient(Object.fromEntries(entries), column, 1);
    }
    this.#gradient.fill(0);
    this.#adam.step(learningRate);
    this.weights = structuredClone(this.#adam.weights);
  }
}
