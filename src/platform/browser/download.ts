import { formatRecord } from '../../core/record.ts';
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
