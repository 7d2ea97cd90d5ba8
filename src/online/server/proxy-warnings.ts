import type { IncomingHttpHeaders } from 'node:http';
import type { Logger } from 'pino';
import type { Clock } from '../../session/table.ts';

/** Clients retry, and anybody can cause these, so each is logged at most this often. */
const INTERVAL = 60_000;
const MAX_HEADER_LENGTH = 100;

const WARNINGS = {
  origin:
    'WebSocket refused: its Origin is not its Host. Have the proxy pass on the Host header, or set --public-url; for a page on another site, set --allow-origin',
  upgrade: 'WebSocket arrived as a plain request. Have the proxy pass on the Upgrade and Connection headers',
  path: 'WebSocket arrived at another path. Set --base-path to the path that the proxy leaves on requests',
} as const;

type ProxyFault = keyof typeof WARNINGS;
export type ProxyWarner = (fault: ProxyFault, headers: IncomingHttpHeaders) => void;

/** Logs the requests that show a proxy to be set up wrongly. */
export function proxyWarner(log: Logger, clock: Clock): ProxyWarner {
  const loggedAt = new Map<ProxyFault, number>();
  return (fault, { origin, host }) => {
    if (clock.now() - (loggedAt.get(fault) ?? -Infinity) < INTERVAL) return;
    loggedAt.set(fault, clock.now());
    log.warn({ origin: origin?.slice(0, MAX_HEADER_LENGTH), host: host?.slice(0, MAX_HEADER_LENGTH) }, WARNINGS[fault]);
  };
}
