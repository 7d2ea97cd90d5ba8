/** A feature's weight in each of three columns. */
export type WeightRow = readonly [number, number, number];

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

  toRecord(): Record<Name, number> {
    return Object.fromEntries(this.#indexes.map(([name, index]) => [name, this.values[index]])) as Record<Name, number>;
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
