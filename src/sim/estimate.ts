import { marginOf, meanOf, type Sample, Z_95 } from '../core/statistics.ts';

/** A measured value, with its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

function around(value: number, margin: number): Estimate {
  return { value, low: value - margin, high: value + margin };
}

export function meanEstimate(sample: Sample): Estimate {
  return around(meanOf(sample), marginOf(sample));
}

/** Wilson's interval, which stays within 0 and 1 and holds for small samples. With shared wins it is conservative. */
export function rateEstimate(sample: Sample): Estimate {
  const { count, sum } = sample;
  const value = meanOf(sample);
  const weight = count + Z_95 ** 2;
  const { low, high } = around(
    (sum + Z_95 ** 2 / 2) / weight,
    (Z_95 * Math.sqrt(count * value * (1 - value) + Z_95 ** 2 / 4)) / weight,
  );
  return { value, low: Math.min(value, Math.max(0, low)), high: Math.max(value, Math.min(1, high)) };
}

export function shifted({ value, low, high }: Estimate, by: number): Estimate {
  return { value: value + by, low: low + by, high: high + by };
}

/** `to` minus `from`, assuming that they are independent. */
export function difference(from: Estimate, to: Estimate): Estimate {
  return around(to.value - from.value, Math.hypot(from.high - from.low, to.high - to.low) / 2);
}
