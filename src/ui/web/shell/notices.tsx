// What the app tells a player on top of any screen: the store's warnings, a screen's remarks, and that a new version is ready.
import './notices.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Message } from '../../../core/message.ts';
import { format, t } from '../../../messages/translator.ts';
import { offlineApp } from '../../../platform/browser/offline.ts';
import { profile } from '../../../platform/browser/profile.ts';
import { useUpdates } from '../components/hooks.ts';
import { IconButton } from '../components/icons.tsx';
import { remarks } from './remarks.ts';
import { loadScreenMessages } from './routes.tsx';

/** In milliseconds: enough to read the longest notice slowly. */
const NOTICE_TIME = 15_000;

export function Notices(): JSX.Element {
  const { store } = profile;
  const [notices, setNotices] = useState<readonly Message[]>([]);
  useUpdates(store);
  useLayoutEffect(() => remarks.subscribe((remark) => setNotices((shown) => [...shown, remark])), []);
  useLayoutEffect(() => {
    const collect = async (): Promise<void> => {
      const fresh = store.takeNotices();
      if (fresh.length > 0 && (await loadScreenMessages())) setNotices((shown) => [...shown, ...fresh]);
    };
    void collect();
    return store.subscribe(collect);
  }, []);
  return (
    <div class="notices" role="alert">
      {notices
        .filter((notice) => !store.isResolved(notice))
        .map((notice) => (
          <Notice
            key={notice}
            text={format(notice)}
            isWarning={!remarks.has(notice)}
            onClose={() => setNotices((shown) => shown.filter((one) => one !== notice))}
          />
        ))}
    </div>
  );
}

/** Closes by itself, but not while it is pointed at or focused, or while the tab is hidden. */
function Notice({ text, isWarning, onClose }: { text: string; isWarning: boolean; onClose(): void }): JSX.Element {
  const element = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    // On a touch screen `:hover` stays on whatever was tapped last.
    const inUse = matchMedia('(hover: hover)').matches ? ':hover, :focus-within' : ':focus-within';
    const closeIfIdle = (): void => {
      if (!document.hidden && !element.current?.matches(inUse)) onClose();
    };
    let timer = setInterval(closeIfIdle, NOTICE_TIME);
    const restart = (): void => {
      clearInterval(timer);
      timer = setInterval(closeIfIdle, NOTICE_TIME);
    };
    document.addEventListener('visibilitychange', restart);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', restart);
    };
  }, []);
  return (
    <p ref={element} class={isWarning ? 'banner warning' : 'banner'}>
      {text}
      <IconButton icon="close" label={t('web.dismiss')} onPress={onClose} />
    </p>
  );
}

export function UpdateOffer(): JSX.Element | null {
  useUpdates(offlineApp);
  useUpdates(profile.store);
  // A reload would lose the games that are only in memory.
  if (!offlineApp.hasUpdate || !profile.store.isSafe) return null;
  return (
    <aside class="update">
      <span role="status">{t('web.update.ready')}</span>
      <button type="button" class="button primary" onClick={() => offlineApp.update()}>
        {t('web.update.button')}
      </button>
    </aside>
  );
}
