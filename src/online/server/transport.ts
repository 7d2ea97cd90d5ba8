// Watches a connection's packets, below the level of requests.
import type { Socket } from 'socket.io';
import type { Clock } from '../../session/table.ts';
import { ROOM_TIMES } from '../limits.ts';
import { RequestCounter } from './rate-limits.ts';

/** Round-trip times are rounded down to this, so that those of a home network all count as 0. */
const LAG_STEP = 100;
const LAG_SAMPLES = 3;
/** The most packets that may be queued for a client which does not read them. */
const MAX_BACKLOG = 500;

/** Measures the lag from Engine.IO's own pings, and closes a connection whose client has stopped reading. */
export function monitorTransport(transport: Socket['conn'], clock: Clock, onLag: (lag: number) => void): void {
  let samples: number[] = [];
  let pingedAt: number | null = null;
  let backlog = 0;
  transport.on('flush', () => (backlog = 0));
  transport.on('packetCreate', ({ type }: { type: string }) => {
    if (type === 'ping') pingedAt = clock.now();
    if (++backlog > MAX_BACKLOG) transport.close(true);
  });
  transport.on('heartbeat', () => {
    if (pingedAt === null) return;
    samples = [...samples, Math.max(0, clock.now() - pingedAt)].slice(-LAG_SAMPLES);
    pingedAt = null;
    onLag(Math.floor(Math.min(...samples, ROOM_TIMES.maxLag) / LAG_STEP) * LAG_STEP);
  });
}

/** Counts every packet, request or not, and closes the connection at twice the request limit. */
export function closeIfFlooding(transport: Socket['conn']): void {
  const packets = new RequestCounter();
  transport.on('packet', () => packets.add() > 2 && transport.close(true));
}
