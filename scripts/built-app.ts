import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface ServedApp {
  readonly url: string;
  /** Its data folder, which goes when it stops. */
  readonly home: string;
  stop(): Promise<void>;
}

/** Runs the built `huebox serve` on a free port, well away from anybody's own saves. */
export async function serveBuiltApp(): Promise<ServedApp> {
  const home = mkdtempSync(join(tmpdir(), 'huebox-'));
  const server = spawn(process.execPath, ['dist/huebox.cjs', 'serve', '--port', '0'], {
    env: { ...process.env, HUEBOX_HOME: home },
  });
  const closed = once(server, 'close');
  process.on('exit', () => server.kill());
  const [greeting] = await once(server.stdout, 'data');
  return {
    url: new URL(/http:\/\/[\d.:]+/.exec(String(greeting))?.[0] ?? '').href,
    home,
    async stop() {
      server.kill();
      await closed;
      rmSync(home, { recursive: true });
    },
  };
}
