import { type Command, Option } from 'commander';
import { UsageError } from '../core/errors.ts';
import { msg, oneOf } from '../core/message.ts';
import { quote } from '../core/text.ts';
import { languageOf, matchLanguage, OFFERED_LANGUAGES } from '../messages/languages.ts';
import { ENGLISH, type Language } from '../messages/tags.ts';
import { t, translator } from '../messages/translator.ts';
import { openProfile } from '../platform/node/profile.ts';
import { storedLanguage } from '../storage/settings.ts';
import { loadLanguage, terminalLanguage } from '../ui/terminal/language.ts';
import { isPlain } from './terminal.ts';

const FLAG = '--lang';

/** Read before the command line is parsed, since the help and the parser's own errors are translated. */
export function languageOfRun(args: readonly string[]): Language {
  const tags = args.flatMap((arg, index) => {
    if (arg.startsWith(`${FLAG}=`)) return arg.slice(FLAG.length + 1);
    return args[index - 1] === FLAG ? arg : [];
  });
  const flagged = matchLanguage(tags.at(-1) ?? '');
  // Scripts parse output that is no terminal, so that stays English.
  return (
    flagged ?? (process.stdout.isTTY ? terminalLanguage(storedLanguage(openProfile().store)) : languageOf(ENGLISH))
  );
}

function checkTag(tag: string): string {
  if (matchLanguage(tag)) return tag;
  const languages = oneOf(OFFERED_LANGUAGES.map((language) => language.tag));
  throw new UsageError(msg('cli.usage.unknownLanguage', { name: quote(tag), languages }));
}

/** Gives every command `--lang`. One that takes `--plain` and is not given it opens a full screen, as the menu does. */
export function withLanguageFlag(program: Command): Command {
  for (const command of [program, ...program.commands]) {
    command.addOption(new Option(`${FLAG} <tag>`, t('cli.flag.lang')).argParser(checkTag));
  }
  return program.hook('preAction', async (_, command) => {
    const { language } = translator();
    const hasFullScreen = command === program || command.options.some(({ long }) => long === '--plain');
    if (!language.fitsCells && hasFullScreen && !isPlain(command.opts())) await loadLanguage(language, true);
  });
}
