import { setTimeout as sleep } from 'node:timers/promises';
import { at, range } from '../src/core/arrays.ts';
import { type Figure, median } from './figure.ts';
import { inBatches } from './online/batches.ts';
import { type MeasuredServer, measuredServer } from './online/measured-server.ts';
import { type BenchTable, PEOPLE, relayTable, roomTable, thinkingTable } from './online/tables.ts';

const ROOMS = 1000;
const OPENED_AT_ONCE = 25;
const PLAYING_AT_ONCE = 100;
const ROUNDS = 5;
const MOVES_A_ROUND = 10;
/** For latency, each room makes a move this often, which is about how fast people play. */
const TURN_TIME = 2000;
const TURNS = 5;
const THINKING_ROOMS = 8;

async function movesPerProcessorSecond(server: MeasuredServer, tables: readonly BenchTable[]): Promise<number> {
  const before = await server.usage();
  await inBatches(ROOMS * MOVES_A_ROUND, PLAYING_AT_ONCE, (index) => at(tables, index % ROOMS).move());
  return (ROOMS * MOVES_A_ROUND) / ((await server.usage()).seconds - before.seconds);
}

async function latencyP99(tables: readonly BenchTable[]): Promise<number> {
  const times: number[] = [];
  const start = performance.now();
  await inBatches(ROOMS * TURNS, ROOMS, async (index) => {
    await sleep(Math.max(0, start + (index * TURN_TIME) / ROOMS - performance.now()));
    times.push(await at(tables, index % ROOMS).move());
  });
  return at(
    times.sort((first, second) => first - second),
    Math.floor(times.length * 0.99),
  );
}

async function compare(huebox: MeasuredServer, relay: MeasuredServer): Promise<Figure[]> {
  const rooms = await inBatches(ROOMS, OPENED_AT_ONCE, (table) => roomTable(huebox.url, table));
  const relayed = await inBatches(ROOMS, OPENED_AT_ONCE, (table) => relayTable(relay.url, table));
  // The two take turns, so that whatever else the machine is doing slows both.
  const rounds: { ours: number; bare: number }[] = [];
  for (const _ of range(ROUNDS)) {
    rounds.push({
      ours: await movesPerProcessorSecond(huebox, rooms),
      bare: await movesPerProcessorSecond(relay, relayed),
    });
  }
  const bareLatency = await latencyP99(relayed);
  for (const table of relayed) table.close();
  await sleep(TURN_TIME);
  const latency = await latencyP99(rooms);
  const { peakMegabytes } = await huebox.usage();

  let hardMoves = 0;
  const thinking = await inBatches(THINKING_ROOMS, 1, (table) =>
    thinkingTable(huebox.url, ROOMS + table, () => hardMoves++),
  );
  await sleep(TURN_TIME);
  hardMoves = 0;
  const busyLatency = await latencyP99(rooms);
  for (const table of [...rooms, ...thinking]) table.close();

  return [
    { name: `peak memory, ${ROOMS} live rooms of ${PEOPLE} people`, value: peakMegabytes, unit: 'MB', atMost: 300 },
    { name: 'moves per processor-second', value: median(rounds.map(({ ours }) => ours)), unit: '' },
    { name: '  the same for a bare Socket.IO relay', value: median(rounds.map(({ bare }) => bare)), unit: '' },
    {
      name: '  as a share of the relay',
      value: median(rounds.map(({ ours, bare }) => ours / bare)),
      unit: 'x',
      atLeast: 0.5,
    },
    {
      name: `move to update, 99th percentile, at ${(ROOMS * 1000) / TURN_TIME} moves a second`,
      value: latency,
      unit: 'ms',
    },
    { name: '  the same for the relay', value: bareLatency, unit: 'ms' },
    { name: `  with hard computers thinking in ${THINKING_ROOMS} other rooms`, value: busyLatency, unit: 'ms' },
    { name: '  moves that they made meanwhile', value: hardMoves, unit: '' },
  ];
}

export async function measure(): Promise<Figure[]> {
  const huebox = await measuredServer(new URL('../dist/huebox.cjs', import.meta.url), [
    'serve',
    '--port',
    '0',
    '--proxies',
    '1',
  ]);
  const relay = await measuredServer(new URL('./online/relay.js', import.meta.url), []);
  try {
    return await compare(huebox, relay);
  } finally {
    await Promise.all([huebox.stop(), relay.stop()]);
  }
}
