// What compiled messages import. It stands in for @messageformat/runtime, to keep Intl off the first frame.

import { number as intlNumber } from '@messageformat/runtime';

export { plural, select } from '@messageformat/runtime';

/** The first Intl.NumberFormat takes about 15 ms in Node, and a small whole number has no separators. */
export function number(language: string, value: number, offset: number): string {
  const shown = value - offset;
  return Number.isInteger(shown) && shown >= 0 && shown < 1000 ? String(shown) : intlNumber(language, value, offset);
}
