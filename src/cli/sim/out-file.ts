// Where `--out` writes its records.

import { fstatSync, ftruncateSync, openSync, writeFileSync } from 'node:fs';
import { HueboxError } from '../../core/errors.ts';
import { msg } from '../../core/message.ts';
import { systemCause } from '../../platform/node/system-error.ts';

export const STANDARD_OUTPUT = '-';

export type WriteLines = (lines: string) => Promise<void>;

function unwritable(path: string, error: unknown): HueboxError {
  return new HueboxError(msg('sim.outUnwritable', { path, cause: systemCause(error) }));
}

function openToAppend(path: string): number {
  try {
    return openSync(path, 'a');
  } catch (error) {
    throw unwritable(path, error);
  }
}

/** Refuses a file that holds anything. An empty one, a pipe or a device will do. It stays open until the exit. */
export function openOutFile(path: string): WriteLines {
  if (path === STANDARD_OUTPUT)
    return (lines) => new Promise((resolve) => process.stdout.write(lines, () => resolve()));
  const file = openToAppend(path);
  const stats = fstatSync(file);
  if (stats.isFile() && stats.size > 0) throw new HueboxError(msg('sim.outExists', { path }));
  let size = 0;
  return async (lines) => {
    try {
      writeFileSync(file, lines);
      size += Buffer.byteLength(lines);
    } catch (error) {
      if (stats.isFile()) dropPartialLine(file, size);
      throw unwritable(path, error);
    }
  };
}

function dropPartialLine(file: number, size: number): void {
  try {
    ftruncateSync(file, size);
  } catch {
    // The failure to write is the one to report.
  }
}
