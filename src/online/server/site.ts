// Where players find a server, and which pages may use its rooms.
import type { IncomingMessage } from 'node:http';
import { isOwnOrigin } from './client-address.ts';

export interface Site {
  /** The address that players open, with no slash at the end. */
  readonly publicUrl?: string;
  /** The path that a proxy leaves on each request, such as `/huebox`. */
  readonly basePath?: string;
  /** Other sites whose pages may use the rooms. */
  readonly allowedOrigins?: readonly string[];
  /** The number of trusted proxies in front of this server. */
  readonly proxies?: number;
}

/** Whether a page at `origin` may use the rooms. Programs other than browsers have no origin. */
export function acceptsOrigin(site: Site, { headers, socket }: IncomingMessage, origin: string | undefined): boolean {
  const { publicUrl, allowedOrigins = [], proxies = 0 } = site;
  if (origin === undefined || allowedOrigins.includes(origin)) return true;
  if (publicUrl && origin === new URL(publicUrl).origin) return true;
  return isOwnOrigin({ headers: { ...headers, origin }, socket }, proxies);
}

/** A request's path and query without the base path, or null if it is outside that. */
export function withinSite({ basePath = '' }: Site, url = ''): string | null {
  // A proxy that replaces `/huebox` with `/` leaves two slashes.
  const target = url.replace(/^\/+/, '/');
  return target.startsWith(`${basePath}/`) ? target.slice(basePath.length) : null;
}
