import { type Command, Option } from 'commander';
import { UsageError } from '../../core/errors.ts';
import { msg } from '../../core/message.ts';
import { t } from '../../messages/translator.ts';
import { DEFAULT_PORT } from '../../online/link.ts';
import { print } from '../../platform/node/output.ts';
import { openInBrowser } from '../../ui/terminal/browser.ts';
import { hostOption, integerParser, portOption } from '../flags.ts';
import { withLanguage } from '../language.ts';
import { addOrigin, parseBasePath, parsePublicUrl } from '../site-flags.ts';
import { stopSignal } from '../terminal.ts';

const DEFAULT_HOST = '127.0.0.1';
const MAX_PROXIES = 10;
const REDIS_VARIABLE = 'HUEBOX_REDIS_URL';

interface ServeFlags {
  readonly port?: number;
  readonly host?: string;
  readonly lan?: boolean;
  readonly open?: boolean;
  readonly redis?: string;
  readonly proxies?: number;
  readonly publicUrl?: string;
  readonly basePath?: string;
  readonly allowOrigin?: readonly string[];
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description(t('cli.serve.description'))
    .addOption(portOption(t('cli.serve.flag.port', { port: DEFAULT_PORT })))
    .addOption(hostOption(t('cli.serve.flag.host', { address: DEFAULT_HOST })))
    .addOption(new Option('--lan', t('cli.serve.flag.lan')).conflicts('host'))
    .option('--open', t('cli.serve.flag.open'))
    .option('--redis <url>', t('cli.serve.flag.redis', { variable: REDIS_VARIABLE }), (text) =>
      parseRedisUrl(text, '--redis'),
    )
    .option('--proxies <count>', t('cli.serve.flag.proxies'), integerParser('--proxies', 0, MAX_PROXIES))
    .option('--public-url <url>', t('cli.serve.flag.publicUrl'), parsePublicUrl)
    .option('--base-path <path>', t('cli.serve.flag.basePath'), parseBasePath)
    .option('--allow-origin <origin>', t('cli.serve.flag.allowOrigin'), addOrigin)
    .action(serve);
}

/** The error does not quote the URL, which may hold a password. */
function parseRedisUrl(input: string, source: string): string {
  const text = input.trim().replace(/^\w+:/, (scheme) => scheme.toLowerCase());
  if (/^rediss?:\/\/./.test(text) && URL.canParse(text)) return text;
  throw new UsageError(
    msg('cli.serve.badRedisUrl', { source, example: 'redis://127.0.0.1:6379', secureExample: 'rediss://...' }),
  );
}

async function serve({
  port = DEFAULT_PORT,
  host = DEFAULT_HOST,
  lan,
  open,
  redis,
  allowOrigin,
  ...site
}: ServeFlags): Promise<void> {
  const variable = process.env[REDIS_VARIABLE]?.trim();
  const redisUrl = redis ?? (variable ? parseRedisUrl(variable, REDIS_VARIABLE) : undefined);
  // The games go on when the reader of the log has gone.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  const [{ startServer }, { ALL_INTERFACES }] = await Promise.all([
    import('../../online/server/server.ts'),
    import('../../online/server/listen.ts'),
  ]);
  // By default V8 lets a busy server's heap grow to four times what is in use before it collects.
  process.getBuiltinModule('node:v8').setFlagsFromString('--heap-growing-percent=50');
  const stopped = stopSignal();
  const server = await startServer({
    ...site,
    port,
    host: lan ? ALL_INTERFACES : host,
    redisUrl,
    allowedOrigins: allowOrigin,
    log: true,
  });
  const { log } = await server.openRooms();
  log.info({ port: server.port, store: redisUrl ? 'redis' : 'lmdb' }, 'listening');
  print(
    t('cli.serve.address', { url: server.url }),
    ...server.lanUrls.map((url) => t('cli.serve.networkAddress', { url })),
    ...(site.publicUrl ? [t('cli.serve.publicAddress', { url: site.publicUrl })] : []),
  );
  if (open) await openInBrowser(withLanguage(new URL(server.url)));
  await stopped;
  await server.close();
  log.info('stopped');
}
