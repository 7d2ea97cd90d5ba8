// The checks of `npm run check` must catch what they are there for.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { layerErrors } from '../scripts/layers.ts';
import { catalogueErrors } from '../scripts/messages/check.ts';
import { parseSourceFile } from '../scripts/source-files.ts';
import { ROOT, scratchFolder } from './support/huebox.ts';

describe('the layer rules', () => {
  const errorsIn = (path: string, code: string) => layerErrors([parseSourceFile(`src/${path}`, code)]);

  test.each([
    ['core/rng.ts', "import { t } from '../messages/translator.ts';"],
    ['session/table.ts', "import type { Save } from '../storage/saves.ts';"],
    ['storage/saves.ts', "type Screen = import('../ui/terminal/app.ts').App;"],
    ['online/link.ts', "export * from '../ui/shared/tips.ts';"],
    ['ui/web/main.tsx', "await import('../../cli/main.ts');"],
    ['games/last-card/rules/cards.ts', "import '../../colour-match/game.ts';"],
    ['ui/web/last-card/hand.tsx', "import '../../../games/colour-match/game.ts';"],
    ['ui/web/main.tsx', "import '../terminal/app.ts';"],
    ['ui/shared/tips.ts', "import '../web/main.tsx';"],
    ['platform/browser/profile.ts', "import '../node/profile.ts';"],
    ['helpers/misc.ts', "import '../core/rng.ts';"],
  ])('refuse, in %s: %s', (path, code) => {
    expect(errorsIn(path, code)).toEqual([expect.stringContaining(`src/${path} must not import`)]);
  });

  test('allow an import from an earlier layer, and from the same game', () => {
    const code = "import '../../../core/rng.ts'; import '../../../games/last-card/game.ts'; import 'preact';";
    expect(errorsIn('ui/web/last-card/hand.tsx', code)).toEqual([]);
  });
});

test('the catalogue check finds unused, missing and unknown messages, and unknown parameters', () => {
  const catalogues = {
    'en-GB': {
      glossary: { hand: 'cards held' },
      messages: { greeting: 'Hello, {name}.', farewell: 'Bye.', unused: 'Old.' },
    },
    de: { glossary: {}, messages: { greeting: 'Hallo, {nmae}.', unused: 'Alt.', extra: 'Neu.' } },
  };
  expect(catalogueErrors(catalogues, [parseSourceFile('src/a.ts', "t('greeting'); msg('farewell');")])).toEqual([
    'No code uses the message "unused".',
    'de lacks "hand" in its glossary.',
    'de uses the unknown parameter "nmae" in "greeting".',
    'de lacks the parameter "name" in "greeting".',
    'de lacks the message "farewell".',
    'de has the unknown message "extra".',
  ]);
});

test.each([
  [
    '{n, plural, one {# card} other {# cards}}',
    '{n, plural, one {# карта} many {# карт} other {# карты}}',
    'lacks the plural form "few"',
  ],
  ['{n, plural, one {# card} other {# cards}}', '{n, plural, other {карты}}', 'lacks the parameter "n"'],
  ['{n, plural, =0 {none} other {#}}', '{n, plural, other {#}}', 'lacks the case "=0" of "n"'],
  ['{m, select, gold {1} silver {2} other {3}}', '{m, select, gold {1} other {3}}', 'lacks the case "silver" of "m"'],
  [
    '{m, select, gold {1} other {3}}',
    '{m, select, gold {1} золото {1} other {3}}',
    'has the unknown case "золото" of "m"',
  ],
])('the catalogue check refuses, for %s, %s', (english, russian, error) => {
  const locales = {
    'en-GB': { glossary: {}, messages: { a: english } },
    ru: { glossary: {}, messages: { a: russian } },
  };
  expect(catalogueErrors(locales, [parseSourceFile('src/a.ts', "t('a');")])).toEqual([`ru ${error} in "a".`]);
});

describe.skipIf(process.platform === 'win32')('in a copy of the source', () => {
  /** Runs a tool on a copy in which `edits` gives some files new text, from their old. */
  function checkCopy(edits: Record<string, (text: string) => string>, tool: string, ...args: string[]) {
    const cwd = scratchFolder();
    for (const entry of ['src', 'scripts', 'bench', 'package.json', 'tsconfig.json', 'biome.json', '.gitignore']) {
      cpSync(join(ROOT, entry), join(cwd, entry), { recursive: true });
    }
    symlinkSync(join(ROOT, 'node_modules'), join(cwd, 'node_modules'));
    for (const [path, edit] of Object.entries(edits)) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), edit(readFileSync(join(cwd, path), { encoding: 'utf8', flag: 'a+' })));
    }
    const { stdout, stderr } = spawnSync(join(ROOT, 'node_modules', '.bin', tool), args, { cwd, encoding: 'utf8' });
    return stdout + stderr;
  }

  test('Biome refuses a cycle of types, and a clock in the rules', () => {
    const edits = {
      'src/core/a.ts': () => "import type { B } from './b.ts';\nexport type A = B[];\nexport const now = Date.now();",
      'src/core/b.ts': () => "import type { A } from './a.ts';\nexport type B = { a: A };",
    };
    const output = checkCopy(edits, 'biome', 'lint', 'src/core');
    expect(output).toContain('noImportCycles');
    expect(output).toContain('This layer gets randomness from the seed');
  });

  test('tsc refuses a game that a front end lacks, an unknown message and a wrong parameter', () => {
    const withoutPuzzle = (text: string) => text.replace(/'colour-match':/, "'another-game':");
    const edits = {
      'src/ui/terminal/games.ts': withoutPuzzle,
      'src/ui/web/games.ts': withoutPuzzle,
      'src/core/a.ts': () =>
        "import { msg } from './message.ts';\nmsg('no.such.key');\nmsg('move.tooMany', { limit: 'x' });",
    };
    const output = checkCopy(edits, 'tsc', '-p', '.');
    for (const place of ['terminal/games.ts(', 'web/games.ts(', 'core/a.ts(2,', 'core/a.ts(3,']) {
      expect(output).toContain(place);
    }
  });
});
