import { writeFileSync } from 'node:fs';
import { HueboxError } from '../engine/errors.ts';
import { formatRecord, type GameRecord } from '../engine/record.ts';
import { causeOf, codeOf } from '../node/system-error.ts';
import { writeWhole } from '../node/write-file.ts';
import type { Shelf } from '../storage/shelf.ts';

/** Claims the file for `--record`, and returns the way to keep it up to date. */
export function recordFile(path: string, first: GameRecord, shelf: Shelf): (record: GameRecord) => void {
  try {
    writeFileSync(path, formatRecord(first), { flag: 'wx' });
  } catch (error) {
    throw new HueboxError(
      codeOf(error) === 'EEXIST'
        ? `${path} exists already. Give --record a new name, or play on from that file with --load.`
        : `${path} cannot be written: ${causeOf(error)}. Give --record another path.`,
    );
  }
  return (record) => {
    try {
      writeWhole(path, formatRecord(record));
    } catch (error) {
      shelf.tell(`${path} cannot be written: ${causeOf(error)}. You can play on.`, path);
    }
  };
}
