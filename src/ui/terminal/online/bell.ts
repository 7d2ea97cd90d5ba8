import type { Cancel } from '../../../session/table.ts';
import { onOwnTurn } from '../../shared/online/own-turn.ts';
import type { RoomClient } from '../../shared/online/room-client.ts';

const BELL = '\x07';

/** Rings the terminal's bell when the turn comes to this player. A pipe gets none. */
export function ringOnOwnTurn(client: RoomClient): Cancel {
  return onOwnTurn(client, () => process.stdout.isTTY && process.stdout.write(BELL));
}
