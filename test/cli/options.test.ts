import { expect, test } from 'vitest';
import { formatValues } from '../../src/core/options.ts';
import { lastCard } from '../../src/games/last-card/game.ts';
import { huebox } from '../support/huebox.ts';
import { words } from '../support/records.ts';

test.each(['last-card', 'host', 'sim'])('%s --help lists every option and value within 80 columns', async (command) => {
  const { stdout } = await huebox([command, '--help']);
  const table = stdout.slice(stdout.search(/^ {2}option +values/m));
  expect(table.split('\n').filter((line) => line.length > 80)).toEqual([]);
  for (const [name, row] of Object.entries(lastCard.options.rows)) {
    const [entry] = table.match(new RegExp(`^  ${name} .*(\n {4}.*)*`, 'm'));
    const expected = [name, ...words(formatValues(row)), ...row.presets.map(String)];
    expect(entry.trim().split(/\s+/).sort()).toEqual(expected.sort());
  }
});

const compare = (flags: string) => huebox(words(`sim last-card --games 12 --seed test --json ${flags}`));

test.each([
  '--compare multiPlay=true',
  '--preset party --compare handLimit=10',
  '--compare playOn=true',
  '--rule rounds=3 --compare scoring=lowest',
  '--compare rounds=2',
  '--preset party --compare deck=modern',
  '--compare deck=ruthless --compare handLimit=25',
  '--preset ruthless --compare stacking=any',
])('sim %s measures a change', async (flags) => {
  const { status, stdout, stderr } = await compare(flags);
  expect([status, stderr]).toEqual([0, '']);
  const changes = Object.values(JSON.parse(stdout).compare).map(({ change }) => change.value);
  expect(changes.every(Number.isFinite) && changes.some((change) => change !== 0)).toBe(true);
});

test.each([
  ['--compare deck=ruthless', /"deck=ruthless" does not go with.*limit.*second --compare/i],
  ['--preset ruthless --compare handLimit=0', /"handLimit=0" does not go with.*limit/i],
  ['--rule teams=true --compare playOn=true', /"playOn=true" does not go with.*teams/i],
  ['--rule handSize=12 --compare handLimit=12', /"handLimit=12" does not go with.*12/],
  ['--compare handLimit=5', /^huebox: The option "handLimit" must be 0.* 10 to 30/],
])('sim %s is refused with the conflict', async (flags, message) => {
  expect(await compare(flags)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});
