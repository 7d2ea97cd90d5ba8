/** A series of numbers, kept as sums so that it takes constant memory. */
export interface Sample {
  count: number;
  sum: number;
  squares: number;
}

/** Standard errors on each side of a 95% interval. */
export const Z_95 = 1.96;

export function emptySample(): Sample {
  return { count: 0, sum: 0, squares: 0 };
}

export function addTo(sample: Sample, value: number): void {
  sample.count++;
  sample.sum += value;
  sample.squares += value * value;
}

export function mergeSamples(first: Sample, second: Sample): Sample {
  return { count: first.count + second.count, sum: first.sum + second.sum, squares: first.squares + second.squares };
}

export function meanOf({ count, sum }: Sample): number {
  return count === 0 ? 0 : sum / count;
}

/** Half the width of the mean's 95% interval; 0 where there are too few numbers to say. */
export function marginOf({ count, sum, squares }: Sample): number {
  if (count < 2) return 0;
  const variance = Math.max(0, squares - (sum * sum) / count) / (count - 1);
  return Z_95 * Math.sqrt(variance / count);
}
