import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lastCard } from '../../src/games/last-card/game.ts';
import { readPage } from '../support/docs.ts';
import { huebox, ROOT, scratchFolder } from '../support/huebox.ts';
import { findProgram } from '../support/programs.ts';
import { randomRecord } from '../support/random-games.ts';
import { fileWith } from '../support/records.ts';

const bots = readPage('docs/bots.md');
// Only commands that open no connection and no browser.
const commands = [
  ...(bots + readPage('docs/performance.md')).matchAll(/^huebox ((?:sim|hint|review|replay|last-card) .+)$/gm),
].map(([, command]) => command);

test.for(commands)('the manual\'s "huebox %s" runs', async (command, { skip }) => {
  skip(command.includes('python3') && !findProgram('python'));
  const cwd = scratchFolder();
  cpSync(join(ROOT, 'examples'), join(cwd, 'examples'), { recursive: true });
  writeFileSync(join(cwd, 'game.json'), JSON.stringify(randomRecord(lastCard, 'manual', {}, 8)));
  const args = command.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
  const result = await huebox(args[0] === 'sim' ? [...args, '--games', '1', '--seed', 'manual'] : args, { cwd });
  expect(result).toEqual({ status: 0, stdout: expect.stringMatching(/\w/), stderr: '' });
});

test("the manual's bot plays", async () => {
  const bot = fileWith(/```js\n(export [^`]*)```/.exec(bots)[1], 'bot.mjs');
  const args = ['sim', 'last-card', '--bots', `${bot},random`, '--games', '5', '--seed', 'manual', '--json'];
  const { stdout } = await huebox(args);
  expect(JSON.parse(stdout).games).toBe(5);
});

test.each(['hint', 'review', 'sim'])('the manual has every flag of %s', async (command) => {
  const flags = (await huebox([command, '--help'])).stdout.match(/(?<=^ {2})--[a-z]+/gm);
  expect(flags.filter((flag) => !bots.includes(flag))).toEqual([]);
});
