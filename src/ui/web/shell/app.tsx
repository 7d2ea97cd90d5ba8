import type { JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { causeOf, HueboxError } from '../../../core/errors.ts';
import { errorText, format, t } from '../../../messages/translator.ts';
import { profile } from '../../../platform/browser/profile.ts';
import { useAsync } from '../components/hooks.ts';
import { IconButton } from '../components/icons.tsx';
import { Page } from '../components/page.tsx';
import { HOME, type Route, useRoute } from './router.ts';
import { loadScreenMessages, screenAt } from './routes.tsx';

export function App(): JSX.Element {
  const route = useRoute();
  return (
    <>
      <ErrorBoundary key={route.visit} route={route} />
      <StorageNotices />
    </>
  );
}

function ErrorBoundary({ route }: { route: Route }): JSX.Element {
  const [error] = useErrorBoundary();
  return error ? <ErrorPage error={error} /> : <Screen route={route} />;
}

function Screen({ route }: { route: Route }): JSX.Element {
  return useMemo(() => screenAt(route), [route]);
}

function describeError(error: unknown): string {
  return error instanceof HueboxError ? errorText(error) : t('web.error.unexpected', { cause: causeOf(error) });
}

function ErrorPage({ error }: { error: unknown }): JSX.Element | null {
  const hasMessages = useAsync(loadScreenMessages);
  if (hasMessages === undefined) return null;
  return (
    <Page title={t('web.error.title')}>
      <p class="tile" role="alert">
        {hasMessages ? describeError(error) : t('web.error.notFetched')}
      </p>
      <a class="button primary" href={HOME}>
        {t('web.error.goHome')}
      </a>
    </Page>
  );
}

/** Warnings from the store, each shown until it is dismissed. */
function StorageNotices(): JSX.Element {
  const [notices, setNotices] = useState<readonly string[]>([]);
  useLayoutEffect(() => {
    const collect = async (): Promise<void> => {
      const fresh = profile.store.takeNotices();
      if (fresh.length > 0 && (await loadScreenMessages())) setNotices((shown) => [...shown, ...fresh.map(format)]);
    };
    void collect();
    return profile.store.subscribe(collect);
  }, []);
  return (
    <div class="notices" role="alert">
      {notices.map((text) => (
        <p key={text} class="banner warning">
          {text}
          <IconButton
            icon="close"
            label={t('web.dismiss')}
            onPress={() => setNotices(notices.filter((one) => one !== text))}
          />
        </p>
      ))}
    </div>
  );
}
