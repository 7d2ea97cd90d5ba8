import type { Save } from '../../storage/saves.ts';

/** A new game is not saved until its screen opens it, so it waits here while the address changes. */
let unopened: Save | undefined;

/** The address at which to play a game, saved or new. */
export function addressOf(save: Save): string {
  unopened = save;
  return gameAddress(save.id);
}

export function unopenedGame(id: string): Save | undefined {
  const save = unopened?.id === id ? unopened : undefined;
  unopened = undefined;
  return save;
}

export function gameAddress(id: string): string {
  return `#/game/${id}`;
}

/** The replay of a saved game, after `moves` moves. */
export function replayAddress(id: string, moves = 0): string {
  return `#/replay/${id}${moves > 0 ? `?move=${moves}` : ''}`;
}
