/** A feature's weight in each of three columns. */
export type WeightRow = readonly [number, number, number];

/** The rows of each table in the order of its features, so that a play-out looks up no names. */
const orderedRows = new WeakMap<object, readonly WeightRow[]>();

/** The sum of the features, each weighted by its row's columns times three factors. `weights` must never change. */
export function weightedSum<Name extends string>(
  features: Readonly<Record<Name, number>>,
  weights: Readonly<Record<Name, WeightRow>>,
  first: number,
  second: number,
  third: number,
): number {
  let rows = orderedRows.get(weights);
  if (!rows) {
    rows = Object.keys(features).map((name) => weights[name as Name]);
    orderedRows.set(weights, rows);
  }
  let total = 0;
  let index = 0;
  for (const name in features) {
    const value = features[name];
    const row = rows[index++] as WeightRow;
    if (value !== 0) total += value * (first * row[0] + second * row[1] + third * row[2]);
  }
  return total;
}
