import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { createRngs } from '../../src/core/rng.ts';
import { PROGRAM, preloadFlag, scratchFolder } from '../support/huebox.ts';
import { cardRecord, fileWith } from '../support/records.ts';
import { openCommand, openTerminal } from '../support/terminal.ts';

const HUEBOX = `"${process.execPath}" "${PROGRAM}"`;

function expectRestored({ screen, output }) {
  expect(screen.buffer.active.type).toBe('normal');
  expect(screen.modes).toMatchObject({
    mouseTrackingMode: 'none',
    wraparoundMode: true,
    bracketedPasteMode: false,
    synchronizedOutputMode: false,
  });
  expect(output.lastIndexOf('\x1b[?25h'), 'the cursor shows').toBeGreaterThan(output.lastIndexOf('\x1b[?25l'));
}

describe.skipIf(process.platform === 'win32')('the terminal is restored', () => {
  async function startInShell() {
    const cwd = scratchFolder();
    const crash = fileWith(`process.on('SIGUSR2', () => { throw new Error('a planted fault'); });`, 'crash.mjs');
    const script = `stty -g > before; sh -c 'echo $$ > pid; exec ${HUEBOX} uno'; echo "status $?"; stty -g > after`;
    const terminal = openCommand('sh', ['-c', script], {
      cwd,
      env: { NODE_OPTIONS: `${preloadFlag()} --import=${pathToFileURL(crash)}` },
    });
    await terminal.sees('q leave');
    return { terminal, read: (name: string) => readFileSync(join(cwd, name), 'utf8') };
  }

  test.each([
    ['q', 0],
    ['ctrl-c', 0],
    ['SIGINT', 130],
    ['SIGTERM', 143],
    ['SIGHUP', 129],
    ['SIGUSR2', 1],
  ])('after %s', async (ending, status) => {
    const { terminal, read } = await startInShell();
    if (ending.startsWith('SIG')) process.kill(Number(read('pid')), ending);
    else terminal.press(ending);
    await terminal.ended;
    expectRestored(terminal);
    expect(read('after')).toBe(read('before'));
    expect(terminal.text()).toContain(`status ${status}`);
    if (ending === 'SIGUSR2')
      expect(terminal.text()).toMatch(/^huebox: Something unexpected went wrong: a planted fault/);
    expect(terminal.text()).not.toMatch(/^\s+at /m);
  });

  test('on Ctrl-Z, and full screen resumes on fg', async () => {
    // Bash's line editor would switch bracketed paste on for itself.
    const terminal = openCommand('bash', ['--norc', '--noprofile', '--noediting', '-i'], {
      env: { PS1: 'ready> ', HISTFILE: '' },
    });
    await terminal.sees('ready>');
    terminal.type(`${HUEBOX}\r`);
    await terminal.sees('> Last Card');
    terminal.press('ctrl-z');
    await terminal.sees(/Stopped[\s\S]*ready>/);
    expectRestored(terminal);
    terminal.type('fg\r');
    await terminal.sees('> Last Card');
    terminal.press('down');
    await terminal.sees('> Colour Match');
    terminal.press('q');
    await terminal.sees('ready>');
    expectRestored(terminal);
  });
});

test('a window that is too small shows the size needed, and resizing redraws', async () => {
  const terminal = openTerminal([], { cols: 59, rows: 20 });
  await terminal.sees('needs a window of 60x18; this one is 59x20');
  terminal.resize(120, 40);
  expect((await terminal.sees('q quit')).split('\n').at(-1)).toContain('q quit');
});

test.each([
  ['true colour', {}, ['RGB']],
  ['256 colours', { COLORTERM: undefined }, ['256']],
  ['16 colours', { COLORTERM: undefined, TERM: 'xterm' }, ['16']],
  ['no colour', { NO_COLOR: '1' }, []],
])('with %s, a card shows its colour as a letter', async (_, env, depths) => {
  const terminal = openTerminal(['uno', '--load', fileWith(cardRecord('You Iris*', 'g7 y1 | y2'))], { env });
  expect(await terminal.sees('Your turn')).toMatch(/R 7[\s\S]*G 7[\s\S]*Y 1/);
  const codes = { RGB: /[[;]38;2;/, 256: /[[;]38;5;/, 16: /\[(\d+;)?(3[0-7]|9[0-7])[;m]/ };
  expect(Object.keys(codes).filter((depth) => codes[depth].test(terminal.output))).toEqual(depths);
});

test('no control character from a name or a seed reaches the terminal', async () => {
  const record = { ...cardRecord('You \x1b]0;owned\x07\x9b2J*', 'r1 | y2'), seed: '\x1b]0;owned\x07' };
  const terminal = openTerminal(['uno', '--load', fileWith(record)]);
  await terminal.click('R 1');
  await terminal.click('s share');
  await terminal.sees('Share');
  for (const planted of ['\x1b]', '\x07', '\x9b']) expect(terminal.output).not.toContain(planted);
});

test.each([[['uno', '--preset', 'party', '--pace', '0']], [['colour-match', '--terminal', '--seed', 'fuzz']]])(
  'random keys, clicks and broken sequences do not crash %j',
  async (args) => {
    const { game: rng } = createRngs('input');
    // No q and no Ctrl-C, which leave; no h, which is slow.
    const keys = [
      ...'\r\r  dpbcxjurnysg12?-é金\t\x7f\0',
      '\x1b[A',
      '\x1b[B',
      '\x1b[C',
      '\x1b[D',
      '\x1b[',
      '\x1b[<',
      '\x1b\x1b',
    ];
    const click = () => `\x1b[<0;${rng.nextInt(90)};${rng.nextInt(23)}M`;
    const terminal = openTerminal(args);
    await terminal.sees('q leave');
    for (let count = 0; count < 400; count++) terminal.type(rng.nextInt(5) === 0 ? click() : rng.pick(keys));
    terminal.type('    ');
    terminal.press('ctrl-c');
    expect((await terminal.ended).status).toBe(0);
  },
);
