// What compiled messages import. It stands in for @messageformat/runtime, to keep Intl off the first frame.

import { number as intlNumber } from '@messageformat/runtime';
import { languageOf } from './languages.ts';

export { plural, select } from '@messageformat/runtime';

/** The first Intl.NumberFormat takes about 15 ms in Node, so the usual whole numbers are formatted without it. */
export function number(language: string, value: number, offset: number): string {
  const digits = String(value - offset);
  if (!/^\d{1,5}$/.test(digits)) return intlNumber(`${language}-u-nu-latn`, value, offset);
  return digits.replace(/\B(?=\d{3}$)/, languageOf(language).thousands[digits.length - 4] ?? '');
}
