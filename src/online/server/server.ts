import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { type Addresses, listen } from './listen.ts';
import { webApp } from './web-app.ts';

export { PortInUseError } from './listen.ts';

export interface ServerSetting {
  readonly port: number;
  readonly host: string;
  readonly redisUrl?: string;
  readonly log?: boolean;
}

export interface RunningServer extends Addresses {
  /** Seated people with a live connection to this process. */
  playersConnected(): number;
  close(): Promise<void>;
}

export async function startServer({ port, host }: ServerSetting): Promise<RunningServer> {
  const http = createServer(webApp(fileURLToPath(new URL('./web/', import.meta.url)), () => ({})));
  return {
    ...(await listen(http, port, host)),
    playersConnected: () => 0,
    close: async () => void http.close().closeAllConnections(),
  };
}
