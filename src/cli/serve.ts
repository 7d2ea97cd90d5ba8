import { print } from '../node/output.ts';
import { startServer } from '../online/server/server.ts';
import { openInBrowser } from '../terminal/browser.ts';

interface ServeFlags {
  readonly port: number;
  readonly host?: string;
  readonly lan?: boolean;
  readonly open?: boolean;
}

export async function serve({ port, host = '127.0.0.1', lan, open }: ServeFlags): Promise<void> {
  const stopped = new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
  const server = await startServer({ port, host: lan ? '0.0.0.0' : host });
  print(`Huebox is at ${server.url}`, ...server.lanUrls.map((url) => `On your network: ${url}`));
  if (open) await openInBrowser(server.url);
  await stopped;
  await server.close();
}
