import { HueboxError, withSource } from '../../core/errors.ts';
import { checkFileSize } from '../../core/json.ts';
import { LIMITS } from '../../core/limits.ts';
import { msg } from '../../core/message.ts';
import { printable } from '../../core/text.ts';
import { type ImportedFile, parseImportedFile } from '../../storage/backup-file.ts';

export async function readImportedFile(file: File): Promise<ImportedFile> {
  const name = printable(file.name);
  withSource(name, () => checkFileSize(file.size, LIMITS.backupBytes));
  const bytes = await file.arrayBuffer().catch(() => {
    throw new HueboxError(msg('file.chooseAgain', { name }));
  });
  return withSource(name, () => parseImportedFile(new Uint8Array(bytes)));
}
