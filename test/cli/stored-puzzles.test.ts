// The sample has the first version of what levels, challenges and par store.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { huebox, ROOT, scratchFolder } from '../support/huebox.ts';

test('stored stars, tries at levels, a challenge and a par all open', async () => {
  const home = scratchFolder();
  cpSync(join(ROOT, 'test', 'samples', 'home-2'), home, { recursive: true });
  const run = async (...args: string[]) => {
    const { stdout, stderr } = await huebox(args, { home, date: '2026-12-25', input: '' });
    expect(stderr).toBe('');
    return stdout;
  };
  expect(JSON.parse(await run('levels', '--json'))[0].stars).toBe(3);
  expect(await run('colour-match', '--plain', '--level', '3')).toContain('Painting a2');
  expect(await run('colour-match', '--plain', '--level', 'easy')).toContain('4 R R R S');
  expect(await run('colour-match', '--plain', '--daily')).toContain('Ann scored 300');
  expect(await run('scores')).toMatch(/daily 2026-12-25, (bronze|silver|gold)/);
});
