import { warn } from '../node/output.ts';
import type { Library } from '../storage/library.ts';
import type { App, Scene } from '../terminal/app.ts';

export function hasTerminal(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
}

export function isPlain({ plain }: { readonly plain?: boolean }): boolean {
  return plain === true || !hasTerminal();
}

/** Settles on Ctrl-C or SIGTERM, which from now on do not end the process by themselves. */
export function stopSignal(): Promise<unknown> {
  return new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
}

/** Outside a full screen, what the shelf has to say goes to standard error. */
export function warnOfNotices({ shelf }: Library): void {
  const flush = (): void => warn(...shelf.takeNotices());
  shelf.subscribe(flush);
  flush();
}

/** Runs a full screen until its last scene closes. */
export async function runFullScreen(library: Library, open: (app: App) => Scene): Promise<void> {
  const { App } = await import('../terminal/app.ts');
  const app = new App(library);
  app.push(open(app));
  await app.finished;
  warn(...library.shelf.takeNotices());
}
