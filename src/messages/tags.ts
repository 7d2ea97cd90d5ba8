/** The language of the source catalogue, of the protocol, and of output that is no terminal. */
export const ENGLISH = 'en-GB';

/** English with accented letters, made by the message compiler. Text that bypasses the catalogue stands out in it. */
export const PSEUDO_LANGUAGE = 'en-XA';

/** What is needed of a language before its messages load. The build asks Intl, so that no first frame has to. */
export interface Language {
  /** BCP 47, and the name of its file. */
  readonly tag: string;
  /** In the language itself. */
  readonly name: string;
  readonly englishName: string;
  /** ISO 15924, such as `Latn`. */
  readonly script: string;
  /** In lower case: where the language is usually written in another script. */
  readonly otherScriptRegions: readonly string[];
  readonly direction: 'ltr' | 'rtl';
  /** Whether its script can be laid out in a terminal's cells. */
  readonly fitsCells: boolean;
  /** What marks the thousands in a number of four digits, and of five. */
  readonly thousands: readonly [string, string];
  /** With `Y` for the year, `M` and `D` for the month and day, and `MM` and `DD` for those in two digits. */
  readonly datePattern: string;
  /** From 1 for Monday to 7. */
  readonly firstWeekday: number;
}
