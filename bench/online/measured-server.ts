import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';

/** Loaded into the server, to report what all its threads have used. */
const PROBE = 'process.send && process.on("message", () => process.send(process.resourceUsage()))';

export interface MeasuredServer {
  readonly url: string;
  usage(): Promise<{ seconds: number; peakMegabytes: number }>;
  stop(): Promise<void>;
}

/** Starts a server in a process of its own, on loopback, with an empty data folder. */
export async function measuredServer(program: URL, args: readonly string[]): Promise<MeasuredServer> {
  const home = mkdtempSync(join(tmpdir(), 'huebox-bench-'));
  const child = fork(program, args, {
    execArgv: ['--import', `data:text/javascript,${encodeURIComponent(PROBE)}`],
    env: { ...process.env, HUEBOX_HOME: home },
    stdio: ['ignore', 'pipe', 'ignore', 'ipc'],
  });
  const [output] = await once(child.stdout as Readable, 'data');
  return {
    url: /http:\S+/.exec(String(output))?.[0] ?? '',
    async usage() {
      child.send('usage');
      const [{ userCPUTime, systemCPUTime, maxRSS }] = await once(child, 'message');
      return { seconds: (userCPUTime + systemCPUTime) / 1e6, peakMegabytes: maxRSS / 1024 };
    },
    async stop() {
      child.kill('SIGKILL');
      await once(child, 'exit');
      rmSync(home, { recursive: true, force: true });
    },
  };
}
