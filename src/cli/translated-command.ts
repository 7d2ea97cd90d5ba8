// Commander, with its headings and usage errors taken from the catalogue.

import { Command, type Help, type Option } from 'commander';
import { distance } from 'fastest-levenshtein';
import { range } from '../core/arrays.ts';
import { UsageError } from '../core/errors.ts';
import { commaList, type Message, msg } from '../core/message.ts';
import { closestName, quote } from '../core/text.ts';
import { format, t } from '../messages/translator.ts';
import { widthOf, wrapText } from '../ui/terminal/screen/width.ts';

const MAX_EDITS = 3;
/** As in commander. */
const MIN_WRAP_WIDTH = 40;
const MIN_SIMILARITY = 0.4;

/** By the titles that commander passes to `styleTitle`. */
const HEADINGS: Readonly<Record<string, Message>> = {
  'Usage:': msg('cli.help.usage'),
  'Arguments:': msg('cli.help.arguments'),
  'Options:': msg('cli.help.options'),
  'Commands:': msg('cli.help.commands'),
};

export const HELP_WIDTH = 80;

/** Commander breaks only at spaces, which Chinese and Japanese lack, and also at no-break spaces. */
export function wrapHelp(text: string, width = HELP_WIDTH): string {
  return text
    .split('\n')
    .flatMap((line) => wrapText(line, width))
    .join('\n');
}

const TRANSLATED_HELP: Partial<Help> = {
  displayWidth: widthOf,
  boxWrap: (text, width) => (width < MIN_WRAP_WIDTH ? text : wrapHelp(text, width)),
  styleTitle: (title) => format(HEADINGS[title] ?? title),
  optionDescription: ({ description, defaultValue }) =>
    defaultValue === undefined
      ? description
      : t('cli.help.withDefault', { description, value: JSON.stringify(defaultValue) }),
};

/** The edit distance, where one swap of adjacent letters counts as one edit. */
function editsBetween(typed: string, name: string): number {
  const swapped = (at: number): string =>
    name.slice(0, at) + name.charAt(at + 1) + name.charAt(at) + name.slice(at + 2);
  return Math.min(distance(typed, name), ...range(name.length - 1).map((at) => 1 + distance(typed, swapped(at))));
}

/** The names that are equally the closest to `typed`, if any is close. */
function similarNames(typed: string, names: readonly string[]): string[] {
  const close = names
    .map((name) => ({ name, edits: editsBetween(typed, name), length: Math.max(typed.length, name.length) }))
    .filter(({ edits, length }) => edits <= MAX_EDITS && (length - edits) / length > MIN_SIMILARITY);
  const fewest = Math.min(...close.map(({ edits }) => edits));
  return close.flatMap(({ name, edits }) => (edits === fewest ? name : [])).sort();
}

/**
 * Commander's public hooks give a usage error only as English text, so this overrides the untyped methods that
 * build that text. test/cli/pseudo-language.test.ts fails if an upgrade renames one.
 */
export class TranslatedCommand extends Command {
  override createCommand(name?: string): Command {
    return new TranslatedCommand(name);
  }

  override createHelp(): Help {
    return Object.assign(super.createHelp(), TRANSLATED_HELP);
  }

  protected missingArgument(name: string): never {
    this.#refuse(msg('cli.usage.missingArgument', { name }));
  }

  protected optionMissingArgument({ flags }: Option): never {
    this.#refuse(msg('cli.usage.missingValue', { flag: flags }));
  }

  protected _conflictingOption(option: Option, other: Option): never {
    this.#refuse(msg('cli.usage.conflict', { flag: option.flags, other: other.flags }));
  }

  protected unknownOption(flag: string): never {
    const names = ['help', ...this.options.map((option) => option.name())];
    const similar = flag.startsWith('--') ? similarNames(flag.slice(2), names).map((name) => `--${name}`) : [];
    if (similar.length === 0) this.#refuse(msg('cli.usage.unknownFlag', { flag }));
    this.#refuse(msg('cli.usage.misspeltFlag', { flag, count: similar.length, similar: commaList(similar) }));
  }

  /** The program itself takes no argument, so there an excess one is an unknown command. */
  protected _excessArguments({ length: given, 0: word = '' }: readonly string[]): never {
    if (this.parent) {
      const expected = this.registeredArguments.length;
      this.#refuse(msg('cli.usage.tooManyArguments', { command: this.name(), expected, given }));
    }
    const names = this.commands.flatMap((command) => [command.name(), ...command.aliases()]);
    this.#refuse(msg('cli.usage.unknownCommand', { name: quote(word), closest: closestName(word, names) }));
  }

  #refuse(problem: Message): never {
    const command = this.parent ? `${this.parent.name()} ${this.name()}` : this.name();
    throw new UsageError(msg('cli.usage.seeHelp', { problem, command: `${command} --help` }));
  }
}
