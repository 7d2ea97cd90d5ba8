// What the stored formats and the room protocol share.

import * as v from 'valibot';
import { BOT_LEVELS } from '../core/bot.ts';
import { HueboxError } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { msg } from '../core/message.ts';
import { checkFormat } from '../core/record.ts';
import { fields, integer, jsonPath, parse } from '../core/schema.ts';
import { quote } from '../core/text.ts';
import type { SafeStore } from './safe-store.ts';

/** Any game's options. This checks the shape only; `resolveOptions` validates the values. */
export const OptionsSchema = v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]));

export const SeatSchema = v.object({
  name: v.string(),
  bot: v.optional(v.picklist(BOT_LEVELS)),
  outsideBot: v.optional(v.boolean()),
});

export const CountSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** The bound is far above any game's score, and low enough to add up exactly. */
export const PointsSchema = integer(0, 1e10);

export const DateSchema = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((date) => !Number.isNaN(Date.parse(date))),
);

/** Refuses a number beyond `limit` anywhere in the input, as 1e999 is: JSON reads that as Infinity, and writes null. */
export function checkNumbers(input: unknown, limit = Number.MAX_SAFE_INTEGER, path: readonly string[] = []): void {
  if (typeof input === 'number' && Math.abs(input) > limit) {
    throw new HueboxError(msg('input.absurdNumber', { place: quote(path.join('.')) }));
  }
  if (typeof input !== 'object' || input === null) return;
  if (path.length > 2 * LIMITS.nesting) throw new HueboxError(msg('input.invalid', { place: quote(path.join('.')) }));
  for (const [key, value] of Object.entries(input)) {
    if (typeof value !== 'string') checkNumbers(value, limit, [...path, key]);
  }
}

/** Stored text is nearly always strict JSON, which is much faster to read. */
function parseStoredJson(store: SafeStore, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return store.parseJson(text);
  }
}

/** Reads stored JSON of a known format version and shape. */
export function parseDocument<Schema extends v.GenericSchema>(
  store: SafeStore,
  text: string,
  format: number,
  schema: Schema,
): v.InferOutput<Schema> {
  const input = parse(fields(), parseStoredJson(store, text), msg('place.file'));
  checkFormat(input.format, format);
  checkNumbers(input);
  return parse(schema, input, jsonPath());
}
