import { HueboxError } from '../core/errors.ts';
import { parseJson } from '../core/json.ts';
import { msg } from '../core/message.ts';
import type { GameRecord } from '../core/record.ts';
import { checkRecord } from './list.ts';

/** As `sim --out` writes them. */
const SEVERAL_RECORDS = /^\{"format".*\}\r?\n\{"format"/;

/** Reads and validates a record's text. It is apart from the list, which the browser loads without the JSON parser. */
export function parseRecord(text: string): GameRecord {
  if (SEVERAL_RECORDS.test(text)) throw new HueboxError(msg('record.several'));
  return checkRecord(parseJson(text));
}
