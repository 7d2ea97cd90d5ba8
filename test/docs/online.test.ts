import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { positionOf } from '../../src/games/list.ts';
import { parseRecord } from '../../src/games/parse-record.ts';
import { ROOM_LIMITS, ROOM_TIMES } from '../../src/online/limits.ts';
import { readRequestName } from '../../src/online/server/requests.ts';
import { blocksIn, formatNumber, readPage, tablesIn } from '../support/docs.ts';
import { ROOT } from '../support/huebox.ts';
import { roomServer } from '../support/rooms.ts';
import { served } from '../support/servers.ts';

const rowsUnder = (page: string, heading: string) =>
  tablesIn(page)
    .find(([first]) => first[0] === heading)
    .slice(1);

test('the hosting page states every limit and time', () => {
  const limits = Object.values(ROOM_LIMITS).map((limit) =>
    limit.points ? [formatNumber(limit.points), formatNumber(limit.duration)] : [formatNumber(limit), ''],
  );
  expect(rowsUnder('docs/hosting.md', 'what').map((row) => row.slice(1, 3))).toEqual(limits);
  const { grace, interval, maxLag, idleRoom } = ROOM_TIMES;
  for (const words of [
    `in ${grace / 1000} seconds after`,
    `for ${interval / 1000} seconds`,
    `of ${maxLag} ms`,
    `at most ${ROOM_TIMES.maxLagOfOne} ms`,
    `after ${idleRoom / 3_600_000} hours`,
  ]) {
    expect(readPage('docs/hosting.md')).toContain(words);
  }
});

test("the protocol page's requests exist, and it names every field of an update", async () => {
  const requests = rowsUnder('docs/protocol.md', 'request').map(([name]) => name);
  expect(requests.map(readRequestName)).toHaveLength(22);
  const [ada] = await (await roomServer()).begin(['Ada'], { timer: 10_000 });
  const fieldsOf = (heading) =>
    rowsUnder('docs/protocol.md', heading)
      .flatMap(([fields]) => fields.split(', '))
      .sort();
  expect(fieldsOf('room')).toEqual(Object.keys(ada.room).sort());
  expect(fieldsOf('table')).toEqual([...Object.keys(ada.table), 'ready', 'record', 'canSkip', 'waitingFor'].sort());
});

test("the protocol page's program plays a game to its end", async () => {
  const { url } = await served();
  const args = ['--input-type=module', '--eval', blocksIn('docs/protocol.md', 'js')[0], 'robot.js', url];
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: ROOT });
  expect(positionOf(parseRecord(stdout)).isOver).toBe(true);
});
