// What compiled messages import. It stands in for @messageformat/runtime, to keep Intl off the first frame.

import { number as intlNumber } from '@messageformat/runtime';

export { plural, select } from '@messageformat/runtime';

/** The first Intl.NumberFormat takes about 15 ms in Node, so the usual whole numbers are formatted without it. */
export function number(language: string, value: number, offset: number): string {
  const digits = String(value - offset);
  const isSimple = /^\d+$/.test(digits) && (digits.length <= 3 || language.startsWith('en-'));
  return isSimple ? digits.replace(/\B(?=(\d{3})+$)/g, ',') : intlNumber(language, value, offset);
}
