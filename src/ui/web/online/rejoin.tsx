import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { HueboxError } from '../../../core/errors.ts';
import { errorText, t } from '../../../messages/translator.ts';
import type { JoinRequest } from '../../../online/client/room-session.ts';
import { profile } from '../../../platform/browser/profile.ts';
import { RoomClient } from '../../shared/online/room-client.ts';
import { Page } from '../components/page.tsx';
import { RoomClosed } from './room.tsx';
import { PAGE } from './room-server.ts';

interface RejoinProps {
  readonly code: string;
  readonly request: JoinRequest;
  render(client: RoomClient): JSX.Element;
}

/** Enters a room with no question asked, and keeps trying for as long as its server is away. */
export function Rejoin({ code, request, render }: RejoinProps): JSX.Element {
  const [outcome, setOutcome] = useState<RoomClient | HueboxError | null>(null);
  const [cause, setCause] = useState<string | null>(null);
  useLayoutEffect(() => {
    const unmounting = new AbortController();
    const retry = { signal: unmounting.signal, onFailure: (error: HueboxError) => setCause(errorText(error)) };
    RoomClient.enter(profile, { ...request, page: PAGE, retry }).then(setOutcome, setOutcome);
    return () => unmounting.abort();
  }, []);

  if (outcome instanceof HueboxError) return <RoomClosed code={code} reason={errorText(outcome)} />;
  return outcome ? render(outcome) : <Connecting title={t('ui.room.title', { code })} cause={cause} />;
}

export function Connecting({ title, cause }: { title: string; cause: string | null }): JSX.Element {
  return (
    <Page title={title}>
      <div class="tile stack" role="status">
        {cause && <p>{cause}</p>}
        <p>{cause ? t('web.online.retrying') : t('ui.join.connecting')}</p>
      </div>
    </Page>
  );
}
