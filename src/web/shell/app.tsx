import type { JSX } from 'preact';
import { useErrorBoundary, useMemo } from 'preact/hooks';
import { HueboxError, messageOf } from '../../engine/errors.ts';
import { Page } from '../ui/page.tsx';
import { Notices } from './notices.tsx';
import { HOME, type Route, useRoute } from './router.ts';
import { screenAt } from './routes.tsx';

export function App(): JSX.Element {
  const route = useRoute();
  return (
    <>
      <Guarded key={route.visit} route={route} />
      <Notices />
    </>
  );
}

function Guarded({ route }: { route: Route }): JSX.Element {
  const [error] = useErrorBoundary();
  return error ? <Problem error={error} /> : <Screen route={route} />;
}

function Screen({ route }: { route: Route }): JSX.Element {
  return useMemo(() => screenAt(route), [route]);
}

function Problem({ error }: { error: unknown }): JSX.Element {
  const cause = messageOf(error);
  return (
    <Page title="That did not work">
      <p class="tile" role="alert">
        {error instanceof HueboxError ? cause : `Something unexpected went wrong: ${cause}. Reload the page to go on.`}
      </p>
      <a class="button primary" href={HOME}>
        Go to the home screen
      </a>
    </Page>
  );
}
