import writeFileAtomic from 'write-file-atomic';
import { codeOf } from './system-error.ts';

const TRIES = 5;
const RETRY_DELAY = 20;

/** Replaces a file all at once, so that a kill at any moment leaves the old text or the new. */
export function writeWhole(path: string, text: string, mode?: number): void {
  for (let tries = 1; ; tries++) {
    try {
      writeFileAtomic.sync(path, text, { mode });
      return;
    } catch (error) {
      // Windows refuses to rename over a file that a virus scanner or another window has open.
      const isBusy = process.platform === 'win32' && ['EPERM', 'EBUSY', 'EACCES'].includes(codeOf(error) ?? '');
      if (!isBusy || tries === TRIES) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_DELAY);
    }
  }
}
