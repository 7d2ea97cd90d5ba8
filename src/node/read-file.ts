import { createReadStream } from 'node:fs';
import { HueboxError, within } from '../engine/errors.ts';
import { checkFileSize, decodeFile } from '../engine/json.ts';
import type { GameRecord } from '../engine/record.ts';
import { parseRecord } from '../games/catalog.ts';
import { causeOf } from './system-error.ts';

/** Reads a file, or standard input for `-`, and stops at the size limit. */
export async function readFileAs<Value>(path: string, parse: (text: string) => Value): Promise<Value> {
  const name = path === '-' ? 'Standard input' : path;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      size += chunk.length;
      within(name, () => checkFileSize(size));
    }
  } catch (error) {
    if (error instanceof HueboxError) throw error;
    throw new HueboxError(`${name} cannot be read: ${causeOf(error)}. Check the path.`);
  }
  return within(name, () => parse(decodeFile(Buffer.concat(chunks))));
}

export function readRecordFile(path: string): Promise<GameRecord> {
  return readFileAs(path, parseRecord);
}
