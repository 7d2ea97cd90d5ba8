import { accessSync, closeSync, constants, mkdirSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';

/** Unfinished games have their seeds here. */
const OWNER_ONLY = 0o700;
/** What the first page of a data file has in its header, on a little-endian machine. */
const MAGIC = Buffer.from('dec0efbe', 'hex');

/** lmdb takes the whole process down where it cannot open its file, so what can be seen beforehand is looked at. */
export function checkFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: OWNER_ONLY });
  accessSync(folder, constants.W_OK);
  closeSync(openSync(join(folder, 'lock.mdb'), 'a'));
  const file = openSync(join(folder, 'data.mdb'), 'a+');
  const header = Buffer.alloc(64);
  const size = readSync(file, header, 0, header.length, 0);
  closeSync(file);
  if (size > 0 && !header.includes(MAGIC)) throw new Error('data.mdb there is damaged, and has to be moved away');
}
