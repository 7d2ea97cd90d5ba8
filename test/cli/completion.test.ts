// Each script runs in its own shell, at a real prompt.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { huebox, scratchFolder } from '../support/huebox.ts';
import { findProgram } from '../support/programs.ts';
import { openCommand } from '../support/terminal.ts';

const SHELLS = {
  bash: { args: ['--norc', '--noprofile'], setUp: 'huebox() { echo "[$*]"; }; source ./script' },
  zsh: { args: ['-f'], setUp: 'huebox() { echo "[$*]"; }; autoload -U compinit; compinit -u; eval "$(cat script)"' },
  fish: { args: [], setUp: 'function huebox; echo "[$argv]"; end; source ./script' },
};

/** What is typed, with Tab at each `→`, and the arguments that the program then gets. */
const LINES = [
  ['las→', 'last-card'],
  ['uno --pres→ruth→', 'uno --preset ruthless'],
  ['last-card --rule stacking=an→', 'last-card --rule stacking=any'],
  ['last-card --rule targ→100', 'last-card --rule target=100'],
  ['--lang j→colour-m→--preset=dai→', '--lang ja colour-match --preset=daily'],
  ['sim last-c→--thr→2', 'sim last-card --threads 2'],
  ['replay pic→--st→', 'replay picnic.json --steps'],
  ['help rev→', 'help review'],
  ['completion z→', 'completion zsh'],
];

describe.each(Object.entries(SHELLS))('%s', (shell, { args, setUp }) => {
  test.skipIf(!findProgram(shell))('completes commands, flags, values and files', async () => {
    const cwd = scratchFolder();
    // French has apostrophes and colons in its descriptions.
    writeFileSync(join(cwd, 'script'), (await huebox(['completion', shell, '--lang', 'fr'])).stdout);
    writeFileSync(join(cwd, 'picnic.json'), '');
    // Without this folder, fish reads every manual page in the background.
    mkdirSync(join(cwd, '.local/share/fish/generated_completions'), { recursive: true });
    const terminal = openCommand(findProgram(shell), args, { cwd, cols: 200, rows: 80, env: { HOME: cwd } });
    async function enter(line: string, shown: string) {
      // Until the shell edits its line, Tab is not its key. It turns bracketed paste on just then.
      await terminal.sees(() => terminal.screen.modes.bracketedPasteMode);
      terminal.type(`${line.replaceAll('→', '\t')}\r`);
      expect(await terminal.sees(shown)).toContain(shown);
    }
    await enter(`${setUp}; huebox ready`, '[ready]');
    for (const [typed, completed] of LINES) await enter(`huebox ${typed}`, `[${completed}]`);
  });
});

test('an unknown shell is refused, with those that there are', async () => {
  expect(await huebox(['completion', 'csh'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/bash.*zsh.*fish.*"csh"/),
  });
});
