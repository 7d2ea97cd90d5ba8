import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../../messages/translator.ts';
import { findSavedSeat } from '../../../online/client/saved-seats.ts';
import { profile } from '../../../platform/browser/profile.ts';
import { RoomClient } from '../../shared/online/room-client.ts';
import { FormError } from '../components/fields.tsx';
import { Page } from '../components/page.tsx';
import { checkedName, NameInput, useSubmit } from './forms.tsx';
import { Rejoin } from './rejoin.tsx';
import { Room } from './room.tsx';
import { PAGE } from './room-server.ts';

interface JoinProps {
  readonly server: string;
  readonly code: string;
}

/** Rejoins with a saved seat if there is one, and otherwise asks for a name. */
export function JoinRoom({ server, code }: JoinProps): JSX.Element {
  const [savedSeat] = useState(() => findSavedSeat(profile.store, server, code));
  if (!savedSeat) return <JoinForm server={server} code={code} />;
  return <Rejoin code={code} request={{ server, savedSeat }} render={(client) => <Room client={client} />} />;
}

function JoinForm({ server, code }: JoinProps): JSX.Element {
  const [client, setClient] = useState<RoomClient | null>(null);
  const [name, setName] = useState(profile.settings.name);
  const [problem, submit] = useSubmit();
  const isUnmounted = useRef(false);
  useLayoutEffect(
    () => () => {
      isUnmounted.current = true;
    },
    [],
  );

  if (client) return <Room client={client} />;
  const join = (spectate: boolean) =>
    submit(async () => {
      const entered = await RoomClient.enter(profile, { server, page: PAGE, code, name: checkedName(name), spectate });
      if (isUnmounted.current) entered.close();
      else setClient(entered);
    });
  return (
    <Page title={t('ui.room.title', { code })}>
      <form class="tile stack" onSubmit={join(false)}>
        <h2>{t('web.room.invited')}</h2>
        {server !== PAGE && <small>{t('web.server.current', { server })}</small>}
        <NameInput name={name} onChange={setName} />
        <FormError text={problem} />
        <div class="buttons">
          <button type="submit" class="button primary">
            {t('web.room.join')}
          </button>
          <button type="button" class="button" onClick={join(true)}>
            {t('web.room.watch')}
          </button>
        </div>
      </form>
    </Page>
  );
}
