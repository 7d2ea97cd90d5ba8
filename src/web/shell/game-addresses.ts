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

export function replayAddress(id: string): string {
  return `#/replay/${id}`;
}

/** A replay just before move `number`, with the move that would have been better there. */
export function mistakeAddress(id: string, number: number, better: string): string {
  return `${replayAddress(id)}?${new URLSearchParams({ move: String(number - 1), better })}`;
}
