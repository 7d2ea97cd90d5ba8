import { parseJson } from '../core/json.ts';
import type { GameRecord } from '../core/record.ts';
import { checkRecord } from './list.ts';

/** Reads and validates a record's text. It is apart from the list, which the browser loads without the JSON parser. */
export function parseRecord(text: string): GameRecord {
  return checkRecord(parseJson(text));
}
