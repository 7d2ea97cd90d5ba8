import { HueboxError } from '../../engine/errors.ts';
import { serverBase } from '../../online/link.ts';

/** The room server is the one that serves the page, under whatever path. */
export const SERVER = serverBase(new URL('.', location.href).href) ?? '';

export function roomAddress(code: string): string {
  return `#/room/${code}`;
}

/** False on a static host. Rejects where nothing answers at all. */
export async function hasRoomServer(): Promise<boolean> {
  const response = await fetch('healthz', { cache: 'no-store' }).catch(() => null);
  if (!response || response.status >= 500) {
    throw new HueboxError(
      'The server cannot be reached. Check your connection and that its host is still serving, then reload the page.',
    );
  }
  const health = await response.json().catch(() => null);
  return health?.app === 'huebox';
}
