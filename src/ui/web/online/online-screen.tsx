import './online.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../messages/translator.ts';
import { parseRoomCode, serverInQuery } from '../../../online/link.ts';
import { profile } from '../../../platform/browser/profile.ts';
import { Page } from '../components/page.tsx';
import { JoinRoom } from './join-room.tsx';
import { Connecting } from './rejoin.tsx';
import { RoomMenu } from './room-menu.tsx';
import { PAGE, usePageHost } from './room-server.ts';
import { ServerForm } from './server-form.tsx';
import { TableView } from './table-view.tsx';

const HOST_COMMAND = 'huebox host';

interface OnlineProps {
  readonly code?: string;
  readonly isTableView?: boolean;
  readonly query?: string;
}

/** The room whose code is in the address, or without a code the forms to create or join one. */
export function Online({ code: typed, isTableView, query = '' }: OnlineProps): JSX.Element {
  const code = typed === undefined ? undefined : parseRoomCode(typed);
  const screenOn = (server: string, onChangeServer?: () => void): JSX.Element => {
    if (code === undefined) return <RoomMenu server={server} onChangeServer={onChangeServer} />;
    return isTableView ? <TableView server={server} code={code} /> : <JoinRoom server={server} code={code} />;
  };
  const named = serverInQuery(query);
  return named ? screenOn(named) : <FindServer render={screenOn} />;
}

/** The page's own server, or on a static host the one that the player has given. */
function FindServer({ render }: { render(server: string, onChange?: () => void): JSX.Element }): JSX.Element | null {
  const host = usePageHost();
  const [given, setGiven] = useState(profile.settings.roomServer);
  if (host === undefined) return null;
  if (host === 'rooms') return render(PAGE);
  if (given) return render(given, () => setGiven(undefined));
  if (host === 'static') return <NoRooms onChosen={setGiven} />;
  return <Connecting title={t('web.online.title')} cause={t('web.online.unreachable')} />;
}

function NoRooms({ onChosen }: { onChosen(server: string): void }): JSX.Element {
  const [before, after] = t('web.noRooms.advice', { command: HOST_COMMAND }).split(HOST_COMMAND);
  return (
    <Page title={t('web.online.title')}>
      <div class="tile stack">
        <h2>{t('web.noRooms.title')}</h2>
        <p>{t('web.noRooms.reason')}</p>
        <p>
          {before}
          <code>{HOST_COMMAND}</code>
          {after}
        </p>
      </div>
      <ServerForm onChosen={onChosen} />
      <a class="button" href="#/setup/last-card">
        {t('web.noRooms.local')}
      </a>
    </Page>
  );
}
