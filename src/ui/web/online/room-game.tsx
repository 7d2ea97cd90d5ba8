import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../../messages/translator.ts';
import type { RemoteTable } from '../../../online/client/remote-table.ts';
import { profile } from '../../../platform/browser/profile.ts';
import type { RoomClient } from '../../shared/online/room-client.ts';
import { afterGame, secondsLeft, URGENT_SECONDS } from '../../shared/online/text.ts';
import { tallyLine } from '../../shared/tally.ts';
import { Dialog } from '../components/dialog.tsx';
import { useAsync, useRerender, useUpdates } from '../components/hooks.ts';
import { IconButton } from '../components/icons.tsx';
import { TallyShare, TallyTable } from '../components/tally.tsx';
import { webGame } from '../games.ts';
import { PlayScreen } from '../play/play-screen.tsx';
import { SleepNote } from '../play/wake-lock.tsx';
import { Invitation } from './invitation.tsx';
import { People, Reactions } from './people.tsx';
import { RoomTools, SeatRequest } from './room-tools.tsx';
import { TurnAlert } from './turn-alert.tsx';

const TICK = 250;

interface RoomGameProps {
  readonly client: RoomClient;
  readonly table: RemoteTable;
  onLeave(): void;
}

/** The play screen, with the turn timer and the reaction and room buttons in its top bar. */
export function RoomGame({ client, table, onLeave }: RoomGameProps): JSX.Element | null {
  const ui = useAsync(() => webGame(table.game).load())?.ui;
  const { room, isHost, isSeated } = client;
  const [dialog, setDialog] = useState<'reactions' | 'room' | null>(null);
  const close = (): void => setDialog(null);
  if (!ui) return null;
  return (
    <>
      <PlayScreen
        ui={ui}
        table={table}
        note={t('web.room.note', { isSeated, code: room.code })}
        tools={
          <>
            <TurnTimer table={table} />
            <IconButton icon="speech" label={t('web.room.react')} onPress={() => setDialog('reactions')} />
            <IconButton icon="friends" label={t('web.room.button')} onPress={() => setDialog('room')} />
          </>
        }
        keys={isSeated ? undefined : []}
        footer={<SeatRequest client={client} />}
        resultNote={
          <p class="result-note">
            {room.tally.games > 0 && tallyLine(room.tally)} {afterGame(room)}
          </p>
        }
        share={room.tally.games > 0 && <TallyShare tally={room.tally} />}
        actions={isHost ? [{ label: t('web.play.lobby'), run: () => void client.backToLobby() }] : []}
        onAgain={isHost ? () => void client.start() : undefined}
        onLeave={onLeave}
      />
      <TurnAlert table={table} />
      {dialog === 'reactions' && (
        <Dialog title={t('web.room.react')} onClose={close}>
          <Reactions client={client} onSent={close} />
        </Dialog>
      )}
      {dialog === 'room' && (
        <Dialog title={t('ui.room.title', { code: room.code })} onClose={close}>
          <People client={client} />
          {room.tally.games > 0 && <TallyTable tally={room.tally} />}
          <RoomTools client={client} />
          <SleepNote />
          <Invitation client={client} />
        </Dialog>
      )}
    </>
  );
}

export function TurnTimer({ table }: { table: RemoteTable }): JSX.Element | null {
  const { clock } = profile.platform;
  const rerender = useRerender();
  const seconds = secondsLeft(table.snapshot, clock.now());
  useUpdates(table);
  useEffect(() => (seconds ? clock.after(TICK, rerender) : undefined));
  if (seconds === null) return null;
  return (
    <span
      class={seconds <= URGENT_SECONDS ? 'turn-timer urgent' : 'turn-timer'}
      role="timer"
      aria-label={t('web.room.secondsLeft', { seconds })}
    >
      {seconds}
    </span>
  );
}
