// A request's address and origin, from its socket and from the headers that can be trusted.
import type { IncomingMessage } from 'node:http';
import { isIPv4, isIPv6 } from 'node:net';
import { isLocalOnly } from '../link.ts';
import { isLoopback } from './listen.ts';

export interface ClientInfo {
  readonly address: string;
  /** The server's address for other devices, if this client may know it. */
  readonly lan: string | undefined;
}

type Request = Pick<IncomingMessage, 'headers'> & { socket: { remoteAddress?: string } };

function headerValues(header: string | string[] | undefined): string[] {
  return String(header ?? '')
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);
}

/** A household has a whole /64 of IPv6 addresses, so that counts as one. */
function networkOf(address: string): string {
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...new Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0'), ...tail];
  return `${groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16).toString(16))
    .join(':')}::/64`;
}

/** The key for rate limits. Each trusted proxy appends one address to X-Forwarded-For; earlier ones may be forged. */
export function addressOf({ headers, socket }: Request, proxies: number): string {
  const hops = [...headerValues(headers['x-forwarded-for']), socket.remoteAddress ?? ''];
  // Some proxies add the port.
  const address = (hops[Math.max(0, hops.length - 1 - proxies)] ?? '').replace(
    /^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/,
    '$1$2',
  );
  const mapped = address.replace(/^::ffff:/i, '');
  if (isIPv4(mapped)) return mapped;
  return isIPv6(address) ? networkOf(address) : 'unknown';
}

/** Whether it comes from this machine, and not through a proxy that runs here. */
export function isLocalRequest({ headers, socket }: Request): boolean {
  return isLoopback(socket.remoteAddress ?? '') && !headers['x-forwarded-for'] && isLocalOnly(`http://${headers.host}`);
}

/** Browsers send `Origin` with a WebSocket, and it must be this server's. Other programs send none. */
export function isOwnOrigin({ headers }: Request, proxies: number): boolean {
  const { origin, host } = headers;
  if (origin === undefined) return true;
  if (!URL.canParse(origin)) return false;
  const page = new URL(origin);
  const hosts = [...headerValues(host), ...(proxies > 0 ? headerValues(headers['x-forwarded-host']) : [])];
  const addresses = hosts.map((one) => `${page.protocol}//${one}`);
  return addresses.some((address) => URL.canParse(address) && new URL(address).host === page.host);
}
