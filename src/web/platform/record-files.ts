import { HueboxError, within } from '../../engine/errors.ts';
import { checkFileSize, decodeFile } from '../../engine/json.ts';
import { formatRecord, type GameRecord } from '../../engine/record.ts';
import { printable } from '../../engine/text.ts';
import { parseRecord } from '../../games/catalog.ts';
import type { Save } from '../../storage/saves.ts';

/** Safari has not begun to read the address when `click` returns. */
const DOWNLOAD_PATIENCE = 60_000;

export function downloadRecord(save: Save): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([formatRecord(save)], { type: 'application/json' }));
  link.download = `${save.game}-${save.id}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_PATIENCE);
}

export async function readRecordFile(file: File): Promise<GameRecord> {
  const name = printable(file.name);
  within(name, () => checkFileSize(file.size));
  const bytes = await file.arrayBuffer().catch(() => {
    throw new HueboxError(`${name} cannot be read. Choose it again.`);
  });
  return within(name, () => parseRecord(decodeFile(new Uint8Array(bytes))));
}
