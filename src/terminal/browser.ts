import { DEFAULT_PORT } from '../online/port.ts';
import type { RunningServer } from '../online/server/server.ts';

const LOOPBACK = '127.0.0.1';

export interface BrowserApp {
  readonly url: string;
  /** Null where another Huebox was serving already. */
  readonly server: RunningServer | null;
  readonly warning: string | null;
}

/** Whether a browser that opened here would be seen. */
export function hasDisplay(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY, WSL_DISTRO_NAME, SSH_CONNECTION } = process.env;
  if (process.platform === 'darwin' || process.platform === 'win32') return !SSH_CONNECTION;
  return Boolean(DISPLAY || WAYLAND_DISPLAY || WSL_DISTRO_NAME);
}

/** The browser app at its usual address if that can be had, since a browser keeps its saves by address. */
export async function serveBrowserApp(port = DEFAULT_PORT): Promise<BrowserApp> {
  const [{ startServer }, { PortInUseError }, { isHueboxAt }] = await Promise.all([
    import('../online/server/server.ts'),
    import('../online/server/listen.ts'),
    import('../online/server/health.ts'),
  ]);
  try {
    const server = await startServer({ port, host: LOOPBACK });
    return { url: server.url, server, warning: null };
  } catch (error) {
    if (!(error instanceof PortInUseError)) throw error;
  }
  if (await isHueboxAt(port)) return { url: `http://${LOOPBACK}:${port}`, server: null, warning: null };
  const server = await startServer({ port: 0, host: LOOPBACK });
  const warning = `Another program has port ${port}. A browser keeps saves by address, so your usual ones will not show at this one, and those made here stay with it.`;
  return { url: server.url, server, warning };
}

/** The address is always shown as well, so a browser that does not open is no failure. */
export async function openInBrowser(url: string): Promise<void> {
  const { default: open } = await import('open');
  await open(url).then(
    (child) => child.on('error', () => {}),
    () => {},
  );
}
