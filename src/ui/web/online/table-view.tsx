import './table-view.css';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { UNNAMED } from '../../../core/names.ts';
import { describeOptions } from '../../../messages/game-text.ts';
import { capitalised, format, t } from '../../../messages/translator.ts';
import type { RemoteTable } from '../../../online/client/remote-table.ts';
import { readSavedSeats } from '../../../online/client/saved-seats.ts';
import { profile } from '../../../platform/browser/profile.ts';
import type { RoomClient } from '../../shared/online/room-client.ts';
import { lobbyStatus } from '../../shared/online/text.ts';
import { Face } from '../components/face.tsx';
import { useAsync, useScreen, useUpdates } from '../components/hooks.ts';
import { TallyTable } from '../components/tally.tsx';
import { webGame } from '../games.ts';
import { PlayScreen } from '../play/play-screen.tsx';
import { HOME, navigate } from '../shell/router.ts';
import { RoomCode } from './invitation.tsx';
import { Rejoin } from './rejoin.tsx';
import { RoomClosed, Toasts } from './room.tsx';
import { TurnTimer } from './room-game.tsx';

/** A room for a television: the table with no hand, the tally, and the way to join. */
export function TableView({ server, code }: { server: string; code: string }): JSX.Element {
  // It keeps a token of its own, so that it comes back to a locked room, and takes no player's seat on this device.
  const savedSeat = readSavedSeats(profile.store).find(
    (seat) => seat.display && seat.server === server && seat.code === code,
  );
  const request = savedSeat ? { server, savedSeat } : { server, code, name: UNNAMED, display: true };
  return <Rejoin code={code} request={request} render={(client) => <Television client={client} />} />;
}

function Television({ client }: { client: RoomClient }): JSX.Element {
  useUpdates(client);
  useLayoutEffect(() => () => client.close(), [client]);
  const { room, table, exitReason } = client;
  if (exitReason !== null) return <RoomClosed code={room.code} reason={exitReason} />;
  return (
    <div class="table-view">
      {table ? <Game key={table.gameNumber} table={table} /> : <Waiting client={client} />}
      <aside aria-label={t('web.lobby.invite')}>
        {room.locked ? <p>{t('room.change.lock', { locked: true })}</p> : <RoomCode client={client} />}
        {room.tally.games > 0 && <TallyTable tally={room.tally} />}
      </aside>
      <Toasts client={client} />
    </div>
  );
}

function Game({ table }: { table: RemoteTable }): JSX.Element | null {
  const ui = useAsync(() => webGame(table.game).load())?.ui;
  return ui ? (
    <PlayScreen ui={ui} table={table} keys={[]} tools={<TurnTimer table={table} />} onLeave={() => navigate(HOME)} />
  ) : null;
}

function Waiting({ client: { room, setup } }: { client: RoomClient }): JSX.Element {
  useScreen(t('ui.room.title', { code: room.code }));
  return (
    <main class="waiting">
      <h1 tabIndex={-1}>{format(setup.game.title)}</h1>
      <small>{capitalised(describeOptions(setup.game, room.options))}</small>
      <ul>
        {room.seats.map(({ name, face }) => (
          <li key={name} class="tile">
            {face === undefined ? <small>{t('web.people.computer')}</small> : <Face face={face} />}
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
      <p role="status">{lobbyStatus(room)}</p>
    </main>
  );
}
