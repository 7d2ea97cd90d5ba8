import { createReadStream } from 'node:fs';
import { HueboxError, withSource } from '../../core/errors.ts';
import { checkFileSize, decodeFile } from '../../core/json.ts';
import { LIMITS } from '../../core/limits.ts';
import { msg } from '../../core/message.ts';
import type { GameRecord } from '../../core/record.ts';
import { parseRecord } from '../../games/parse-record.ts';
import type { ImportedFile } from '../../storage/backup-file.ts';
import { systemCause } from './system-error.ts';

/** Reads a file, or standard input for `-`, and stops at the size limit. */
async function readBytesAs<Value>(path: string, maxBytes: number, parse: (bytes: Uint8Array) => Value): Promise<Value> {
  const name = path === '-' ? msg('place.standardInput') : path;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      size += chunk.length;
      withSource(name, () => checkFileSize(size, maxBytes));
    }
  } catch (error) {
    if (error instanceof HueboxError) throw error;
    throw new HueboxError(msg('file.unreadable', { name, cause: systemCause(error) }));
  }
  return withSource(name, () => parse(Buffer.concat(chunks)));
}

export function readFileAs<Value>(path: string, parse: (text: string) => Value): Promise<Value> {
  return readBytesAs(path, LIMITS.fileBytes, (bytes) => parse(decodeFile(bytes)));
}

export async function readImportedFile(path: string): Promise<ImportedFile> {
  const { parseImportedFile } = await import('../../storage/backup-file.ts');
  return readBytesAs(path, LIMITS.backupBytes, parseImportedFile);
}

export function readRecordFile(path: string): Promise<GameRecord> {
  return readFileAs(path, parseRecord);
}
