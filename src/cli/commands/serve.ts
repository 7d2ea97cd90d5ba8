import { type Command, Option } from 'commander';
import { UsageError } from '../../core/errors.ts';
import { msg } from '../../core/message.ts';
import { t } from '../../messages/translator.ts';
import { DEFAULT_PORT } from '../../online/link.ts';
import { print } from '../../platform/node/output.ts';
import { openInBrowser } from '../../ui/terminal/browser.ts';
import { hostOption, integerParser, portOption } from '../flags.ts';
import { stopSignal } from '../terminal.ts';

const DEFAULT_HOST = '127.0.0.1';
const MAX_PROXIES = 10;

interface ServeFlags {
  readonly port?: number;
  readonly host?: string;
  readonly lan?: boolean;
  readonly open?: boolean;
  readonly redis?: string;
  readonly proxies?: number;
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description(t('cli.serve.description'))
    .addOption(portOption(t('cli.serve.flag.port', { port: DEFAULT_PORT })))
    .addOption(hostOption(t('cli.serve.flag.host', { address: DEFAULT_HOST })))
    .addOption(new Option('--lan', t('cli.serve.flag.lan')).conflicts('host'))
    .option('--open', t('cli.serve.flag.open'))
    .option('--redis <url>', t('cli.serve.flag.redis'), parseRedisUrl)
    .option('--proxies <count>', t('cli.serve.flag.proxies'), integerParser('--proxies', 0, MAX_PROXIES))
    .action(serve);
}

/** The error does not quote the URL, which may hold a password. */
function parseRedisUrl(text: string): string {
  if (/^rediss?:\/\/./.test(text) && URL.canParse(text)) return text;
  throw new UsageError(
    msg('cli.serve.badRedisUrl', { example: 'redis://127.0.0.1:6379', secureExample: 'rediss://...' }),
  );
}

async function serve({
  port = DEFAULT_PORT,
  host = DEFAULT_HOST,
  lan,
  open,
  redis,
  proxies,
}: ServeFlags): Promise<void> {
  const [{ startServer }, { ALL_INTERFACES }] = await Promise.all([
    import('../../online/server/server.ts'),
    import('../../online/server/listen.ts'),
  ]);
  // By default V8 lets a busy server's heap grow to four times what is in use before it collects.
  process.getBuiltinModule('node:v8').setFlagsFromString('--heap-growing-percent=50');
  const stopped = stopSignal();
  const server = await startServer({ port, host: lan ? ALL_INTERFACES : host, redisUrl: redis, proxies, log: true });
  const { log } = await server.openRooms();
  log.info({ port: server.port, store: redis ? 'redis' : 'lmdb' }, 'listening');
  print(
    t('cli.serve.address', { url: server.url }),
    ...server.lanUrls.map((url) => t('cli.serve.networkAddress', { url })),
  );
  if (open) await openInBrowser(server.url);
  await stopped;
  await server.close();
  log.info('stopped');
}
