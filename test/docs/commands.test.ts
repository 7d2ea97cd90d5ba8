import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { buildProgram } from '../../src/cli/program.ts';
import { blocksIn, PAGES, readPage } from '../support/docs.ts';
import { PROGRAM, preloadFlag, ROOT, scratchFolder } from '../support/huebox.ts';
import { findProgram } from '../support/programs.ts';
import { cardRecord } from '../support/records.ts';

const program = buildProgram();
const flagsOf = (command) => ['--help', ...command.options.map(({ long }) => long)];
/** A call of the program, up to the end of the line, a backtick, a comment, a pipe or a redirection. */
const CALL = /(?:^|[`|] ?)(?:huebox|npm start --)((?: [^`#|<>\n]*)?)(?=$|[`#|<>])/gm;
/** These commands do not exit by themselves. They have their own tests. */
const LONG_RUNNING = /\b(serve|host|join)\b/;
/** Defines `huebox` for the shell, and limits `sim` to two seeded games. */
const SHELL_SET_UP = `
  huebox() { if [ "$1" = sim ]; then set -- "$@" --games 2 --seed manual; fi; "${process.execPath}" "${PROGRAM}" "$@"; }
`;

const callsIn = (text: string) => [...text.matchAll(CALL)].map(([, words]) => words.match(/"[^"]*"|\S+/g) ?? []);

function runnableLinesIn(page: string) {
  return blocksIn(page, 'sh')
    .flatMap((block) => block.replaceAll('\\\n', ' ').split('\n'))
    .map((line) => line.replace(/ +#.*/, '').replace('npm start --', 'huebox'))
    .filter((line) => callsIn(line).length > 0 && !LONG_RUNNING.test(line))
    .filter((line) => !line.includes('python') || findProgram('python'));
}

/** Creates the JSON files that an example command expects to exist. */
function provideFiles(line: string, cwd: string) {
  for (const [, flag, file] of line.matchAll(/(\S+) (\S+\.json)\b/g)) {
    if (['--record', '>'].includes(flag) || existsSync(join(cwd, file))) continue;
    const content = flag === '--rules' ? { preset: 'party' } : cardRecord('Ada Bo', 'r1 g7 y3 | y1 y2');
    writeFileSync(join(cwd, file), JSON.stringify(content));
  }
}

describe.each(PAGES.filter((page) => callsIn(readPage(page)).length > 0))('%s', (page) => {
  test('names only commands and flags that exist', () => {
    for (const words of callsIn(readPage(page))) {
      const [first = '--help'] = words;
      const named = program.commands.find((command) => [command.name(), ...command.aliases()].includes(first));
      // A word in capitals is a placeholder for any command.
      const command = /^(-|help$|[A-Z]+$)/.test(first) ? program : named;
      expect(command, `huebox ${words.join(' ')}`).toBeDefined();
      expect(flagsOf(command)).toEqual(expect.arrayContaining(words.filter((word) => /^--\w/.test(word))));
    }
  });

  if (runnableLinesIn(page).length === 0) return;

  test.skipIf(process.platform === 'win32')('has commands that run', () => {
    const cwd = scratchFolder();
    cpSync(join(ROOT, 'examples'), join(cwd, 'examples'), { recursive: true });
    // As over SSH with no display, so that no browser opens.
    const env = { PATH: process.env.PATH, HUEBOX_HOME: join(cwd, 'home'), SSH_CONNECTION: 'remote' };
    for (const line of runnableLinesIn(page)) {
      provideFiles(line, cwd);
      const quick = line.replace(/(?<=--bots \S*)hard/g, 'medium');
      const options = {
        cwd,
        env: { ...env, NODE_OPTIONS: preloadFlag({ date: '2030-03-02' }) },
        encoding: 'utf8',
      } as const;
      const { status, stderr } = spawnSync('sh', ['-c', SHELL_SET_UP + quick], options);
      expect(status, `${line}\n${stderr}`).toBe(0);
    }
  });
});

test('the manual names every command and flag', () => {
  const manual = PAGES.map(readPage).join('\n');
  const names = program.commands.flatMap((command) => [`huebox ${command.name()}`, ...flagsOf(command).slice(1)]);
  expect(names.filter((name) => !manual.includes(name))).toEqual([]);
});
