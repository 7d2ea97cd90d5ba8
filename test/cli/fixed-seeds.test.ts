import { expect, test } from 'vitest';
import { huebox, scratchFolder } from '../support/huebox.ts';
import { savesIn } from '../support/records.ts';

async function seedOfNewGame(args: string[], date?: string) {
  const home = scratchFolder();
  await huebox(['colour-match', '--plain', ...args], { home, date });
  return savesIn(home)[0].seed;
}

// If this fails, the other tests are playing random deals.
test('each program that a test starts has a seed of its own, which is the same on every run', async () => {
  expect([await seedOfNewGame([]), await seedOfNewGame([])]).toMatchInlineSnapshot(`
    [
      "qg88eq0cmnks5b0svavn2tvxfn",
      "f0ghwe1r8b7jaq0kpmpa4npvyb",
    ]
  `);
});

test("a test can set the program's date", async () => {
  expect(await seedOfNewGame(['--daily'], '2029-12-31')).toBe('daily-2029-12-31');
});
