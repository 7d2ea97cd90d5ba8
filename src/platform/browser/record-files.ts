import { HueboxError, withSource } from '../../core/errors.ts';
import { checkFileSize } from '../../core/json.ts';
import { LIMITS } from '../../core/limits.ts';
import { msg } from '../../core/message.ts';
import { formatRecord } from '../../core/record.ts';
import { printable } from '../../core/text.ts';
import { type ImportedFile, parseImportedFile } from '../../storage/backup-file.ts';
import { revealSeed, type Save } from '../../storage/saves.ts';
import { profile } from './profile.ts';

/** Safari has not begun to read the address when `click` returns. */
const REVOKE_DELAY = 60_000;

export function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_DELAY);
}

/** An unfinished game becomes unranked. */
export function downloadRecord(save: Save): void {
  download(`${save.game}-${save.id}.json`, formatRecord(revealSeed(profile.store, save)));
}

export async function readImportedFile(file: File): Promise<ImportedFile> {
  const name = printable(file.name);
  withSource(name, () => checkFileSize(file.size, LIMITS.backupBytes));
  const bytes = await file.arrayBuffer().catch(() => {
    throw new HueboxError(msg('file.chooseAgain', { name }));
  });
  return withSource(name, () => parseImportedFile(new Uint8Array(bytes)));
}
