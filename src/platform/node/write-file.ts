import { closeSync, fsyncSync, openSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { codeOf } from './system-error.ts';

const TRIES = 5;
const RETRY_DELAY = 20;
/** In milliseconds from the first write, which comes just before the first frame. */
const START_UP = 100;
/** A temporary file is named after its target and its writer's process id. */
const TEMPORARY = /^(.+)\.(\d+)\.tmp$/;

interface WriteOptions {
  readonly mode?: number;
  /** False for what can be made again: a power cut may then lose it, though a kill cannot. */
  readonly isDurable?: boolean;
}

function writeToDisk(path: string, text: string, { mode, isDurable = true }: WriteOptions): void {
  const file = openSync(path, 'w', mode);
  try {
    writeFileSync(file, text);
    if (isDurable) fsyncSync(file);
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

function syncNow(folder: string): void {
  try {
    const handle = openSync(folder, 'r');
    try {
      fsyncSync(handle);
    } finally {
      closeSync(handle);
    }
  } catch {
    // Windows and some network file systems cannot sync a folder.
  }
}

const postponed = new Set<string>();
let hasStarted = false;

function syncPostponed(): void {
  hasStarted = true;
  for (const folder of postponed) syncNow(folder);
  postponed.clear();
}

/** Makes a rename survive a power cut. At start-up this waits, so as not to delay the first frame. */
function syncFolder(folder: string): void {
  if (hasStarted) {
    syncNow(folder);
    return;
  }
  if (postponed.size === 0) {
    setTimeout(syncPostponed, START_UP).unref();
    process.once('exit', syncPostponed);
  }
  postponed.add(folder);
}

export function moveFile(from: string, to: string): void {
  rename(from, to);
  syncFolder(dirname(to));
}

/** Replaces a file atomically, so that a kill at any moment leaves the old text or the new. */
export function writeAtomically(path: string, text: string, options: WriteOptions = {}): void {
  const temporary = `${path}.${process.pid}.tmp`;
  const move = options.isDurable === false ? rename : moveFile;
  const write = (): void => {
    writeToDisk(temporary, text, options);
    move(temporary, path);
  };
  try {
    try {
      write();
    } catch (error) {
      // A process in another container cannot see this one, and may have taken the temporary file for a stale one.
      if (codeOf(error) !== 'ENOENT') throw error;
      write();
    }
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}

/** This process writes synchronously, so a temporary file with its id is from an earlier process. */
function mayBeWriting(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Removes those of a folder's `files` that a killed writer left behind. */
export function removeStaleFiles(folder: string, files: readonly string[]): void {
  for (const file of files) {
    const pid = file.endsWith('.tmp') && TEMPORARY.exec(file)?.[2];
    try {
      if (pid && !mayBeWriting(Number(pid))) rmSync(join(folder, file));
    } catch {
      // It does no harm where it is.
    }
  }
}

/** Removes what killed writers of this one file left beside it. */
export function removeStaleFilesOf(path: string): void {
  try {
    const files = readdirSync(dirname(path)).filter((file) => TEMPORARY.exec(file)?.[1] === basename(path));
    removeStaleFiles(dirname(path), files);
  } catch {
    // A folder can be writable without being listable.
  }
}
