import { once } from 'node:events';
import type { Server } from 'node:http';
import { type AddressInfo, connect, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { HueboxError } from '../../core/errors.ts';
import { msg } from '../../core/message.ts';
import { quote } from '../../core/text.ts';
import { codeOf, systemCause } from '../../platform/node/system-error.ts';

export const ALL_INTERFACES = '0.0.0.0';

const PROBE_TIMEOUT = 300;

export class PortInUseError extends HueboxError {}

export interface Addresses {
  readonly port: number;
  /** For this machine. */
  readonly url: string;
  /** For other devices, the likeliest first. Empty where only this machine is served. */
  readonly lanUrls: string[];
}

export function isLoopback(address: string): boolean {
  return address === '::1' || /^(::ffff:)?127\.\d+\.\d+\.\d+$/.test(address);
}

/** Home routers hand out 192.168.x.x; containers and VPNs mostly use other ranges. */
function lanAddresses(): string[] {
  const isHome = (address: string): number => Number(address.startsWith('192.168.'));
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    .map(({ address }) => address)
    .sort((first, second) => isHome(second) - isHome(first));
}

function addressesOf({ address, port }: AddressInfo): Addresses {
  const urlOf = (host: string): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
  if (['0.0.0.0', '::'].includes(address)) return { port, url: urlOf('127.0.0.1'), lanUrls: lanAddresses().map(urlOf) };
  return { port, url: urlOf(address), lanUrls: isLoopback(address) ? [] : [urlOf(address)] };
}

function listenError(error: unknown, port: number, host: string): HueboxError {
  switch (codeOf(error)) {
    case 'EADDRINUSE':
      return new PortInUseError(msg('listen.portInUse', { port }));
    case 'EACCES':
      return new HueboxError(msg('listen.portDenied', { port }));
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return new HueboxError(msg('listen.notOwnAddress', { host: quote(host) }));
    default:
      return new HueboxError(msg('listen.failed', { host: quote(host), cause: systemCause(error) }));
  }
}

/**
 * Linux refuses a port that is bound on loopback or on all interfaces. macOS and Windows refuse only the very same
 * address, and give loopback's traffic to the narrower one. There, a port is free only if nothing answers on it.
 */
async function isTakenOnLoopback(port: number, host: string): Promise<boolean> {
  const address = [ALL_INTERFACES, '::', 'localhost'].includes(host) ? '127.0.0.1' : host;
  if (process.platform === 'linux' || port === 0 || !isLoopback(address)) return false;
  const socket = connect(port, address);
  return once(socket, 'connect', { signal: AbortSignal.timeout(PROBE_TIMEOUT) })
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

export async function listen(server: Server, port: number, host: string): Promise<Addresses> {
  if (await isTakenOnLoopback(port, host)) throw new PortInUseError(msg('listen.portInUse', { port }));
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw listenError(error, port, host);
  }
  return addressesOf(server.address() as AddressInfo);
}
