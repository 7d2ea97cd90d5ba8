import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { huebox, ROOT, scratchFolder } from '../support/huebox.ts';
import { fileWith, savesIn, storedIn } from '../support/records.ts';
import { openTerminal } from '../support/terminal.ts';

const SAMPLE = join(ROOT, 'test', 'samples', 'rule-set-1.json');
const LISTED = "Zoë's rules (Last Card): party, players 3, drawing: until it fits\n";

function newDevice() {
  const home = scratchFolder();
  return { home, run: (...args: string[]) => huebox(args, { home, input: '' }) };
}

test('--preset takes a saved name as it is typed, and the name stays out of the options', async () => {
  const { home, run } = newDevice();
  await run('rules', 'last-card', '--save', 'Our rules', '--preset', 'party', '--rule', 'handSize=5');
  await run('last-card', '--preset', ' our-RULES', '--rule', 'players=2');
  expect(savesIn(home)).toMatchObject([{ options: { preset: 'party', handSize: 5, players: 2, jumpIn: true } }]);
  expect(JSON.stringify(savesIn(home))).not.toMatch(/our.rules/i);
  expect(await run('last-card', '--preset', 'theirs')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('or Our rules'),
  });
  expect((await run('rules', 'last-card', '--save', 'Party')).stderr).toContain('"Party" is a preset');
  await run('rules', '--delete', 'our rules');
  expect((await run('rules')).stdout).toContain('no rule sets yet');
});

test('a rule set travels as a file, as a link and in the export of everything', async () => {
  const from = newDevice();
  await from.run('import', SAMPLE);
  const ways = [
    (await from.run('rules', '--link', 'zoë’s rules')).stdout,
    fileWith((await from.run('rules', '--export', "zoë's rules")).stdout),
    fileWith((await from.run('export', '-')).stdout),
  ];
  for (const way of ways) {
    const { run } = newDevice();
    await run('import', way);
    expect((await run('rules')).stdout).toBe(LISTED);
  }
});

test('other rules of the same name get a number, once, and a bad file changes nothing', async () => {
  const { home, run } = newDevice();
  await run('rules', 'last-card', '--save', "Zoë's rules");
  expect((await run('import', SAMPLE)).stdout).toContain("“Zoë's rules 2” is saved");
  const stored = storedIn(home);
  await run('import', SAMPLE);
  const bad = await run(
    'import',
    fileWith(readFileSync(SAMPLE, 'utf8').replace('"players": 3', '"players": 3, "teams": true')),
  );
  expect(bad).toMatchObject({ status: 1, stderr: expect.stringContaining('Teams need an even number') });
  expect(storedIn(home)).toEqual(stored);
});

test("--rules reads a rule set's file, for its own game only", async () => {
  const { home, run } = newDevice();
  await run('last-card', '--rules', SAMPLE);
  expect(savesIn(home)).toMatchObject([{ options: { preset: 'party', draw: 'until-playable' } }]);
  expect((await run('colour-match', '--plain', '--rules', SAMPLE)).stderr).toContain('These rules are for Last Card');
});

test('the set-up screen saves, chooses, sends and deletes a rule set in the smallest window', async () => {
  const { home, run } = newDevice();
  const terminal = openTerminal([], { home, cols: 60, rows: 18 });
  await terminal.click('Set up Last Card');
  terminal.press('down', 'left', 'up', 's');
  await terminal.sees('Enter done');
  terminal.type('Ours\r');
  await terminal.sees('< Ours >');
  expect((await run('rules')).stdout).toBe('Ours (Last Card): simple, players 3\n');
  terminal.press('right');
  await terminal.sees(/< simple >[\s\S]*Players +4/);
  terminal.press('left');
  await terminal.sees(/< Ours >[\s\S]*Players +3/);
  terminal.press('e');
  await terminal.sees('#/rules/last-card?name=Ours');
  terminal.press('q', 'x', 'y');
  await terminal.sees('< simple >');
  expect((await run('rules')).stdout).toContain('no rule sets yet');
});
