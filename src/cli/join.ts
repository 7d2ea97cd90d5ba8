import { HueboxError } from '../engine/errors.ts';
import { openLibrary } from '../node/library.ts';
import { print } from '../node/output.ts';
import { RoomClient } from '../online/client/room-client.ts';
import { findTicket } from '../online/client/tickets.ts';
import type { RoomAddress } from '../online/link.ts';
import { PlainRoom } from '../terminal/online/plain-room.ts';
import { roomScene } from '../terminal/online/room.ts';
import { Lines } from '../terminal/plain/lines.ts';
import { type PlayerFlags, playerName } from './player-name.ts';
import { isPlain, runFullScreen, warnOfNotices } from './session.ts';

export async function join(
  { base: server, code }: RoomAddress,
  flags: PlayerFlags & { spectate?: boolean },
): Promise<void> {
  const library = openLibrary();
  const ticket = findTicket(library.shelf, server, code, flags.name);
  const name = ticket?.name ?? (await playerName(library, flags));
  if (name === null) return;
  const client = await RoomClient.enter(
    library,
    ticket ? { server, ticket } : { server, code, name, spectate: flags.spectate },
  );
  if (ticket && flags.spectate && client.room.stage === 'lobby') await client.request('sit', { seat: null });
  if (isPlain(flags)) {
    warnOfNotices(library);
    await new PlainRoom(client, new Lines(), library.platform.clock).run();
  } else {
    await runFullScreen(library, (app) => roomScene(app, client));
  }
  if (client.farewell !== null) throw new HueboxError(client.farewell);
  if (client.isSeated && client.room.stage === 'playing')
    print('Your seat is kept. The same command takes you back to it.');
}
