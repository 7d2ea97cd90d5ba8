// What the stored formats and the room protocol share.

import * as v from 'valibot';
import { BOT_LEVELS } from '../core/bot.ts';
import { parseJson } from '../core/json.ts';
import { msg } from '../core/message.ts';
import { checkFormat } from '../core/record.ts';
import { fields, jsonPath, parse } from '../core/schema.ts';

/** Any game's options. This checks the shape only; `resolveOptions` validates the values. */
export const OptionsSchema = v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]));

export const SeatSchema = v.object({ name: v.string(), bot: v.optional(v.picklist(BOT_LEVELS)) });

/** Reads stored JSON of a known format version and shape. */
export function parseDocument<Schema extends v.GenericSchema>(
  text: string,
  format: number,
  schema: Schema,
): v.InferOutput<Schema> {
  const input = parse(fields(), parseJson(text), msg('place.file'));
  checkFormat(input.format, format);
  return parse(schema, input, jsonPath());
}
