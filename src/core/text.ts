import { distance } from 'fastest-levenshtein';

/** Control characters, line separators, lone surrogates and the marks that reorder text. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069\u200e\u200f\u061c]/gu;
const LONGEST_QUOTE = 60;

/** Replaces the characters that could control a terminal or forge a line of a log. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, '\ufffd');
}

/** Somebody's input, made short and safe to show in a message. */
export function quote(input: unknown): string {
  const text = typeof input === 'string' ? input : String(JSON.stringify(input));
  const shown = printable(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
  return typeof input === 'string' ? `"${shown}"` : shown;
}

/** The canonical form for comparing keywords: lower case, ordinary width, single spaces, "colour". */
export function normalise(text: string): string {
  return text
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replaceAll('color', 'colour')
    .replace('neighbor', 'neighbour');
}

/** The name that `text` spells, whatever its letter case and word separators. */
export function matchName<Name extends string>(text: string, names: readonly Name[]): Name | undefined {
  // The name itself is returned, since `text` may not be interned and would then compare slowly.
  const exact = names[names.indexOf(text as Name)];
  if (exact !== undefined) return exact;
  const squeeze = (name: string): string => normalise(name).replace(/[-_ ]/g, '');
  const wanted = squeeze(text);
  return names.find((name) => squeeze(name) === wanted);
}

export function closestName(text: string, names: readonly string[]): string {
  const typed = normalise(text).slice(0, LONGEST_QUOTE);
  const away = (name: string): number => (name.toLowerCase().startsWith(typed) ? 0 : distance(typed, normalise(name)));
  return names.reduce((best, name) => (away(name) < away(best) ? name : best));
}
