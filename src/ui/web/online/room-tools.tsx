import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { format, t } from '../../../messages/translator.ts';
import type { RoomClient } from '../../shared/online/room-client.ts';
import { SETTING_HELP, spectatorStatus } from '../../shared/online/text.ts';
import { Confirmation } from '../components/dialog.tsx';
import { SwitchField } from '../components/fields.tsx';
import { tableViewAddress } from '../shell/router.ts';
import { onServer } from './room-server.ts';

/** For a watcher: when they will play, and the button that asks for a seat or takes that back. */
export function SeatRequest({ client }: { client: RoomClient }): JSX.Element | null {
  const { spectator, room } = client;
  if (!spectator) return null;
  const wantsSeat = !spectator.wantsSeat;
  return (
    <div class="seat-request">
      <small role="status">{spectatorStatus(room)}</small>
      <button type="button" class="button" onClick={() => void client.request('queue', { wantsSeat })}>
        {wantsSeat ? t('room.askForSeat') : t('web.room.watch')}
      </button>
    </div>
  );
}

/** What can be done to the room besides its seats: the host's controls, and the table view for anybody. */
export function RoomTools({ client }: { client: RoomClient }): JSX.Element {
  const { room, isHost } = client;
  const [isEnding, setEnding] = useState(false);
  return (
    <>
      {isHost && (
        <div class="fields">
          <SwitchField
            label={t('room.lock')}
            help={format(SETTING_HELP.lock)}
            isOn={room.locked}
            onChange={(locked) => void client.request('lock', { locked })}
          />
        </div>
      )}
      <div class="buttons">
        {isHost && room.stage === 'lobby' && (
          <button type="button" class="button" onClick={() => void client.shuffleSeats()}>
            {t('room.shuffle')}
          </button>
        )}
        {isHost && room.stage === 'playing' && (
          <button type="button" class="button" onClick={() => setEnding(true)}>
            {t('room.endGame')}
          </button>
        )}
        <a
          class="button"
          href={onServer(tableViewAddress(room.code), client.savedSeat.server)}
          target="_blank"
          rel="noreferrer"
        >
          {t('web.tableView.open')}
        </a>
      </div>
      {isEnding && (
        <Confirmation
          title={t('room.endGame')}
          confirmLabel={t('room.endGame')}
          onConfirm={() => void client.endGame()}
          onClose={() => setEnding(false)}
        >
          {t('room.confirmEnd')}
        </Confirmation>
      )}
    </>
  );
}
