// Huebox as a stranger gets it. These tests install from the npm registry, through npm's cache where they can.
import { exec } from 'node:child_process';
import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { ROOT, scratchFolder } from './support/huebox.ts';

const INSTALL = 'npm install --prefer-offline --no-audit --no-fund';
const INSTALL_TIME = 480_000;
const NOT_SOURCE = ['.git', 'node_modules', 'dist', 'test', 'docs'];

/** Runs a command line, and rejects unless its status is 0. */
async function run(line: string, cwd: string, input = '') {
  // The npm that runs these tests passes its own folder down.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_(config_local_prefix|package|lifecycle)/i.test(name),
  );
  const env = { ...Object.fromEntries(inherited), HUEBOX_HOME: scratchFolder() };
  const running = promisify(exec)(line, { cwd, env });
  running.child.stdin.on('error', () => {}).end(input);
  return (await running).stdout;
}

async function projectWith(source: string) {
  const project = scratchFolder();
  writeFileSync(join(project, 'package.json'), '{"private": true, "type": "module"}');
  await run(`${INSTALL} "${source}"`, project);
  return project;
}

async function expectBothGames(project: string) {
  const huebox = join('node_modules', '.bin', 'huebox');
  const firstChoices = '1\n'.repeat(200);
  expect(await run(`${huebox} last-card`, project, firstChoices)).toMatch(/ wins?\.\n/);
  // A hint comes from a worker thread, whose file has to be found too.
  expect(await run(`${huebox} colour-match --plain`, project, `hint\n${firstChoices}`)).toMatch(
    /Hint: [\s\S]*Game over\./,
  );
  expect(readdirSync(join(project, 'node_modules', 'huebox', 'dist', 'web'))).toContain('index.html');
}

test('with no terminal, npm start plays the default card game in plain text, and exits with 0', async () => {
  expect(await run('npm start', ROOT)).toMatch(/Last Card \(simple\)\.[\s\S]*Your hand: [\s\S]*The game is saved\./);
});

test('from npm pack, it plays both games and runs the library example', { timeout: INSTALL_TIME }, async () => {
  const folder = scratchFolder();
  const [{ filename, files }] = JSON.parse(await run(`npm pack --json --pack-destination "${folder}"`, ROOT));
  const tops = new Set(files.map(({ path }) => path.split('/')[0]));
  expect(['LICENSE', 'README.md', 'dist', 'examples', 'package.json']).toEqual(expect.arrayContaining([...tops]));

  const project = await projectWith(join(folder, filename));
  await expectBothGames(project);
  cpSync(join(ROOT, 'examples', 'library.js'), join(project, 'example.js'));
  expect(await run('node example.js', project)).toMatch(/Seat \d wins after \d+ moves\./);
});

test('from a git URL, it builds itself and plays both games', { timeout: INSTALL_TIME }, async () => {
  // A repository of the working tree, so that what is tested is not the last commit but what is here now.
  const repository = scratchFolder();
  for (const entry of readdirSync(ROOT).filter((name) => !NOT_SOURCE.includes(name))) {
    cpSync(join(ROOT, entry), join(repository, entry), { recursive: true });
  }
  const identity = '-c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false';
  await run(`git init -q && git add -A && git ${identity} commit -q --no-verify -m source`, repository);
  await expectBothGames(await projectWith(`git+${pathToFileURL(repository)}`));
});
