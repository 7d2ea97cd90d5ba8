import type { JSX } from 'preact';
import { useErrorBoundary, useMemo } from 'preact/hooks';
import { causeOf, HueboxError } from '../../../core/errors.ts';
import { errorText, t } from '../../../messages/translator.ts';
import { useAsync, useUpdates } from '../components/hooks.ts';
import { Page } from '../components/page.tsx';
import { pageLanguage } from './language.ts';
import { Notices, UpdateOffer } from './notices.tsx';
import { HOME, type Route, useRoute } from './router.ts';
import { loadScreenMessages, screenAt } from './routes.tsx';

/** The routes on which a reload interrupts nothing. */
const OUTSIDE_A_GAME = ['', 'calendar', 'games', 'levels', 'scores', 'settings'];

export function App(): JSX.Element {
  const route = useRoute();
  useUpdates(pageLanguage);
  return (
    <>
      {OUTSIDE_A_GAME.includes(route.name) && <UpdateOffer />}
      <ErrorBoundary key={route.visit} route={route} />
      <Notices />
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
