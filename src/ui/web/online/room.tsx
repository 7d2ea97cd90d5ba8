import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { format, t } from '../../../messages/translator.ts';
import type { RoomClient } from '../../shared/online/room-client.ts';
import { peopleIn, RECONNECTING } from '../../shared/online/text.ts';
import { Face } from '../components/face.tsx';
import { useUpdates } from '../components/hooks.ts';
import { Page } from '../components/page.tsx';
import { HOME, navigate } from '../shell/router.ts';
import { Lobby } from './lobby.tsx';
import { RoomGame } from './room-game.tsx';

/** Shows a room's lobby or its game, and leaves the room on unmount. */
export function Room({ client }: { client: RoomClient }): JSX.Element {
  const hasChosenToLeave = useRef(false);
  useUpdates(client);
  // Navigating away during a game may be an accident, so it only disconnects: the seat keeps its grace period.
  useLayoutEffect(
    () => () => void (hasChosenToLeave.current || client.room.stage !== 'playing' ? client.leave() : client.close()),
    [client],
  );

  function leave(): void {
    hasChosenToLeave.current = true;
    navigate(HOME);
  }

  const { table, exitReason, room } = client;
  if (exitReason !== null) return <RoomClosed code={room.code} reason={exitReason} />;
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

export function Toasts({ client }: { client: RoomClient }): JSX.Element {
  const { isConnected, notices, room } = client;
  const faceOf = (member?: number): number | undefined => peopleIn(room).find((one) => one.member === member)?.face;
  return (
    <div class="toasts" role="log" aria-label={t('web.room.notices')}>
      {isConnected ? (
        notices.map((notice) => {
          const face = faceOf(notice.member);
          return (
            <p key={notice} data-tone={notice.tone} class={client.isAtSeat(notice) ? 'visually-hidden' : undefined}>
              {face !== undefined && <Face face={face} />} {notice.text}
            </p>
          );
        })
      ) : (
        <p data-tone="refusal">{format(RECONNECTING)}</p>
      )}
    </div>
  );
}

export function RoomClosed({ code, reason }: { code: string; reason: string }): JSX.Element {
  return (
    <Page title={t('ui.room.title', { code })}>
      <p class="tile" role="alert">
        {reason}
      </p>
      <a class="button primary" href="#/online">
        {t('web.room.another')}
      </a>
    </Page>
  );
}
