/** A feature's weight in each of three columns. */
export type WeightRow = readonly number[];

/**
 * The values of a set of named features. They are kept in one typed array, which is overwritten for each move or
 * hand, so that a play-out allocates nothing for them and looks up no names.
 */
export class FeatureVector<Name extends string> {
  readonly values: Float64Array;
  readonly #indexes: readonly [Name, number][];
  #weights: Readonly<Record<Name, WeightRow>> | null = null;
  readonly #flatWeights: Float64Array;

  constructor(indexes: Readonly<Record<Name, number>>) {
    this.#indexes = Object.entries(indexes) as [Name, number][];
    this.values = new Float64Array(this.#indexes.length);
    this.#flatWeights = new Float64Array(3 * this.#indexes.length);
  }

  /** In the order of `values`. */
  get names(): Name[] {
    return this.#indexes.map(([name]) => name);
  }

  /** The first column's sum, plus the other two's times these factors. */
  blendedSum(weights: Readonly<Record<Name, WeightRow>>, second: number, third: number): number {
    const { values } = this;
    const flat = this.#flatWeights;
    if (weights !== this.#weights) this.#load(weights);
    let total = 0;
    for (let index = 0; index < values.length; index++) {
      const value = values[index] as number;
      if (value === 0) continue;
      const row = 3 * index;
      total += value * ((flat[row] as number) + second * (flat[row + 1] as number) + third * (flat[row + 2] as number));
    }
    return total;
  }

  /** The sum of the values, weighted by one column. The last table is cached, so a table must never change. */
  weightedSum(weights: Readonly<Record<Name, WeightRow>>, column: number): number {
    const { values } = this;
    const flat = this.#flatWeights;
    if (weights !== this.#weights) this.#load(weights);
    let total = 0;
    for (let index = 0; index < values.length; index++) {
      total += (values[index] as number) * (flat[3 * index + column] as number);
    }
    return total;
  }

  #load(weights: Readonly<Record<Name, WeightRow>>): void {
    for (const [name, index] of this.#indexes) this.#flatWeights.set(weights[name], 3 * index);
    this.#weights = weights;
  }
}
