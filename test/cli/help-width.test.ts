import { expect, onTestFinished, test } from 'vitest';
import { buildProgram } from '../../src/cli/program.ts';
import { languageOf } from '../../src/messages/languages.ts';
import { setTranslator, translator } from '../../src/messages/translator.ts';
import { loadLanguage } from '../../src/ui/terminal/language.ts';
import { widthOf } from '../../src/ui/terminal/screen/width.ts';
import { TAGS } from '../support/languages.ts';

const WIDTH = 80;

test.each(TAGS)("every command's help fits in 80 columns in %s", async (tag) => {
  const before = translator();
  onTestFinished(() => setTranslator(before));
  await loadLanguage(languageOf(tag), false);
  const program = buildProgram();
  let help = '';
  for (const command of [program, ...program.commands]) {
    command.configureOutput({ writeOut: (text) => (help += text), getOutHelpWidth: () => WIDTH }).outputHelp();
  }
  expect(help).toContain('until-playable');
  expect(help.split('\n').filter((line) => widthOf(line) > WIDTH)).toEqual([]);
});
