import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { at, range } from '../src/core/arrays.ts';
import { type Figure, median } from './figure.ts';
import { inBatches } from './online/batches.ts';
import { type MeasuredServer, measuredServer } from './online/measured-server.ts';
import { type BenchTable, roomTable } from './online/tables.ts';

const ROOMS = 50;
/** Two heartbeats, so that each round has as many. */
const ROUND_TIME = 4000;
const ROUNDS = 5;
/** In moves a second. */
const RATE = { own: 100, quiet: 50, busy: 500 };

async function startRedis(): Promise<{ url: string; stop(): void }> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  const child = spawn('redis-server', ['--bind', '127.0.0.1', '--port', String(port), '--save', '']);
  await new Promise((resolve, reject) => {
    child.on('error', reject).on('exit', () => reject(new Error('redis-server stopped.')));
    child.stdout.on('data', (data) => /ready to accept/i.test(String(data)) && resolve(null));
  });
  return { url: `redis://127.0.0.1:${port}`, stop: () => void child.kill() };
}

async function play(tables: readonly BenchTable[], rate: number): Promise<void> {
  const start = performance.now();
  await inBatches((rate * ROUND_TIME) / 1000, ROOMS, async (index) => {
    await sleep(Math.max(0, start + (index * 1000) / rate - performance.now()));
    await at(tables, index % ROOMS).move();
  });
}

async function compare(measured: MeasuredServer, other: MeasuredServer): Promise<Figure[]> {
  const own = await inBatches(ROOMS, 10, (table) => roomTable(measured.url, table));
  const others = await inBatches(ROOMS, 10, (table) => roomTable(other.url, table));
  async function cost(otherRate: number): Promise<number> {
    const before = await measured.usage();
    await Promise.all([play(own, RATE.own), play(others, otherRate)]);
    return ((await measured.usage()).seconds - before.seconds) * 1000;
  }

  // Warms up the compiler.
  await inBatches(ROOMS * 100, ROOMS, (index) => at(own, index % ROOMS).move());
  const rounds: { quiet: number; busy: number }[] = [];
  for (const _ of range(ROUNDS)) rounds.push({ quiet: await cost(RATE.quiet), busy: await cost(RATE.busy) });
  for (const table of [...own, ...others]) table.close();
  return [
    {
      name: `processor time a round, beside ${RATE.quiet} moves a second`,
      value: median(rounds.map(({ quiet }) => quiet)),
      unit: 'ms',
    },
    { name: `  beside ${RATE.busy}`, value: median(rounds.map(({ busy }) => busy)), unit: 'ms' },
    { name: '  as a ratio', value: median(rounds.map(({ quiet, busy }) => busy / quiet)), unit: 'x', atMost: 1.1 },
  ];
}

/** The cost of one process while the traffic of another on the same Redis grows tenfold. */
export async function measure(): Promise<Figure[]> {
  const redis = await startRedis();
  const program = new URL('../dist/huebox.cjs', import.meta.url);
  const args = ['serve', '--port', '0', '--proxies', '1', '--redis', redis.url];
  const servers = await Promise.all([measuredServer(program, args), measuredServer(program, args)]);
  try {
    return await compare(...servers);
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    redis.stop();
  }
}
