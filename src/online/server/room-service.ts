import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { type Logger, pino } from 'pino';
import { dataFolder } from '../../node/data-folder.ts';
import { threadedThinker } from '../../node/thinker.ts';
import { systemClock } from '../../system/clock.ts';
import { freshSeed, randomText } from '../../system/random.ts';
import type { Clock } from '../../table/clock.ts';
import { GuardedStore } from '../stores/guarded-store.ts';
import type { RoomStore } from '../stores/store.ts';
import type { Context } from './context.ts';
import { Gateway } from './gateway.ts';

const MOST_THINKING_THREADS = 4;

export interface RoomSetting {
  readonly redisUrl?: string;
  /** How many proxies stand before this server, and may be believed. */
  readonly proxies?: number;
  /** Whether to write a log to standard error. */
  readonly log?: boolean;
  /** In place of the real ones. */
  readonly parts?: Partial<Pick<Context, 'store' | 'clock' | 'think' | 'freshSeed'>>;
}

export interface RoomService {
  readonly gateway: Gateway;
  readonly log: Logger;
  /** Why rooms cannot be stored just now, or null. */
  trouble(): string | null;
}

async function storeOpener({ redisUrl, parts }: RoomSetting, clock: Clock, log: Logger): Promise<() => RoomStore> {
  const given = parts?.store;
  if (given) return () => given;
  if (redisUrl === undefined) {
    const { LmdbStore } = await import('../stores/lmdb-store.ts');
    return () => new LmdbStore(join(dataFolder(), 'rooms'), clock);
  }
  const store = await (await import('../stores/redis-store.ts')).RedisStore.connect(redisUrl);
  if ((await store.isDurable()) === false) {
    log.warn('Redis can lose moves in a crash; set "appendonly yes" and "appendfsync always"');
  }
  return () => store;
}

/** Puts together the half of a server that has rooms. */
export async function openRoomService(setting: RoomSetting, lan: string | undefined): Promise<RoomService> {
  const log = pino(
    {
      enabled: setting.log === true,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    process.stderr,
  );
  const clock = setting.parts?.clock ?? systemClock;
  const store = new GuardedStore({
    open: await storeOpener(setting, clock, log),
    report: (cause) => (cause === null ? log.info('store is back') : log.error({ cause }, 'store is away')),
  });
  // One core is left to the event loop.
  const think = threadedThinker(Math.max(1, Math.min(MOST_THINKING_THREADS, availableParallelism() - 1)));
  const context = { process: randomText(10), clock, think, freshSeed, log, ...setting.parts, store };
  // The first heartbeat opens the store, and shows whether it can be written.
  await store.heartbeat(context.process).catch(() => {});
  return { gateway: new Gateway(context, setting.proxies ?? 0, lan), log, trouble: () => store.trouble };
}
