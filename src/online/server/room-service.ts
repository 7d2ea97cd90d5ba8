import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { type Logger, pino } from 'pino';
import type { Phrase } from '../../core/message.ts';
import { dataFolder } from '../../platform/node/file-store.ts';
import { workerTaskRunner } from '../../platform/node/task-runner.ts';
import { freshSeed, randomText, systemClock } from '../../platform/system.ts';
import type { Clock } from '../../session/table.ts';
import { english } from './english.ts';
import { Gateway } from './gateway.ts';
import type { ServerContext } from './live-room.ts';
import { type ProxyWarner, proxyWarner } from './proxy-warnings.ts';
import type { Site } from './site.ts';
import { MonitoredStore, type RoomStore } from './stores/store.ts';

const MAX_WORKER_THREADS = 4;

export interface RoomServiceOptions extends Site {
  readonly redisUrl?: string;
  /** Whether to write a log to standard error. */
  readonly log?: boolean;
  /** For tests. */
  readonly overrides?: Partial<Pick<ServerContext, 'store' | 'clock' | 'runTask' | 'freshSeed'>>;
}

export interface RoomService {
  readonly gateway: Gateway;
  readonly log: Logger;
  readonly warnOfProxy: ProxyWarner;
  /** Why rooms cannot be stored just now, or null. */
  storeFailure(): Phrase | null;
}

/** lmdb prints its errors to the console, where they would break the log's lines or a full screen. */
function sendConsoleToLog(log: Logger): void {
  const report = (...parts: unknown[]): void => {
    const cause = parts.map((part) => (part instanceof Error ? part.message : String(part))).join(' ');
    // For this error its C code has written to standard error too, with no newline.
    if (log.isLevelEnabled('warn') && cause.includes('Attempting to write page')) process.stderr.write('\n');
    log.warn({ cause }, 'library reported an error');
  };
  Object.assign(console, { error: report, warn: report });
}

async function storeOpener(
  { redisUrl, overrides }: RoomServiceOptions,
  clock: Clock,
  log: Logger,
): Promise<() => RoomStore> {
  const given = overrides?.store;
  if (given) return () => given;
  if (redisUrl === undefined) {
    const { LmdbStore } = await import('./stores/lmdb-store.ts');
    sendConsoleToLog(log);
    return () => new LmdbStore(join(dataFolder(), 'rooms'), clock);
  }
  const store = await (await import('./stores/redis-store.ts')).RedisStore.connect(redisUrl);
  if ((await store.isDurable()) === false) {
    log.warn('Redis can lose moves in a crash; set "appendonly yes" and "appendfsync always"');
  }
  return () => store;
}

/** Creates the log, the store, the worker pool and the gateway. */
export async function openRoomService(options: RoomServiceOptions, lan: string | undefined): Promise<RoomService> {
  const log = pino(
    {
      enabled: options.log === true,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    process.stderr,
  );
  const clock = options.overrides?.clock ?? systemClock;
  const store = new MonitoredStore({
    open: await storeOpener(options, clock, log),
    // With no log, the only reader is the machine's own user, in the page that a game's command opened.
    namesFiles: options.log !== true && lan === undefined,
    report: (cause) =>
      cause === null ? log.info('store is back') : log.error({ cause: english.format(cause) }, 'store is away'),
  });
  // One core is left to the event loop.
  const runTask = workerTaskRunner(Math.max(1, Math.min(MAX_WORKER_THREADS, availableParallelism() - 1)));
  const context = { process: randomText(10), clock, runTask, freshSeed, log, ...options.overrides, store };
  // The first heartbeat opens the store, and shows whether it can be written.
  await store.heartbeat(context.process).catch(() => {});
  const warnOfProxy = proxyWarner(log, clock);
  return {
    gateway: new Gateway(context, options, lan, warnOfProxy),
    log,
    warnOfProxy,
    storeFailure: () => store.failure,
  };
}
