import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../messages/translator.ts';
import { readSavedSeats } from '../../../online/client/saved-seats.ts';
import { ROOM_TIMES } from '../../../online/limits.ts';
import { isLink, parseRoomCode, parseRoomLink, roomLink } from '../../../online/link.ts';
import { profile } from '../../../platform/browser/profile.ts';
import { RoomClient } from '../../shared/online/room-client.ts';
import { FormError } from '../components/fields.tsx';
import { Icon } from '../components/icons.tsx';
import { Page } from '../components/page.tsx';
import { navigate, roomAddress } from '../shell/router.ts';
import { checkedName, NameInput, TextField, useSubmit } from './forms.tsx';
import { onServer, PAGE } from './room-server.ts';

const RECENT_ROOMS = 3;

interface ServerProps {
  readonly server: string;
}

export function RoomMenu({ server, onChangeServer }: ServerProps & { onChangeServer?(): void }): JSX.Element {
  return (
    <Page title={t('web.online.title')}>
      <RecentRooms server={server} />
      <div class="room-forms">
        <NewRoom server={server} />
        <JoinByCode server={server} />
      </div>
      {server !== PAGE && <small>{t('web.server.current', { server })}</small>}
      {onChangeServer && (
        <button type="button" class="button" onClick={onChangeServer}>
          {t('web.server.change')}
        </button>
      )}
      <small>{t('web.online.footer')}</small>
    </Page>
  );
}

function RecentRooms({ server: current }: ServerProps): JSX.Element | null {
  const since = profile.platform.clock.now() - ROOM_TIMES.idleRoom;
  const seats = readSavedSeats(profile.store).filter(
    ({ server, date, display }) => !display && server === current && Date.parse(date) > since,
  );
  if (seats.length === 0) return null;
  return (
    <ul class="tile rows" aria-label={t('web.online.recent')}>
      {seats.slice(0, RECENT_ROOMS).map(({ id, code }) => (
        <li key={id}>
          <a href={onServer(roomAddress(code), current)}>
            <Icon name="friends" />
            {t('web.online.rejoin', { code })}
          </a>
        </li>
      ))}
    </ul>
  );
}

function NewRoom({ server }: ServerProps): JSX.Element {
  const [name, setName] = useState(profile.settings.name);
  const [problem, submit] = useSubmit();
  const create = submit(async () => {
    // The room's screen reconnects with the saved seat, as it does after a reload.
    const client = await RoomClient.enter(profile, { server, page: PAGE, name: checkedName(name), roomSettings: {} });
    client.close();
    navigate(onServer(roomAddress(client.room.code), server));
  });
  return (
    <form class="tile stack" onSubmit={create}>
      <h2>{t('web.online.createTitle')}</h2>
      <NameInput name={name} onChange={setName} />
      <FormError text={problem} />
      <button type="submit" class="button primary">
        {t('web.online.create')}
      </button>
    </form>
  );
}

function JoinByCode({ server }: ServerProps): JSX.Element {
  const [text, setText] = useState('');
  const [problem, submit] = useSubmit();
  const join = submit(() => {
    if (!isLink(text)) return navigate(onServer(roomAddress(parseRoomCode(text)), server));
    const { base, code, page } = parseRoomLink(text);
    location.assign(roomLink(base, code, page));
  });
  return (
    <form class="tile stack" onSubmit={join}>
      <h2>{t('ui.join.title')}</h2>
      <TextField
        label={t('web.online.codeOrLink')}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        value={text}
        onChange={setText}
      />
      <FormError text={problem} />
      <button type="submit" class="button">
        {t('web.room.join')}
      </button>
    </form>
  );
}
