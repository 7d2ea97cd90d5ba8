/** The item at an index that the caller knows to be in range. */
export function at<Item>(items: ArrayLike<Item>, index: number): Item {
  return items[index] as Item;
}

/** `at` for inner loops: `at` itself is megamorphic, since it is called with every kind of array. */
export function numberAt(numbers: readonly number[], index: number): number {
  return numbers[index] as number;
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The index modulo `length`, never negative. */
export function wrap(index: number, length: number): number {
  return ((index % length) + length) % length;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/** The first of the items with the highest score. There must be one. */
export function maxBy<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  const scores = items.map(score);
  return at(items, scores.indexOf(Math.max(...scores)));
}
