import { execSync } from 'node:child_process';
import { at } from '../src/core/arrays.ts';
import type { Figure } from './figure.ts';
import { inBatches } from './online/batches.ts';
import { measuredServer } from './online/measured-server.ts';
import { PEOPLE, roomTable } from './online/tables.ts';

const TARGET = { rooms: 10_000, megabytes: 1500 };
const SPARE_FILES = 400;
const AT_ONCE = 25;
const MOVES_A_ROOM = 5;

/** Each connection takes a file descriptor here, and one in the server. */
function roomsThatFit(): number {
  const limit = process.platform === 'win32' ? Number.NaN : Number(execSync('ulimit -n', { encoding: 'utf8' }));
  return Math.min(TARGET.rooms, Math.floor(((limit || Infinity) - SPARE_FILES) / PEOPLE));
}

export async function measure(): Promise<Figure[]> {
  const rooms = roomsThatFit();
  const program = new URL('../dist/huebox.cjs', import.meta.url);
  const server = await measuredServer(program, ['serve', '--port', '0', '--proxies', '1']);
  try {
    const idle = (await server.usage()).peakMegabytes;
    const tables = await inBatches(rooms, AT_ONCE, (table) => roomTable(server.url, table));
    await inBatches(rooms * MOVES_A_ROOM, AT_ONCE, (index) => at(tables, index % rooms).move());
    const peak = (await server.usage()).peakMegabytes;
    for (const table of tables) table.close();
    const atTarget = idle + ((peak - idle) * TARGET.rooms) / rooms;
    const measured = { name: `peak memory, ${rooms} live rooms of ${PEOPLE} people`, value: peak, unit: 'MB' };
    if (rooms === TARGET.rooms) return [{ ...measured, atMost: TARGET.megabytes }];
    const name = `  extrapolated to ${TARGET.rooms}, for want of file descriptors`;
    return [measured, { name, value: atTarget, unit: 'MB', atMost: TARGET.megabytes }];
  } finally {
    await server.stop();
  }
}
