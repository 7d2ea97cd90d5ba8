import { useLayoutEffect, useState } from 'preact/hooks';

/** An address of the form `#/name/argument?query`. */
export interface Route {
  readonly name: string;
  readonly argument: string;
  readonly query: string;
  /** Counts arrivals, so that each one starts its screen afresh. */
  readonly visit: number;
}

export const HOME = '#/';

function currentRoute(visit: number): Route {
  const [, name = '', argument = '', query = ''] = /^#\/?([^/?]*)\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(location.hash) ?? [];
  return { name: name.toLowerCase(), argument, query, visit };
}

export function useRoute(): Route {
  const [route, setRoute] = useState(() => currentRoute(0));
  useLayoutEffect(() => {
    const arrive = (): void => setRoute(({ visit }) => currentRoute(visit + 1));
    addEventListener('hashchange', arrive);
    return () => removeEventListener('hashchange', arrive);
  }, []);
  return route;
}

export function navigate(address: string): void {
  location.hash = address;
}

/** Goes on without leaving this address in the history, so that Back does not come through it again. */
export function redirect(address: string): void {
  location.replace(address);
}

/** Changes the address of the screen that is showing, and leaves the screen as it is. */
export function rename(address: string): void {
  if (location.hash !== address) history.replaceState(null, '', address);
}

/** An address in this app, in full, to give to somebody else. */
export function absolute(address: string): string {
  return new URL(address, location.href).href;
}
