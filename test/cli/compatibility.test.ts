// Scripts rely on these commands and flags, and players on these stored files. Both lists may only grow.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildProgram } from '../../src/cli/program.ts';
import { resolveOptions } from '../../src/core/options.ts';
import { lastCard } from '../../src/games/last-card/game.ts';
import { fileStore } from '../../src/platform/node/file-store.ts';
import { streaksOf } from '../../src/storage/daily-results.ts';
import { Profile } from '../../src/storage/profile.ts';
import { SafeStore } from '../../src/storage/safe-store.ts';
import { listSaves, readSave } from '../../src/storage/saves.ts';
import { readSummary } from '../../src/storage/score-summary.ts';
import { lastSetup } from '../../src/ui/shared/setup-form.ts';
import { device } from '../support/device.ts';
import { huebox, ROOT, scratchFolder } from '../support/huebox.ts';
import { storedIn } from '../support/records.ts';

const RULES = '--preset --rule --rules';
const GAME = `${RULES} --seed --plain --record --load`;
const RELEASED_FLAGS = {
  huebox: '--pace --version',
  'last-card': `${GAME} --pace --watch`,
  uno: `${GAME} --pace --watch`,
  'colour-match': `${GAME} --terminal --daily`,
  'color-match': `${GAME} --terminal --daily`,
  replay: '--json --steps --plain',
  scores: '',
  hint: '--bot --seat --timeout --json',
  review: '--seat --json',
  sim: `${RULES} --seed --bots --games --threads --compare --timeout --json`,
  serve: '--port --host --lan --open --redis --proxies',
  host: `${RULES} --name --plain --new --pace --timer --port --host`,
  join: '--name --plain --spectate',
};

test.each(Object.entries(RELEASED_FLAGS))('%s exists, with all its released flags', (name, flags) => {
  const program = buildProgram();
  const command = [program, ...program.commands].find((one) => [one.name(), ...one.aliases()].includes(name));
  expect(command.options.map(({ long }) => long)).toEqual(expect.arrayContaining(flags.split(' ').filter(Boolean)));
});

test('a data folder of format 1 loads completely and is not rewritten', async () => {
  const home = scratchFolder();
  cpSync(join(ROOT, 'test', 'samples', 'home-1'), home, { recursive: true });
  const before = storedIn(home);
  const profile = new Profile({ ...device().profile.platform, store: new SafeStore(fileStore(home)) });
  const { store } = profile;

  expect(listSaves(store).map(({ id }) => readSave(store, id))).toMatchObject([
    { game: 'last-card', assisted: true, moves: { length: 3 } },
    { game: 'colour-match', seed: 'daily-2030-01-15', outcome: { scores: [550] } },
  ]);
  expect(profile.settings).toMatchObject({
    pace: 350,
    muted: true,
    flat: true,
    name: 'Zoë',
    tipsSeen: ['match'],
    lastDaily: 'daily-2030-01-15',
  });
  expect(lastSetup(profile, lastCard)).toMatchObject({
    options: { preset: 'party' },
    seats: [{ bot: 'hard' }, { name: 'Zoë' }],
  });
  const options = resolveOptions(lastCard.options, { preset: 'party', players: 2 });
  expect([lastSetup(profile, lastCard).options, profile.current(lastCard).options]).toEqual([options, options]);
  expect((await huebox(['scores'], { home })).stdout).toMatch(/High scores: classic\n +1\. +550 +daily 2030-01-15/);
  expect(streaksOf(readSummary(store).dailies, '2030-01-16')).toEqual({ current: 1, best: 1 });
  expect([store.takeNotices(), storedIn(home)]).toEqual([[], before]);
  expect((await huebox(['last-card'], { home })).stdout).toContain('Last Card (party), going on after move 3.');
});
