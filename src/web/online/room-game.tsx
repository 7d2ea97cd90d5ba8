import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { RemoteTable } from '../../online/client/remote-table.ts';
import type { RoomClient } from '../../online/client/room-client.ts';
import { afterGame, secondsLeft, URGENT_SECONDS } from '../../online/client/words.ts';
import { library } from '../platform/library.ts';
import { PlayScreen } from '../play/play-screen.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { useRedraw, useUpdates } from '../ui/hooks.ts';
import { IconButton } from '../ui/icons.tsx';
import { Invitation } from './invitation.tsx';
import { People } from './people.tsx';
import { Reactions } from './reactions.tsx';

const TICK = 250;

interface RoomGameProps {
  readonly client: RoomClient;
  readonly table: RemoteTable;
  onLeave(): void;
}

/** The usual game screen, with the turn timer, the reactions and the room added to its bar. */
export function RoomGame({ client, table, onLeave }: RoomGameProps): JSX.Element {
  const { room, isHost, isSeated } = client;
  const [dialog, setDialog] = useState<'reactions' | 'room' | null>(null);
  const close = (): void => setDialog(null);
  return (
    <>
      <PlayScreen
        table={table}
        note={`${isSeated ? 'room' : 'watching'} ${room.code}`}
        tools={
          <>
            <TurnTimer table={table} />
            <IconButton icon="speech" label="React" onPress={() => setDialog('reactions')} />
            <IconButton icon="friends" label="Room" onPress={() => setDialog('room')} />
          </>
        }
        keys={isSeated ? undefined : []}
        verdict={!isHost && <p class="verdict">{afterGame(room)}</p>}
        onLobby={isHost ? () => void client.backToLobby() : undefined}
        onAgain={isHost ? () => void client.start() : undefined}
        onLeave={onLeave}
      />
      {dialog === 'reactions' && (
        <Dialog title="React" onClose={close}>
          <Reactions client={client} onSent={close} />
        </Dialog>
      )}
      {dialog === 'room' && (
        <Dialog title={`Room ${room.code}`} onClose={close}>
          <People client={client} />
          <Invitation client={client} />
        </Dialog>
      )}
    </>
  );
}

function TurnTimer({ table }: { table: RemoteTable }): JSX.Element | null {
  const { clock } = library.platform;
  const redraw = useRedraw();
  const seconds = secondsLeft(table.snapshot, clock.now());
  useUpdates(table);
  useEffect(() => (seconds ? clock.after(TICK, redraw) : undefined));
  if (seconds === null) return null;
  return (
    <span
      class={seconds <= URGENT_SECONDS ? 'turn-timer urgent' : 'turn-timer'}
      role="timer"
      aria-label={`${seconds} seconds left`}
    >
      {seconds}
    </span>
  );
}
