import { HueboxError, withSource } from '../../core/errors.ts';
import { checkFileSize, decodeFile } from '../../core/json.ts';
import { msg } from '../../core/message.ts';
import { formatRecord, type GameRecord } from '../../core/record.ts';
import { printable } from '../../core/text.ts';
import { parseRecord } from '../../games/list.ts';
import type { Save } from '../../storage/saves.ts';

/** Safari has not begun to read the address when `click` returns. */
const REVOKE_DELAY = 60_000;

export function downloadRecord(save: Save): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([formatRecord(save)], { type: 'application/json' }));
  link.download = `${save.game}-${save.id}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_DELAY);
}

export async function readRecordFile(file: File): Promise<GameRecord> {
  const name = printable(file.name);
  withSource(name, () => checkFileSize(file.size));
  const bytes = await file.arrayBuffer().catch(() => {
    throw new HueboxError(msg('file.chooseAgain', { name }));
  });
  return withSource(name, () => parseRecord(decodeFile(new Uint8Array(bytes))));
}
