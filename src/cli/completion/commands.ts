// What a shell can offer, read from the program's own commands so that it cannot fall behind them.

import type { Command, Option } from 'commander';
import { BOT_LEVELS } from '../../core/bot.ts';
import type { Game } from '../../core/game.ts';
import { allValues, presetNames } from '../../core/options.ts';
import { DIFFICULTIES } from '../../games/colour-match/levels/level.ts';
import { GAMES } from '../../games/list.ts';
import { OFFERED_LANGUAGES } from '../../messages/languages.ts';

/** A rule with more values is offered as `name=`. */
const MAX_LISTED_VALUES = 10;

export interface Values {
  readonly words: readonly string[];
  readonly takesFile: boolean;
}

interface FlagCompletion {
  /** With its dashes. */
  readonly name: string;
  readonly description: string;
  /** Null for a flag that takes no value, or needs none. */
  readonly values: Values | null;
}

export interface CommandCompletion {
  /** Its name and aliases. The program itself has none. */
  readonly names: readonly string[];
  readonly description: string;
  readonly flags: readonly FlagCompletion[];
  readonly argument: Values;
}

const GAME_NAMES = GAMES.map(({ name }) => name);

function rulesOf({ options }: Game): string[] {
  return Object.entries(options.rows).flatMap(([name, row]) => {
    const values = allValues(row);
    return values.length > MAX_LISTED_VALUES ? `${name}=` : values.map((value) => `${name}=${value}`);
  });
}

function flagValues({ long = '', flags }: Option, games: readonly Game[]): Values {
  const words: Record<string, readonly string[]> = {
    '--bot': BOT_LEVELS,
    '--bots': BOT_LEVELS,
    '--compare': games.flatMap(rulesOf),
    '--game': GAME_NAMES,
    '--lang': OFFERED_LANGUAGES.map(({ tag }) => tag),
    '--level': DIFFICULTIES,
    '--preset': games.flatMap(({ options }) => presetNames(options)),
    '--rule': games.flatMap(rulesOf),
  };
  return { words: [...new Set(words[long])], takesFile: /^--bots? |<file>/.test(flags) };
}

/** The program first, and then its commands. */
export function commandsOf(program: Command, shells: readonly string[]): CommandCompletion[] {
  const help = program.createHelp();
  const commands = help.visibleCommands(program);
  const argumentWords: Record<string, readonly string[]> = {
    command: commands.map((command) => command.name()),
    game: GAME_NAMES,
    shell: shells,
  };
  return [program, ...commands].map((command) => {
    const own = GAMES.filter(({ name }) => name === command.name());
    const argument = command.registeredArguments[0]?.name() ?? '';
    return {
      names: command === program ? [] : [command.name(), ...command.aliases()],
      description: command.summary() || command.description(),
      flags: help.visibleOptions(command).map((option) => ({
        name: `--${option.name()}`,
        description: option.description,
        values: option.required ? flagValues(option, own.length > 0 ? own : GAMES) : null,
      })),
      argument: { words: argumentWords[argument] ?? [], takesFile: argument === 'file' },
    };
  });
}
