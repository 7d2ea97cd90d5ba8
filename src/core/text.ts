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
  if (names.includes(text as Name)) return text as Name;
  const squeeze = (name: string): string => normalise(name).replace(/[-_ ]/g, '');
  const wanted = squeeze(text);
  return names.find((name) => squeeze(name) === wanted);
}

export function closestName(text: string, names: readonly string[]): string {
  const typed = normalise(text).slice(0, LONGEST_QUOTE);
  const away = (name: string): number => (name.toLowerCase().startsWith(typed) ? 0 : distance(typed, normalise(name)));
  return names.reduce((best, name) => (away(name) < away(best) ? name : best));
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], joiner = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

/** 12345 as "12,345", without the start-up cost of Intl. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function uncapitalised(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}

/** The lines of a table, with each column as wide as its widest cell. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widthOf(column)))
      .join('  ')
      .trimEnd(),
  );
}
