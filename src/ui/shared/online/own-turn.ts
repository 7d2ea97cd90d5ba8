import type { Cancel, Snapshot } from '../../../session/table.ts';
import type { RoomClient } from './room-client.ts';

/** Between rounds `turn` is only the next dealer. */
export function isOwnTurn({ turn, ownSeats, wait, waitingFor }: Snapshot): boolean {
  return turn !== null && ownSeats.includes(turn) && !wait && !waitingFor?.length;
}

/** Calls `announce` each time the turn comes to this player, in any of the room's games. */
export function onOwnTurn(client: RoomClient, announce: () => void): Cancel {
  let table: RoomClient['table'] = null;
  let stopWatchingTable: Cancel | undefined;
  let wasOwnTurn = false;

  function check(): void {
    if (client.table !== table) {
      stopWatchingTable?.();
      table = client.table;
      stopWatchingTable = table?.subscribe(check);
      wasOwnTurn = false;
    }
    const isNow = table !== null && isOwnTurn(table.snapshot);
    if (isNow && !wasOwnTurn) announce();
    wasOwnTurn = isNow;
  }

  const stopWatchingRoom = client.subscribe(check);
  check();
  return () => {
    stopWatchingRoom();
    stopWatchingTable?.();
  };
}
