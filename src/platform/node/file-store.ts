import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { HueboxError, refusalOf } from '../../core/errors.ts';
import { decodeFile, parseJson } from '../../core/json.ts';
import { msg } from '../../core/message.ts';
import { printable } from '../../core/text.ts';
import type { Store } from '../../storage/safe-store.ts';
import { SCORES_FOLDER } from '../../storage/scores.ts';
import { codeOf, systemCause } from './system-error.ts';
import { moveFile, removeStaleFiles, writeAtomically } from './write-file.ts';

const EXTENSION = '.json';
/** Seat tokens and the seeds of unfinished games are secrets. */
const OWNER_ONLY = 0o600;

/** Runs a file operation. A missing file gives `whenMissing`; any other failure becomes a HueboxError. */
function attempt<Result>(action: () => Result, whenMissing?: Result): Result {
  try {
    return action();
  } catch (error) {
    if (codeOf(error) === 'ENOENT' && whenMissing !== undefined) return whenMissing;
    throw new HueboxError(msg('system.failure', { cause: systemCause(error) }));
  }
}

/** Bytes that are not text become text that does not parse, so that the file is reported as damaged. */
function textOf(bytes: Buffer): string {
  try {
    return decodeFile(bytes);
  } catch {
    return `\ufffd${bytes.toString('latin1', 0, 100)}`;
  }
}

/** A file for each key. */
export function fileStore(root: string): Store {
  const pathOf = (key: string): string => join(root, key + EXTENSION);
  const prepared = (key: string): string => {
    mkdirSync(dirname(pathOf(key)), { recursive: true });
    return pathOf(key);
  };
  const list = (folder: string): string[] => {
    const files = attempt<string[]>(() => readdirSync(join(root, folder)), []);
    removeStaleFiles(
      join(root, folder),
      files.filter((file) => file.includes(`${EXTENSION}.`)),
    );
    return files;
  };
  // The scores are too many to list on each run. A file left there changes their stamp, so they are listed then.
  const swept = new Set([SCORES_FOLDER]);
  const sweepOnce = (folder: string): void => {
    if (!swept.has(folder)) refusalOf(() => list(folder));
    swept.add(folder);
  };
  return {
    describeFailure: (cause) => msg('storage.folderFailed', { folder: printable(root), cause }),
    read: (key) => attempt<string | null>(() => textOf(readFileSync(pathOf(key))), null),
    parseJson,
    write(key, text, isCopy) {
      sweepOnce(dirname(key));
      attempt(() => writeAtomically(prepared(key), text, { mode: OWNER_ONLY, isDurable: !isCopy }));
    },
    rename: (key, newKey) => attempt(() => moveFile(pathOf(key), prepared(newKey))),
    remove: (key) => attempt(() => rmSync(pathOf(key), { force: true })),
    names: (folder) =>
      list(folder)
        .filter((file) => file.endsWith(EXTENSION))
        .map((file) => file.slice(0, -EXTENSION.length)),
    stamp: (folder) =>
      attempt(() => {
        // Unlike the modification time, the change time cannot be set back by restoring a copy.
        const { ino, mtimeNs, ctimeNs } = statSync(join(root, folder), { bigint: true });
        return `${ino} ${mtimeNs} ${ctimeNs}`;
      }, ''),
  };
}

/** Where saves, scores and rooms are kept. */
export function dataFolder(): string {
  const chosen = process.env.HUEBOX_HOME;
  return chosen ? resolve(chosen) : envPaths('huebox', { suffix: '' }).data;
}
