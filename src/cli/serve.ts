import { setFlagsFromString } from 'node:v8';
import { print } from '../node/output.ts';
import { DEFAULT_PORT } from '../online/port.ts';
import { EVERY_ADDRESS } from '../online/server/listen.ts';
import { startServer } from '../online/server/server.ts';
import { openInBrowser } from '../terminal/browser.ts';
import { stopSignal } from './session.ts';

interface ServeFlags {
  readonly port?: number;
  readonly host?: string;
  readonly lan?: boolean;
  readonly open?: boolean;
  readonly redis?: string;
  readonly proxies?: number;
}

export async function serve({
  port = DEFAULT_PORT,
  host = '127.0.0.1',
  lan,
  open,
  redis,
  proxies,
}: ServeFlags): Promise<void> {
  // Left alone, V8 lets a busy server's heap grow to four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=50');
  const stopped = stopSignal();
  const server = await startServer({ port, host: lan ? EVERY_ADDRESS : host, redisUrl: redis, proxies, log: true });
  const { log } = await server.openRooms();
  log.info({ port: server.port, store: redis ? 'redis' : 'lmdb' }, 'listening');
  print(`Huebox is at ${server.url}`, ...server.lanUrls.map((url) => `On your network: ${url}`));
  if (open) await openInBrowser(server.url);
  await stopped;
  await server.close();
  log.info('stopped');
}
