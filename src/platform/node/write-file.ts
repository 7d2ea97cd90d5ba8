import { closeSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { codeOf } from './system-error.ts';

const TRIES = 5;
const RETRY_DELAY = 20;

function writeToDisk(path: string, text: string, mode?: number): void {
  const file = openSync(path, 'w', mode);
  try {
    writeFileSync(file, text);
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

function rename(from: string, to: string, triesLeft = TRIES): void {
  try {
    renameSync(from, to);
  } catch (error) {
    // Windows refuses to rename over a file that a virus scanner or another window has open.
    const isBusy = process.platform === 'win32' && ['EPERM', 'EBUSY', 'EACCES'].includes(codeOf(error) ?? '');
    if (!isBusy || triesLeft === 1) throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_DELAY);
    rename(from, to, triesLeft - 1);
  }
}

/** Replaces a file atomically, so that a kill at any moment leaves the old text or the new. */
export function writeAtomically(path: string, text: string, mode?: number): void {
  const temporary = `${path}.${process.pid}.tmp`;
  try {
    writeToDisk(temporary, text, mode);
    rename(temporary, path);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}
