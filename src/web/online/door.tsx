import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { RoomClient } from '../../online/client/room-client.ts';
import type { Wish } from '../../online/client/room-session.ts';
import { findTicket } from '../../online/client/tickets.ts';
import { library } from '../platform/library.ts';
import { Page } from '../ui/page.tsx';
import { Problem } from '../ui/problem.tsx';
import { checkedName, NameInput, useAttempt } from './forms.tsx';
import { Room, Shut } from './room.tsx';
import { SERVER } from './server.ts';

/** Lets a member straight back into a room, and asks a newcomer's name. */
export function Door({ code }: { code: string }): JSX.Element {
  const [ticket] = useState(() => findTicket(library.shelf, SERVER, code));
  const [client, setClient] = useState<RoomClient | null>(null);
  const [name, setName] = useState(library.settings.name);
  const [problem, attempt] = useAttempt();
  const [visit] = useState({ isOver: false });

  async function enter(wish: Wish): Promise<void> {
    const entered = await RoomClient.enter(library, wish);
    if (visit.isOver) entered.close();
    else setClient(entered);
  }

  useLayoutEffect(() => {
    if (ticket) void attempt(() => enter({ server: SERVER, ticket }))();
    return () => {
      visit.isOver = true;
    };
  }, []);

  if (client) return <Room client={client} />;
  if (ticket && problem) return <Shut code={code} reason={problem} />;
  const join = (spectate: boolean) => attempt(() => enter({ server: SERVER, code, name: checkedName(name), spectate }));
  return (
    <Page title={`Room ${code}`}>
      {ticket ? (
        <p class="tile" role="status">
          Connecting…
        </p>
      ) : (
        <form class="tile stack" onSubmit={join(false)}>
          <h2>You are invited to play Last Card</h2>
          <NameInput name={name} onChange={setName} />
          <Problem text={problem} />
          <div class="buttons">
            <button type="submit" class="button primary">
              Join
            </button>
            <button type="button" class="button" onClick={join(true)}>
              Just watch
            </button>
          </div>
        </form>
      )}
    </Page>
  );
}
