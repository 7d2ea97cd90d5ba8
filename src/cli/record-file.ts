import { writeFileSync } from 'node:fs';
import { HueboxError } from '../core/errors.ts';
import { msg } from '../core/message.ts';
import { formatRecord, type GameRecord } from '../core/record.ts';
import { codeOf, systemCause } from '../platform/node/system-error.ts';
import { removeStaleFilesOf, writeAtomically } from '../platform/node/write-file.ts';
import type { Profile } from '../storage/profile.ts';

/** Creates the file for `--record`, and returns a function that updates it. */
export function createRecordFile({ store }: Profile, path: string, first: GameRecord): (record: GameRecord) => void {
  try {
    writeFileSync(path, formatRecord(first), { flag: 'wx' });
  } catch (error) {
    throw new HueboxError(
      codeOf(error) === 'EEXIST'
        ? msg('cli.play.recordExists', { path })
        : msg('cli.play.recordUnwritable', { path, cause: systemCause(error) }),
    );
  }
  removeStaleFilesOf(path);
  return (record) => {
    try {
      writeAtomically(path, formatRecord(record));
    } catch (error) {
      store.notify(msg('cli.play.recordNotUpdated', { path, cause: systemCause(error) }), path);
    }
  };
}
