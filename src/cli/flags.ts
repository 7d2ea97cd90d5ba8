import { type Command, Option } from 'commander';
import { HueboxError, UsageError } from '../engine/errors.ts';
import { readInteger } from '../engine/fields.ts';
import type { Game } from '../engine/game.ts';
import { describeValues, presetNames } from '../engine/options.ts';
import { readSeed } from '../engine/record.ts';
import { columns } from '../engine/text.ts';
import { PACE } from '../table/computers.ts';

export interface RuleFlags {
  readonly preset?: string;
  readonly rule?: readonly string[];
  readonly rules?: string;
  readonly seed?: string;
}

/** Runs `read` over what was typed on the command line, where a refusal is bad usage. */
export function asUsage<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof HueboxError ? new UsageError(error.message) : error;
  }
}

export function integerFlag(flag: string, min: number, max: number): (text: string) => number {
  return (text) => asUsage(() => readInteger(flag, text, min, max));
}

export function paceOption(): Option {
  return new Option(
    '--pace <ms>',
    `the delay before each computer move, ${PACE.min}-${PACE.max} (at first ${PACE.usual})`,
  ).argParser(integerFlag('--pace', PACE.min, PACE.max));
}

export function withOptionFlags(command: Command): Command {
  return command
    .option('--preset <name>', 'a named set of options')
    .option('--rule <name=value>', 'change one option (repeatable)', repeatable)
    .option('--rules <file>', 'read options from a JSON file');
}

export function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** The flags that games and `sim` share. */
export function withRuleFlags(command: Command): Command {
  return withOptionFlags(command).option('--seed <text>', 'the same text gives the same deal', (text) =>
    asUsage(() => readSeed(text)),
  );
}

/** A game's options for `--help`: each with its values, and its value in each preset. */
export function optionsHelp({ title, options }: Game): string {
  const rows = [
    ['option', 'values', ...presetNames(options)],
    ...Object.entries(options.rows).map(([name, row]) => [name, describeValues(row), ...row.presets.map(String)]),
  ];
  const lines = columns(rows).map((line) => `  ${line}`);
  return `\n${title} options, for --rule (the first preset is the default):\n${lines.join('\n')}`;
}
