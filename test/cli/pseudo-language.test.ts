// In en-XA every letter of the catalogue is accented, so a plain letter is either notation or untranslated text.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { buildProgram } from '../../src/cli/program.ts';
import { BOT_LEVELS } from '../../src/core/bot.ts';
import { formatValues, presetNames } from '../../src/core/options.ts';
import { GAMES } from '../../src/games/list.ts';
import { huebox, ROOT, scratchFolder } from '../support/huebox.ts';
import { cardRecord, fileWith, puzzleRecord, words } from '../support/records.ts';
import { openTerminal } from '../support/terminal.ts';

const env = { LC_ALL: 'en_XA.UTF-8' };
const program = buildProgram();
const COMMAND_NAMES = program.commands.flatMap((command) => [command.name(), ...command.aliases()]);
const OPTION_NOTATION = GAMES.flatMap(({ options }) => [
  ...presetNames(options),
  ...Object.entries(options.rows).flatMap(([name, row]) => [name, ...formatValues(row).split(', ')]),
]);
/** Flags, and placeholders such as `<file>` and `[options]`. */
const SYNTAX = /(?<![\w-])--?[a-zA-Z][a-zA-Z-]*|<\S+>|\[[\w|]+\]/g;

/** Matches the strings as whole words, the longest first. */
function anyOf(strings: string[]) {
  const escaped = strings
    .toSorted((a, b) => b.length - a.length)
    .map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return new RegExp(`(?<![a-zA-Z])(?:${escaped.join('|')})(?![a-zA-Z])`, 'g');
}

function expectTranslated(output: string, allowed: string[] = []) {
  const rest = output
    .replaceAll('\x1b[K', '')
    .replace(anyOf(['huebox', ...allowed]), ' ')
    .replace(SYNTAX, ' ');
  expect(rest.match(/[a-zA-Z]+/g) ?? [], output).toEqual([]);
  expect(rest).toMatch(/\p{L}/u);
}

async function inTerminal(args: string[], options = {}) {
  const terminal = openTerminal(args, { cols: 200, ...options, env: { ...env, TMPDIR: options.cwd } });
  const { status } = await terminal.ended;
  return { status, output: terminal.output };
}

const CARDS = cardRecord('Ada Bo', 'r1 r3 y4 | r2 y2 y3', {}, { moves: ['0 play r1', '1 play r2'] });
const PUZZLE_MISTAKE = puzzleRecord({ moves: 1 }, ['paint a1']);

describe('help is translated', () => {
  const BOTS = [...BOT_LEVELS, 'run:python3 bot.py'];
  const GAME_NAMES = GAMES.map(({ name }) => name);
  const ALLOWED = {
    ...Object.fromEntries(GAME_NAMES.map((name) => [name, [...OPTION_NOTATION, ...BOTS]])),
    replay: ['file'],
    rules: ['game'],
    export: ['file'],
    import: ['file'],
    host: [...OPTION_NOTATION, ...GAME_NAMES],
    join: ['link', 'run:COMMAND'],
    serve: ['HUEBOX_REDIS_URL'],
    hint: ['file', '{"move": "..."}', ...BOTS],
    review: ['file'],
    completion: ['shell', 'bashrc', 'zshrc', 'bash', 'zsh', 'fish', 'eval', 'source', 'config'],
    // Intl.ListFormat has no pseudo-language.
    sim: [
      'game',
      new Intl.ListFormat('en-XA', { type: 'disjunction' }).format(GAME_NAMES),
      ...BOTS,
      ...OPTION_NOTATION,
    ],
  };

  test('huebox', async () => {
    expectTranslated((await inTerminal(['--help'])).output, [...COMMAND_NAMES, 'help']);
  });

  test.each(program.commands.map((command) => [command.name(), command.aliases()]))('%s', async (name, aliases) => {
    expectTranslated((await inTerminal([name, '--help'])).output, [name, ...aliases, ...(ALLOWED[name] ?? [])]);
  });
});

test.each([
  ['unoo', 'uno'],
  ['-x', ''],
  ['scores --zzz', ''],
  ['last-card --sed x', ''],
  ['last-card --rulez x', ''],
  ['last-card --seed', ''],
  ['last-card now', ''],
  ['last-card --seed a --load b', ''],
  ['last-card --pace 10001', ''],
  ['last-card --rule stackng=up', 'stackng stacking'],
  ['replay', 'file'],
  ['serve --host=', ''],
  ['serve --redis x', 'redis://127.0.0.1:6379 rediss://...'],
  ['join 1', 'BCDFGH'],
  ['sim last-card --bots ,', ''],
  ['sim last-card --bots "', ''],
  ['sim last-card --bots hard', ''],
  ['sim last-card --bots clever', BOT_LEVELS.join(' ')],
  ['sim last-card --bots hard,hard --rule players=3', ''],
  ['sim last-card --compare preset=party', ''],
  ['sim last-card --compare stacking=same', ''],
  ['sim last-card --compare deck=ruthless', 'handLimit'],
])('a usage error is translated: %s', async (line, allowed) => {
  const { status, output } = await inTerminal(words(line));
  expect(status).toBe(2);
  expectTranslated(output, [...words(line), ...words(allowed)]);
});

describe('output is translated', () => {
  test.each([
    ['replay --plain', CARDS, ['Ada', 'Bo']],
    ['replay --plain', PUZZLE_MISTAKE, ['a1']],
    ['hint', CARDS, ['0 play r3']],
    ['hint --seat 1', CARDS, []],
    ['hint', PUZZLE_MISTAKE, []],
    ['review', CARDS, ['Ada', 'Bo']],
    [
      'review',
      PUZZLE_MISTAKE,
      [
        ...words('a1 a b c d e R S Y B P'),
        ...words('a b c d e').flatMap((file) => [1, 2, 3, 4, 5].map((rank) => file + rank)),
      ],
    ],
  ])('%s: %#', async (line, record, allowed) => {
    expectTranslated((await inTerminal([...words(line), fileWith(record)])).output, allowed);
  });

  test('import and export', async () => {
    const [home, sample] = [scratchFolder(), join(ROOT, 'test', 'samples', 'backup-1.json')];
    const file = join(scratchFolder(), 'all.json');
    expectTranslated((await inTerminal(['import', sample], { home })).output);
    expectTranslated((await inTerminal(['export', file], { home })).output, [file]);
  });

  test('scores', async () => {
    const home = scratchFolder();
    cpSync(join(ROOT, 'test', 'samples', 'home-1'), home, { recursive: true });
    const { output } = await inTerminal(['scores'], { home });
    expect(output).toContain('550');
    expectTranslated(output);
  });

  test.each([
    'last-card --rule teams=true',
    'colour-match',
    'last-card --compare handSize=1',
    'last-card --compare deflect=true',
    'colour-match --compare moves=3',
  ])('sim %s', async (flags) => {
    const { status, output } = await inTerminal(words(`sim ${flags} --games 3 --seed 1`));
    expect(status).toBe(0);
    expectTranslated(output, ['medium', 'random', ...words(flags).filter((word) => word.includes('='))]);
  });

  test.each(['() => null', '() => "0 challenge"', '() => { throw new Error("1"); }', '1'])(
    "an outside bot's fault: %s",
    async (source) => {
      const bot = fileWith(`export default ${source};`, 'bot.mjs');
      const cwd = scratchFolder();
      const args = [...words('sim last-card --games 1 --seed 1 --bots'), `${bot},random`];
      const { status, output } = await inTerminal(args, { cwd });
      expect(status).toBe(1);
      expectTranslated(output, [bot, '0 challenge', /\S+fault\.json/.exec(output)[0]]);
    },
  );

  test('serve, apart from its log', async () => {
    const terminal = openTerminal(['serve', '--port', '0'], { cols: 200, env });
    const screen = await terminal.sees(/http:\/\/127\.0\.0\.1:\d+/);
    expectTranslated(screen.replace(/^\{.*/gm, ''), ['http']);
  });
});

describe('English is kept', () => {
  test.each([['--help'], ['unoo'], ['replay', '-'], ['review', '-']])(
    'where output is no terminal: %s',
    async (...args) => {
      const input = JSON.stringify(PUZZLE_MISTAKE);
      const english = await huebox(args, { input, env: { LC_ALL: 'C' } });
      expect(english.stdout + english.stderr).toMatch(/[a-z]{4}/);
      expect(await huebox(args, { input, env })).toEqual(english);
    },
  );

  test.each(['replay', 'hint', 'review'])('in %s --json, in a terminal too', async (command) => {
    const args = [command, fileWith(puzzleRecord({ moves: 2 }, ['paint a1'])), '--json'];
    const json = JSON.parse((await inTerminal(args)).output);
    expect(json).toEqual(JSON.parse((await huebox(args)).stdout));
    if (command === 'review') expect(json.mistakes[0].text).toMatch(/^Painting a1 cost about/);
  });

  test('in sim --json, in a terminal too', async () => {
    const { output } = await inTerminal(words('sim last-card --games 3 --seed 1 --compare handSize=1 --json'));
    // The progress bar comes first, on standard error.
    expect(output.slice(output.indexOf('{'))).toMatch(/^\{"games":3,[ -~]+"firstSeat"[ -~]+\}\s*$/);
  });
});
