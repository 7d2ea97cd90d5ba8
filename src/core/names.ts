// Players' names: cleaned when they are chosen or read, and told apart at a table.

import { HueboxError } from './errors.ts';
import { LIMITS } from './limits.ts';
import { msg, type Phrase } from './message.ts';
import { parse, text } from './schema.ts';
import { printable } from './text.ts';

/** The name of somebody who has given none that can be seen. */
export const UNNAMED = 'Player';

/** In UTF-16 units: room for 24 of the longest emoji. */
export const MAX_NAME_UNITS = 400;

/** Phones put these around text that is copied. `printable` would show them. */
const COPY_MARKS = /[\ufeff\u200e\u200f\u061c\u202a-\u202c\u2066-\u2069]/g;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;
/** The joiners, selectors and tags that an emoji, or a script other than Latin, needs to look right. */
const NEEDED = [
  /(?<=\p{Extended_Pictographic}(?:\p{Emoji_Modifier}|\ufe0f)?)\u200d(?=\p{Extended_Pictographic})/uy,
  /(?<=\p{Emoji})\ufe0f/uy,
  /(?<=\u{1f3f4}[\u{e0020}-\u{e007e}]*)[\u{e0020}-\u{e007f}]/uy,
  /(?<=(?!\p{Script=Latin}|\p{Default_Ignorable_Code_Point})[\p{L}\p{M}])[\p{Join_Control}\p{Variation_Selector}]/uy,
];

function isNeeded(name: string, offset: number): boolean {
  return NEEDED.some((pattern) => {
    pattern.lastIndex = offset;
    return pattern.test(name);
  });
}

const NAME_TEXT = text(MAX_NAME_UNITS);

function graphemes(name: string): string[] {
  return Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
}

/** Composed, with single spaces and nothing invisible. It may be empty. */
function clean(name: string): string {
  // Nearly every name is ASCII, and compiling the Unicode classes would delay the first frame.
  if (/^[ -~]*$/.test(name)) return name.trim().replace(/ +/g, ' ');
  const spaced = printable(name.replace(COPY_MARKS, '').replace(/\s+/g, ' '));
  const visible = spaced.replace(INVISIBLE, (character, offset: number) => (isNeeded(spaced, offset) ? character : ''));
  return visible.normalize('NFC').trim().replace(/ +/g, ' ');
}

/** A name from a file or a room's log, which is never refused for what it holds. */
export function storedName(name: string): string {
  return clean(name) || UNNAMED;
}

/** A name that is safe to show anywhere, of at most 24 characters as a reader counts them. */
export function checkedName(input: unknown, place: Phrase): string {
  // It is measured again once cleaned, since normalising can make it longer.
  const name = parse(NAME_TEXT, storedName(parse(NAME_TEXT, input, place)), place);
  const length = name.length > LIMITS.nameLength ? graphemes(name).length : name.length;
  if (length <= LIMITS.nameLength) return name;
  throw new HueboxError(msg('input.textTooLong', { place, length, limit: LIMITS.nameLength }));
}

/** As `checkedName`, for a field in which the player has to type something. */
export function readName(input: unknown, place: Phrase): string {
  if (typeof input === 'string' && input.trim() === '') throw new HueboxError(msg('input.empty', { place }));
  return checkedName(input, place);
}

/** The longest start of a name, in whole characters, that has at most `units` UTF-16 units. */
export function cutName(name: string, units: number): string {
  if (name.length <= units) return name;
  let cut = '';
  for (const character of graphemes(name)) {
    if (cut.length + character.length > units) break;
    cut += character;
  }
  return cut.trimEnd() || UNNAMED;
}

/** Equal for names that look alike. */
function keyOf(name: string): string {
  return (/^[ -~]*$/.test(name) ? name : name.replace(INVISIBLE, '').normalize('NFKC')).toLowerCase();
}

/** Appends a number to a name that is taken. */
export function distinctName(name: string, taken: readonly string[]): string {
  const keys = taken.map(keyOf);
  let candidate = name;
  for (let number = 2; keys.includes(keyOf(candidate)); number++) {
    candidate = `${cutName(name, LIMITS.nameLength - 3)} ${number}`;
  }
  return candidate;
}

/** Of twins, the earlier keeps its name. `others` come before them all. */
export function withDistinctNames<Named extends { readonly name: string }>(
  all: readonly Named[],
  others: readonly { readonly name: string }[] = [],
): Named[] {
  const taken = others.map(({ name }) => name);
  return all.map((one) => {
    const name = distinctName(one.name, taken);
    taken.push(name);
    return { ...one, name };
  });
}
