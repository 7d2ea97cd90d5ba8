import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { RoomClient } from '../../online/client/room-client.ts';
import { RECONNECTING } from '../../online/client/words.ts';
import { HOME, navigate } from '../shell/router.ts';
import { useUpdates } from '../ui/hooks.ts';
import { Page } from '../ui/page.tsx';
import { Lobby } from './lobby.tsx';
import { RoomGame } from './room-game.tsx';

/** A room from entering to leaving: its lobby, or the game on its table. */
export function Room({ client }: { client: RoomClient }): JSX.Element {
  const [parting] = useState({ isMeant: false });
  useUpdates(client);
  // A stray swipe back in the middle of a game should not hand the cards to a computer at once.
  useLayoutEffect(
    () => () => void (parting.isMeant || client.room.stage !== 'playing' ? client.leave() : client.close()),
    [client, parting],
  );

  function leave(): void {
    parting.isMeant = true;
    navigate(HOME);
  }

  const { table, farewell, room } = client;
  if (farewell !== null) return <Shut code={room.code} reason={farewell} />;
  return (
    <>
      {table ? (
        <RoomGame key={table.gameNumber} client={client} table={table} onLeave={leave} />
      ) : (
        <Lobby client={client} />
      )}
      <Toasts client={client} />
    </>
  );
}

function Toasts({ client: { isConnected, notices } }: { client: RoomClient }): JSX.Element {
  return (
    <div class="toasts" role="log" aria-label="News of the room">
      {isConnected ? (
        notices.map((notice) => (
          <p key={notice} data-tone={notice.tone}>
            {notice.text}
          </p>
        ))
      ) : (
        <p data-tone="refusal">{RECONNECTING}</p>
      )}
    </div>
  );
}

export function Shut({ code, reason }: { code: string; reason: string }): JSX.Element {
  return (
    <Page title={`Room ${code}`}>
      <p class="tile" role="alert">
        {reason}
      </p>
      <a class="button primary" href="#/online">
        Start or join another room
      </a>
    </Page>
  );
}
