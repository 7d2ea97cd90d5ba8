import { createReadStream } from 'node:fs';
import { HueboxError, withSource } from '../../core/errors.ts';
import { checkFileSize, decodeFile } from '../../core/json.ts';
import { msg } from '../../core/message.ts';
import type { GameRecord } from '../../core/record.ts';
import { parseRecord } from '../../games/list.ts';
import { systemCause } from './system-error.ts';

/** Reads a file, or standard input for `-`, and stops at the size limit. */
export async function readFileAs<Value>(path: string, parse: (text: string) => Value): Promise<Value> {
  const name = path === '-' ? msg('place.standardInput') : path;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      size += chunk.length;
      withSource(name, () => checkFileSize(size));
    }
  } catch (error) {
    if (error instanceof HueboxError) throw error;
    throw new HueboxError(msg('file.unreadable', { name, cause: systemCause(error) }));
  }
  return withSource(name, () => parse(decodeFile(Buffer.concat(chunks))));
}

export function readRecordFile(path: string): Promise<GameRecord> {
  return readFileAs(path, parseRecord);
}
