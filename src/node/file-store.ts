import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { decodeFile } from '../engine/json.ts';
import { printable } from '../engine/text.ts';
import type { Store } from '../storage/shelf.ts';
import { causeOf, codeOf } from './system-error.ts';
import { writeWhole } from './write-file.ts';

const EXTENSION = '.json';
/** Seat tokens and the seeds of unfinished games are nobody else's business. */
const OWNER_ONLY = 0o600;

/** Runs a file operation. A missing file gives `whenMissing`; any other failure is put in plain words. */
function attempt<Result>(action: () => Result, whenMissing?: Result): Result {
  try {
    return action();
  } catch (error) {
    if (codeOf(error) === 'ENOENT' && whenMissing !== undefined) return whenMissing;
    throw new Error(causeOf(error));
  }
}

/** What is not text is handed on garbled, for its reader to find damaged. */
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
  return {
    advice: `in ${printable(root)}. Set HUEBOX_HOME to a folder that can be written.`,
    read: (key) => attempt<string | null>(() => textOf(readFileSync(pathOf(key))), null),
    write: (key, text) => attempt(() => writeWhole(prepared(key), text, OWNER_ONLY)),
    rename: (key, newKey) => attempt(() => renameSync(pathOf(key), prepared(newKey))),
    remove: (key) => attempt(() => rmSync(pathOf(key), { force: true })),
    names: (folder) =>
      attempt<string[]>(() => readdirSync(join(root, folder)), [])
        .filter((file) => file.endsWith(EXTENSION))
        .map((file) => file.slice(0, -EXTENSION.length)),
  };
}
