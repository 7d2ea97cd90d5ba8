import { isIP } from 'node:net';
import { Redis, type RedisOptions } from 'ioredis';
import * as v from 'valibot';
import { causeOf, HueboxError } from '../../../core/errors.ts';
import { msg } from '../../../core/message.ts';
import { ROOM_TIMES } from '../../limits.ts';
import { REACTIONS } from '../../protocol.ts';
import type { Broadcast, LogPart, RoomStore } from './store.ts';

/** Processes of the first release publish every room here. They see the others' writes at their heartbeat. */
const FIRST_RELEASE_CHANNEL = 'huebox:rumours';
const LEASES = 'huebox:processes';
const TIMEOUT = 3000;

// By default, ioredis queues commands through an outage and sends them again after one.
// Here they fail at once, so that the player gets a refusal and no old move is applied later.
const OPTIONS = {
  lazyConnect: true,
  enableOfflineQueue: false,
  autoResendUnfulfilledCommands: false,
  maxRetriesPerRequest: 0,
  commandTimeout: TIMEOUT,
  connectTimeout: TIMEOUT,
  // Replaces a connection that has gone silent without closing.
  socketTimeout: 2 * TIMEOUT,
  // Subscribing is done on each `ready`, where a failure can be caught.
  autoResubscribe: false,
  retryStrategy: (tries: number) => Math.min(tries * 100, 1000),
  // After a failover, the server at the other end may have become a replica.
  reconnectOnError: ({ message }: Error) => message.includes('READONLY'),
} satisfies RedisOptions;

const APPEND = `
  if redis.call('LLEN', KEYS[1]) ~= tonumber(ARGV[1]) then return 0 end
  redis.call('RPUSH', KEYS[1], ARGV[2])
  redis.call('PEXPIRE', KEYS[1], ${ROOM_TIMES.idleRoom})
  redis.call('PUBLISH', KEYS[1], ARGV[3])
  return 1`;
const READ = `return {redis.call('LLEN', KEYS[1]), redis.call('LRANGE', KEYS[1], ARGV[1], -1)}`;
/** Uses Redis's clock, so that the servers' clocks need not agree. */
const HEARTBEAT = `
  local now = redis.call('TIME')[1] * 1000
  redis.call('ZADD', KEYS[1], now, ARGV[1])
  redis.call('ZREMRANGEBYSCORE', KEYS[1], 0, now - ${ROOM_TIMES.lease})
  return redis.call('ZRANGE', KEYS[1], 0, -1)`;

interface Scripts {
  appendEntry(key: string, length: number, entry: string, broadcast: string): Promise<number>;
  readEntries(key: string, from: number): Promise<[number, string[]]>;
  heartbeat(key: string, process: string): Promise<string[]>;
}

const BroadcastSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.union([
    v.object({ code: v.string(), length: v.number() }),
    v.object({ code: v.string(), member: v.number(), reaction: v.picklist(REACTIONS) }),
  ]),
);

/** Names a room's list, and its channel too. Processes of different releases share both, so it must not change. */
function keyOf(code: string): string {
  return `huebox:room:${code}`;
}

/** Hosted services choose the database by the TLS server name, which ioredis does not send. An IP address is no name. */
function tlsOptions(url: string): Pick<RedisOptions, 'tls'> {
  const { protocol, hostname } = new URL(url);
  const isName = !isIP(hostname) && !hostname.startsWith('[');
  return protocol === 'rediss:' && isName ? { tls: { servername: hostname } } : {};
}

/** Rooms in Redis, for any number of processes. */
export class RedisStore implements RoomStore {
  /** Counts connections: a Redis that restarted or failed over may have lost writes. */
  generation = 0;
  readonly #redis: Redis & Scripts;
  readonly #subscriber: Redis;
  readonly #channels = new Set([FIRST_RELEASE_CHANNEL]);

  private constructor(url: string) {
    const scripts = {
      appendEntry: { lua: APPEND, numberOfKeys: 1 },
      readEntries: { lua: READ, numberOfKeys: 1 },
      heartbeat: { lua: HEARTBEAT, numberOfKeys: 1 },
    };
    const options = { ...OPTIONS, ...tlsOptions(url) };
    this.#redis = new Redis(url, { ...options, scripts }) as Redis & Scripts;
    this.#redis.on('connect', () => this.generation++);
    this.#subscriber = new Redis(url, options);
    this.#subscriber.on('ready', () => this.#subscriber.subscribe(...this.#channels).catch(() => {}));
  }

  /** Rejects where Redis cannot be used now, since at the start that is most likely a wrong address. */
  static async connect(url: string): Promise<RedisStore> {
    const store = new RedisStore(url);
    const connections = [store.#redis, store.#subscriber];
    // `connect` says only that the connection closed; the reason comes as an event.
    let cause: unknown;
    for (const redis of connections) redis.on('error', (error) => (cause ??= error));
    try {
      await Promise.all(connections.map((redis) => redis.connect()));
      await Promise.all([store.#subscriber.subscribe(FIRST_RELEASE_CHANNEL), store.read('', 0)]);
      if (cause) throw cause;
      return store;
    } catch (error) {
      await store.close();
      const why = String(causeOf(cause ?? error)).replace(/\.$/, '') || msg('roomStore.noAnswer');
      throw new HueboxError(msg('roomStore.redisFailed', { host: new URL(url).host, cause: why }));
    }
  }

  /** Whether Redis flushes a write before it answers; null if CONFIG is disabled, as on hosted services. */
  async isDurable(): Promise<boolean | null> {
    const settings = await this.#redis.config('GET', 'append*').catch(() => null);
    if (!Array.isArray(settings)) return null;
    const setting = (name: string): unknown => settings[settings.indexOf(name) + 1];
    return setting('appendonly') === 'yes' && setting('appendfsync') === 'always';
  }

  async append(code: string, length: number, entry: string): Promise<boolean> {
    const broadcast: Broadcast = { code, length: length + 1 };
    return (await this.#redis.appendEntry(keyOf(code), length, entry, JSON.stringify(broadcast))) === 1;
  }

  async read(code: string, from: number): Promise<LogPart> {
    const [length, entries] = await this.#redis.readEntries(keyOf(code), from);
    return { length, entries };
  }

  heartbeat(process: string): Promise<string[]> {
    return this.#redis.heartbeat(LEASES, process);
  }

  publish(broadcast: Broadcast): void {
    this.#redis.publish(keyOf(broadcast.code), JSON.stringify(broadcast)).catch(() => {});
  }

  subscribe(listener: (broadcast: Broadcast) => void): void {
    this.#subscriber.on('message', (_channel, text) => {
      const broadcast = v.safeParse(BroadcastSchema, text);
      if (broadcast.success) listener(broadcast.output);
    });
  }

  async watch(code: string): Promise<void> {
    this.#channels.add(keyOf(code));
    await this.#subscriber.subscribe(keyOf(code)).catch(() => {});
  }

  unwatch(code: string): void {
    this.#channels.delete(keyOf(code));
    this.#subscriber.unsubscribe(keyOf(code)).catch(() => {});
  }

  async close(): Promise<void> {
    this.#subscriber.disconnect();
    this.#redis.disconnect();
  }
}
