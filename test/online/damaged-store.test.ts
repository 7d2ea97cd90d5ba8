import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../src/core/arrays.ts';
import { startServer } from '../../src/online/server/server.ts';
import { LmdbStore } from '../../src/online/server/stores/lmdb-store.ts';
import { DamagedStoreError } from '../../src/online/server/stores/store.ts';
import { FakeClock } from '../support/fake-clock.ts';
import { huebox, scratchFolder } from '../support/huebox.ts';
import { Player } from '../support/rooms.ts';
import { served } from '../support/servers.ts';

/** Enough for branch pages, and the long ones need overflow pages. */
const ENTRIES = range(60).map((index) => `${index}`.repeat(index % 20 === 19 ? 5000 : 100));

async function soundFile() {
  const folder = scratchFolder();
  const store = new LmdbStore(folder, new FakeClock());
  for (const [index, entry] of ENTRIES.entries()) await store.append('ROOM', index, entry);
  await store.close();
  const bytes = readFileSync(join(folder, 'data.mdb'));
  return { bytes, pageSize: bytes.readUInt32LE(48) };
}

function homeWith(bytes: Buffer) {
  const home = scratchFolder();
  const file = join(home, 'rooms', 'data.mdb');
  mkdirSync(join(home, 'rooms'));
  writeFileSync(file, bytes);
  return { home, file, advice: `${file} is damaged; restore it from a backup, or move it away to start with no rooms` };
}

/** Checks that a refused file is unchanged, and that any other is whole and takes a write. */
async function isRefused(bytes: Buffer) {
  const { home, file } = homeWith(bytes);
  let store: LmdbStore;
  try {
    store = new LmdbStore(join(home, 'rooms'), new FakeClock());
  } catch (error) {
    expect(error).toBeInstanceOf(DamagedStoreError);
    expect(readFileSync(file).equals(bytes)).toBe(true);
    return true;
  }
  expect((await store.read('ROOM', 0)).entries).toEqual(ENTRIES);
  expect(await store.append('ROOM', ENTRIES.length, 'more')).toBe(true);
  await store.close();
  return false;
}

test('a file cut at any length is refused, unless it lost only unused pages', async () => {
  const { bytes, pageSize } = await soundFile();
  expect(await isRefused(bytes)).toBe(false);
  for (let start = 0; start < bytes.length; start += pageSize) {
    for (const length of [start + 1, start + 100, start + pageSize - 1, start + pageSize]) {
      const refused = await isRefused(bytes.subarray(0, length));
      if (length < bytes.length / 2) expect(refused, `${length}`).toBe(true);
    }
  }
});

test.each([0, 0xff])('meta pages overwritten with %i are refused', async (filler) => {
  const { bytes, pageSize } = await soundFile();
  for (const start of [0, pageSize]) {
    for (const kept of [0, 32, 56, 104, 144]) {
      expect(await isRefused(Buffer.from(bytes).fill(filler, start + kept, start + pageSize)), `${kept}`).toBe(true);
    }
  }
  expect(await isRefused(Buffer.from(bytes).fill(filler, 2 * pageSize))).toBe(true);
});

async function homeWithCutFile() {
  const { bytes, pageSize } = await soundFile();
  return homeWith(bytes.subarray(0, 2 * pageSize + 100));
}

function create(url: string) {
  const player = new Player(url);
  return player.ask('create', { token: player.token, name: 'Ada' });
}

test('serve names the file in its log but not to clients, and recovers when the file is moved away', async () => {
  const { home, file, advice } = await homeWithCutFile();
  const { url, output } = await served([], { home });
  await expect.poll(() => output.stderr).toContain(JSON.stringify(advice));
  expect(await create(url)).toMatchObject({ reason: 'refusal.storeUnavailable' });
  renameSync(file, `${file}.damaged`);
  expect(await create(url)).toMatchObject({ ok: true });
});

test('host names the file, and exits', async () => {
  const { home, advice } = await homeWithCutFile();
  expect(await huebox(['host', '--host', '127.0.0.1', '--port', '0'], { home })).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(advice),
  });
});

test("the server behind a game's page, which has no log, names the file when a room is first asked for", async () => {
  const { home, advice } = await homeWithCutFile();
  vi.stubEnv('HUEBOX_HOME', home);
  const server = await startServer({ port: 0, host: '127.0.0.1' });
  onTestFinished(() => server.close().finally(vi.unstubAllEnvs));
  expect(await create(server.url)).toMatchObject({ message: `Rooms cannot be stored: ${advice}.` });
});
