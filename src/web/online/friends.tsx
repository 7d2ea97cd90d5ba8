import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { RoomClient } from '../../online/client/room-client.ts';
import { readTickets } from '../../online/client/tickets.ts';
import { ROOM_TIMES } from '../../online/limits.ts';
import { isLink, parseRoomCode, parseRoomLink, roomLink } from '../../online/link.ts';
import { library } from '../platform/library.ts';
import { navigate } from '../shell/router.ts';
import { Icon } from '../ui/icons.tsx';
import { Page } from '../ui/page.tsx';
import { Problem } from '../ui/problem.tsx';
import { checkedName, NameInput, useAttempt } from './forms.tsx';
import { roomAddress, SERVER } from './server.ts';

const RECENT_ROOMS = 3;

export function Friends(): JSX.Element {
  return (
    <Page title="Play with friends">
      <RecentRooms />
      <div class="ways">
        <NewRoom />
        <JoinByCode />
      </div>
      <small>Last Card for 2 to 10, from phones, browsers and terminals at one table. Nobody needs an account.</small>
    </Page>
  );
}

function RecentRooms(): JSX.Element | null {
  const since = library.platform.clock.now() - ROOM_TIMES.idleRoom;
  const tickets = readTickets(library.shelf).filter(
    ({ server, date }) => server === SERVER && Date.parse(date) > since,
  );
  if (tickets.length === 0) return null;
  return (
    <ul class="tile rows" aria-label="Your rooms">
      {tickets.slice(0, RECENT_ROOMS).map(({ id, code }) => (
        <li key={id}>
          <a href={roomAddress(code)}>
            <Icon name="friends" />
            Back to room {code}
          </a>
        </li>
      ))}
    </ul>
  );
}

function NewRoom(): JSX.Element {
  const [name, setName] = useState(library.settings.name);
  const [problem, attempt] = useAttempt();
  const create = attempt(async () => {
    // The room's own screen comes back in with the ticket, just as after a reload.
    const client = await RoomClient.enter(library, { server: SERVER, name: checkedName(name), terms: {} });
    client.close();
    navigate(roomAddress(client.room.code));
  });
  return (
    <form class="tile stack" onSubmit={create}>
      <h2>Start a room</h2>
      <NameInput name={name} onChange={setName} />
      <Problem text={problem} />
      <button type="submit" class="button primary">
        Create a room
      </button>
    </form>
  );
}

function JoinByCode(): JSX.Element {
  const [text, setText] = useState('');
  const [problem, attempt] = useAttempt();
  const join = attempt(() => {
    if (!isLink(text)) return navigate(roomAddress(parseRoomCode(text)));
    const { base, code } = parseRoomLink(text);
    location.assign(roomLink(base, code));
  });
  return (
    <form class="tile stack" onSubmit={join}>
      <h2>Join a room</h2>
      <label class="entry">
        Its code or link
        <input
          type="text"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <Problem text={problem} />
      <button type="submit" class="button">
        Join
      </button>
    </form>
  );
}
