// Which server has the rooms: the one that serves the page, or another where a static host does.
import { useLayoutEffect, useState } from 'preact/hooks';
import { HEALTH_PATH, IDENTITY, serverBase } from '../../../online/link.ts';

const RETRY_DELAY = 2000;

/** The app's own address, which may have a sub-path. */
export const PAGE = serverBase(new URL('.', location.href).href) ?? '';

/** An address in the app, with the room server if that is not the page's own. */
export function onServer(address: string, server: string): string {
  return server === PAGE ? address : `${address}?server=${encodeURIComponent(server)}`;
}

type PageHost = 'rooms' | 'static' | 'unreachable';

async function askPageHost(): Promise<PageHost> {
  const response = await fetch(PAGE + HEALTH_PATH, { cache: 'no-store' }).catch(() => null);
  if (!response || response.status >= 500) return 'unreachable';
  const health = await response.json().catch(() => null);
  return health?.app === IDENTITY.app ? 'rooms' : 'static';
}

/** What serves the page. It asks again for as long as there is no answer. */
export function usePageHost(): PageHost | undefined {
  const [host, setHost] = useState<PageHost>();
  useLayoutEffect(() => {
    let isMounted = true;
    async function ask(): Promise<void> {
      const answer = await askPageHost();
      setHost(answer);
      if (answer === 'unreachable') setTimeout(() => isMounted && ask(), RETRY_DELAY);
    }
    void ask();
    return () => {
      isMounted = false;
    };
  }, []);
  return host;
}
