import './online.css';
import type { JSX } from 'preact';
import { HueboxError } from '../../../core/errors.ts';
import { msg } from '../../../core/message.ts';
import { t } from '../../../messages/translator.ts';
import { parseRoomCode } from '../../../online/link.ts';
import { useAsync } from '../components/hooks.ts';
import { Page } from '../components/page.tsx';
import { JoinRoom } from './join-room.tsx';
import { RoomMenu } from './room-menu.tsx';
import { TableView } from './table-view.tsx';

const HOST_COMMAND = 'huebox host';

/** The room whose code is in the address, or without a code the forms to create or join one. */
export function Online({ code, isTableView }: { code?: string; isTableView?: boolean }): JSX.Element | null {
  const hasRooms = useAsync(hasRoomServer);
  if (hasRooms === undefined) return null;
  if (!hasRooms) return <NoRooms />;
  if (isTableView) return <TableView code={parseRoomCode(code ?? '')} />;
  return code === undefined ? <RoomMenu /> : <JoinRoom code={parseRoomCode(code)} />;
}

function NoRooms(): JSX.Element {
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
      <a class="button" href="#/setup/last-card">
        {t('web.noRooms.local')}
      </a>
    </Page>
  );
}

/** False on a static host. Rejects if the server is unreachable. */
async function hasRoomServer(): Promise<boolean> {
  const response = await fetch('healthz', { cache: 'no-store' }).catch(() => null);
  if (!response || response.status >= 500) {
    throw new HueboxError(msg('web.online.unreachable'));
  }
  const health = await response.json().catch(() => null);
  return health?.app === 'huebox';
}
