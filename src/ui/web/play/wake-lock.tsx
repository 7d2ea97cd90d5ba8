import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '../../../messages/translator.ts';

/** Keeps the screen on. A browser ends the lock when the page is hidden, so it is asked for again on each return. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !('wakeLock' in navigator)) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const release = (): void => void lock?.then((held) => held?.release());
    const request = (): void => {
      release();
      // A device that is saving its battery refuses.
      if (!document.hidden) lock = navigator.wakeLock.request('screen').catch(() => null);
    };
    request();
    document.addEventListener('visibilitychange', request);
    return () => {
      document.removeEventListener('visibilitychange', request);
      release();
    };
  }, [isWanted]);
}

/** Plain HTTP has no wake lock, and neither have older browsers. */
export function SleepNote(): JSX.Element | null {
  return 'wakeLock' in navigator ? null : <small>{t('web.room.maySleep')}</small>;
}
