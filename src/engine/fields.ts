import { HueboxError } from './errors.ts';
import { LIMITS } from './limits.ts';
import { grouped, listed, nearest, quote, spelled } from './text.ts';

export type Fields = Record<string, unknown>;

export function mismatch(place: string, wanted: string, input: unknown): HueboxError {
  return new HueboxError(
    input === undefined
      ? `${place} is missing; it must be ${wanted}.`
      : `${place} must be ${wanted}, not ${quote(input)}.`,
  );
}

export function isFields(input: unknown): input is Fields {
  return typeof input === 'object' && input !== null && !Array.isArray(input);
}

/** An object whose known keys are respelled as `names` has them. Other keys stay as they are. */
export function readFields(place: string, input: unknown, names: readonly string[]): Fields {
  if (!isFields(input)) throw mismatch(place, 'an object in { }', input);
  if (Object.keys(input).length > LIMITS.fields) {
    throw new HueboxError(`${place} has more than ${grouped(LIMITS.fields)} fields, which is the limit.`);
  }
  const fields = new Map<string, unknown>();
  for (const [key, value] of Object.entries(input)) {
    const name = names.includes(key) ? key : (spelled(key, names) ?? key);
    if (fields.has(name)) throw new HueboxError(`${place} gives ${quote(name)} twice; keep one.`);
    fields.set(name, value);
  }
  return Object.fromEntries(fields);
}

/** As `readFields`, where an unknown key can only be a mistake. */
export function readOnlyFields(place: string, input: unknown, names: readonly string[], noun = 'field'): Fields {
  const fields = readFields(place, input, names);
  const unknown = Object.keys(fields).find((key) => !names.includes(key));
  if (unknown === undefined) return fields;
  throw new HueboxError(`${place} has no ${noun} ${quote(unknown)}. Did you mean "${nearest(unknown, names)}"?`);
}

export function readList(place: string, input: unknown, longest: number): unknown[] {
  if (!Array.isArray(input)) throw mismatch(place, 'a list in [ ]', input);
  if (input.length > longest) {
    throw new HueboxError(`${place} has ${grouped(input.length)} items; the limit is ${grouped(longest)}.`);
  }
  return input;
}

export function readText(place: string, input: unknown, longest: number): string {
  if (typeof input !== 'string') throw mismatch(place, 'text in quotes', input);
  if (input.length > longest) {
    throw new HueboxError(`${place} is ${grouped(input.length)} characters long; the limit is ${longest}.`);
  }
  return input;
}

/** A whole number, in quotes or not. */
export function readInteger(place: string, input: unknown, min: number, max: number): number {
  const value = typeof input === 'string' && /^\s*[-+]?\d+(\.0)?\s*$/.test(input) ? Number(input) : input;
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value + 0;
  throw mismatch(place, `a whole number from ${min} to ${max}`, input);
}

export function readChoice<Name extends string>(place: string, input: unknown, names: readonly Name[]): Name {
  const name = typeof input === 'string' ? spelled(input, names) : undefined;
  if (name === undefined) throw mismatch(place, listed(names, 'or'), input);
  return name;
}

export function readFlag(place: string, input: unknown): boolean {
  const word = typeof input === 'object' ? '' : String(input).trim().toLowerCase();
  if (['true', 'yes', 'on'].includes(word)) return true;
  if (['false', 'no', 'off'].includes(word)) return false;
  throw mismatch(place, 'true or false', input);
}
