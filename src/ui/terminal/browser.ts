import { t } from '../../messages/translator.ts';
import { DEFAULT_PORT } from '../../online/link.ts';
import type { RunningServer } from '../../online/server/server.ts';

const LOOPBACK = '127.0.0.1';

export interface BrowserApp {
  readonly url: string;
  /** Null if another Huebox process already serves the port. */
  readonly server: RunningServer | null;
  readonly warning: string | null;
}

/** Whether this machine has a display that the user can see. */
export function hasDisplay(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY, WSL_DISTRO_NAME, SSH_CONNECTION } = process.env;
  if (process.platform === 'darwin' || process.platform === 'win32') return !SSH_CONNECTION;
  return Boolean(DISPLAY || WAYLAND_DISPLAY || WSL_DISTRO_NAME);
}

/** Serves the web app, on `port` if possible, since a browser stores saves per origin. */
export async function serveBrowserApp(port = DEFAULT_PORT): Promise<BrowserApp> {
  const [{ startServer }, { PortInUseError }, { isHueboxAt }] = await Promise.all([
    import('../../online/server/server.ts'),
    import('../../online/server/listen.ts'),
    import('../../online/server/health.ts'),
  ]);
  try {
    const server = await startServer({ port, host: LOOPBACK });
    return { url: server.url, server, warning: null };
  } catch (error) {
    if (!(error instanceof PortInUseError)) throw error;
  }
  if (await isHueboxAt(port)) return { url: `http://${LOOPBACK}:${port}`, server: null, warning: null };
  const server = await startServer({ port: 0, host: LOOPBACK });
  const warning = t('terminal.browser.portTaken', { port });
  return { url: server.url, server, warning };
}

export async function openInBrowser(url: string): Promise<void> {
  await (await import('../../platform/node/open-browser.ts')).openBrowser(url);
}
