// Hash routing, and the addresses of saved games and rooms.
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Save } from '../../../storage/saves.ts';

/** An address of the form `#/name/argument?query`. */
export interface Route {
  readonly name: string;
  readonly argument: string;
  readonly query: string;
  /** Incremented on each navigation. As a key, it remounts the screen. */
  readonly visit: number;
}

export const HOME = '#/';
export const LEVEL_MAP = '#/levels';

function currentRoute(visit: number): Route {
  const [, name = '', argument = '', query = ''] = /^#\/?([^/?]*)\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(location.hash) ?? [];
  return { name: name.toLowerCase(), argument, query, visit };
}

export function useRoute(): Route {
  const [route, setRoute] = useState(() => currentRoute(0));
  useLayoutEffect(() => {
    const onHashChange = ({ newURL }: HashChangeEvent): void => {
      // Skip an event that a later navigation has superseded, or the final screen would be mounted twice.
      if (newURL === location.href) setRoute(({ visit }) => currentRoute(visit + 1));
    };
    addEventListener('hashchange', onHashChange);
    return () => removeEventListener('hashchange', onHashChange);
  }, []);
  return route;
}

export function navigate(address: string): void {
  location.hash = address;
}

/** Navigates and replaces the current history entry, so that Back skips it. */
export function redirect(address: string): void {
  location.replace(address);
}

/** Changes the address without remounting the screen. */
export function replaceAddress(address: string): void {
  if (location.hash !== address) history.replaceState(null, '', address);
}

/** The full URL of an address, for sharing. */
export function absoluteUrl(address: string): string {
  return new URL(address, location.href).href;
}

/** A new game is stored only when its screen opens it, so it is held here during the navigation. */
let pending: Save | undefined;

/** The address of a game that may not be stored yet. `takePendingGame` then returns it, once. */
export function openGameAddress(save: Save): string {
  pending = save;
  return gameAddress(save.id);
}

export function takePendingGame(id: string): Save | undefined {
  const save = pending?.id === id ? pending : undefined;
  pending = undefined;
  return save;
}

export function gameAddress(id: string): string {
  return `#/game/${id}`;
}

export function replayAddress(id: string): string {
  return `#/replay/${id}`;
}

/** The replay of the friend's game that this try was a challenge to. */
export function challengeAddress(id: string): string {
  return `#/challenge/${id}`;
}

/** The replay at the position before move `number`, with `better` shown as a hint. */
export function mistakeAddress(id: string, number: number, better: string): string {
  return `${replayAddress(id)}?${new URLSearchParams({ move: String(number - 1), better })}`;
}

export function levelAddress(name: number | string): string {
  return `#/level/${name}`;
}

export function tableViewAddress(code: string): string {
  return `#/table/${code}`;
}

export function roomAddress(code: string): string {
  return `#/room/${code}`;
}
