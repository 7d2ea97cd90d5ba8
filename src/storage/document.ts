import * as v from 'valibot';
import { HueboxError } from '../engine/errors.ts';
import { readFields } from '../engine/fields.ts';
import { parseJson } from '../engine/json.ts';
import { checkFormat } from '../engine/record.ts';
import { printable } from '../engine/text.ts';

/** Reads stored JSON of a known format version and shape. */
export function parseDocument<Schema extends v.GenericSchema>(
  text: string,
  format: number,
  schema: Schema,
): v.InferOutput<Schema> {
  const input = readFields('The file', parseJson(text), []);
  checkFormat(input.format, format);
  const result = v.safeParse(schema, input);
  if (result.success) return result.output;
  throw new HueboxError(`"${printable(v.getDotPath(result.issues[0]) ?? '')}" is not as it should be.`);
}
