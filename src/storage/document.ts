import type * as v from 'valibot';
import { parseJson } from '../core/json.ts';
import { msg } from '../core/message.ts';
import { checkFormat } from '../core/record.ts';
import { fields, jsonPath, parse } from '../core/schema.ts';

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
