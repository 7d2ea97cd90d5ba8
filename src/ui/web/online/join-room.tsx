import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../../messages/translator.ts';
import type { JoinRequest } from '../../../online/client/room-session.ts';
import { findSavedSeat } from '../../../online/client/saved-seats.ts';
import { profile } from '../../../platform/browser/profile.ts';
import { RoomClient } from '../../shared/online/room-client.ts';
import { FormError } from '../components/fields.tsx';
import { Page } from '../components/page.tsx';
import { checkedName, NameInput, SERVER, useSubmit } from './forms.tsx';
import { Room, RoomClosed } from './room.tsx';

/** Rejoins with a saved seat if there is one, and otherwise asks for a name. */
export function JoinRoom({ code }: { code: string }): JSX.Element {
  const [savedSeat] = useState(() => findSavedSeat(profile.store, SERVER, code));
  const [client, setClient] = useState<RoomClient | null>(null);
  const [name, setName] = useState(profile.settings.name);
  const [problem, submit] = useSubmit();
  const isUnmounted = useRef(false);

  async function enter(request: JoinRequest): Promise<void> {
    const entered = await RoomClient.enter(profile, request);
    if (isUnmounted.current) entered.close();
    else setClient(entered);
  }

  useLayoutEffect(() => {
    if (savedSeat) void submit(() => enter({ server: SERVER, savedSeat }))();
    return () => {
      isUnmounted.current = true;
    };
  }, []);

  if (client) return <Room client={client} />;
  if (savedSeat && problem) return <RoomClosed code={code} reason={problem} />;
  const join = (spectate: boolean) => submit(() => enter({ server: SERVER, code, name: checkedName(name), spectate }));
  return (
    <Page title={t('ui.room.title', { code })}>
      {savedSeat ? (
        <p class="tile" role="status">
          {t('ui.join.connecting')}
        </p>
      ) : (
        <form class="tile stack" onSubmit={join(false)}>
          <h2>{t('web.room.invited')}</h2>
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
      )}
    </Page>
  );
}
