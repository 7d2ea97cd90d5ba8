import './online.css';
import type { JSX } from 'preact';
import { parseRoomCode } from '../../online/link.ts';
import { useResult } from '../ui/hooks.ts';
import { Page } from '../ui/page.tsx';
import { Door } from './door.tsx';
import { Friends } from './friends.tsx';
import { hasRoomServer } from './server.ts';

/** A room by its code as it stands in the address; with none, the ways into one. */
export function Online({ code }: { code?: string }): JSX.Element | null {
  const hasRooms = useResult(hasRoomServer);
  if (hasRooms === undefined) return null;
  if (!hasRooms) return <NoRooms />;
  return code === undefined ? <Friends /> : <Door code={parseRoomCode(code)} />;
}

function NoRooms(): JSX.Element {
  return (
    <Page title="Play with friends">
      <div class="tile stack">
        <h2>This site has no rooms</h2>
        <p>It serves the games alone, and a room needs a server.</p>
        <p>
          To play with friends, one of you runs <code>huebox host</code> on a computer. It shows a link and a QR code
          that the others open, on any device in the same network.
        </p>
      </div>
      <a class="button" href="#/setup/last-card">
        Share this device instead
      </a>
    </Page>
  );
}
