import { type Command, Option } from 'commander';
import { UsageError } from '../core/errors.ts';
import { msg, oneOf } from '../core/message.ts';
import { matchName, quote } from '../core/text.ts';
import { languageOf, matchLanguage, OFFERED_LANGUAGES } from '../messages/languages.ts';
import { ENGLISH, type Language } from '../messages/tags.ts';
import { t } from '../messages/translator.ts';
import { openProfile } from '../platform/node/profile.ts';
import { storedLanguage } from '../storage/settings.ts';
import { terminalLanguage } from '../ui/terminal/language.ts';

const FLAG = '--lang';

/** By its tag, or by its name in itself or in English. */
function languageNamed(text: string): Language | undefined {
  const isNamed = ({ name, englishName }: Language): boolean => matchName(text, [name, englishName]) !== undefined;
  return matchLanguage(text) ?? OFFERED_LANGUAGES.find(isNamed);
}

/** Read before the command line is parsed, since the help and the parser's own errors are translated. */
function flaggedLanguage(): Language | undefined {
  const tags = process.argv.flatMap((arg, index, args) => {
    if (arg.startsWith(`${FLAG}=`)) return arg.slice(FLAG.length + 1);
    return args[index - 1] === FLAG ? arg : [];
  });
  const tag = tags.at(-1);
  return tag === undefined ? undefined : languageNamed(tag);
}

export function languageOfRun(): Language {
  // Scripts parse output that is no terminal, so that stays English.
  return (
    flaggedLanguage() ??
    (process.stdout.isTTY ? terminalLanguage(storedLanguage(openProfile().store)) : languageOf(ENGLISH))
  );
}

/** An address of the browser app that opens in the language of `--lang`, if that was given. */
export function withLanguage(address: URL): string {
  const language = flaggedLanguage();
  return language ? new URL(`?lang=${language.tag}${address.hash}`, address).href : address.href;
}

function checkTag(tag: string): string {
  if (languageNamed(tag)) return tag;
  const languages = oneOf(OFFERED_LANGUAGES.map((language) => language.tag));
  throw new UsageError(msg('cli.usage.unknownLanguage', { name: quote(tag), languages }));
}

export function withLanguageFlag(program: Command): Command {
  for (const command of [program, ...program.commands]) {
    command.addOption(new Option(`${FLAG} <tag>`, t('cli.flag.lang')).argParser(checkTag));
  }
  return program;
}
