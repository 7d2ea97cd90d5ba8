// The flags and help texts that several commands share.

import { type Command, Option } from 'commander';
import { BOT_LEVELS } from '../core/bot.ts';
import { HueboxError, UsageError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { parseJson } from '../core/json.ts';
import { commaList, msg } from '../core/message.ts';
import { readName } from '../core/names.ts';
import {
  briefOptions,
  formatValues,
  type Options,
  parseRules,
  presetNames,
  readOptionValues,
  resolveOptions,
} from '../core/options.ts';
import { readSeed } from '../core/record.ts';
import { type Fields, fields, integer, parse } from '../core/schema.ts';
import { matchName } from '../core/text.ts';
import { t } from '../messages/translator.ts';
import { openProfile } from '../platform/node/profile.ts';
import { readFileAs } from '../platform/node/read-file.ts';
import { PACE } from '../session/computers.ts';
import { isRuleSetFile, readRuleSet } from '../storage/rule-set-file.ts';
import { optionsNamed } from '../storage/rule-sets.ts';
import { widestOf, wrapText } from '../ui/terminal/screen/width.ts';
import { formatTable } from './terminal.ts';
import { HELP_WIDTH, wrapHelp } from './translated-command.ts';

const MAX_PORT = 65_535;
const MAX_SEAT = 99;
const BOT_TIMEOUT = { default: 10_000, max: 3_600_000 };

export interface RuleFlags {
  readonly preset?: string;
  readonly rule?: readonly string[];
  readonly rules?: string;
}

export interface PlayerFlags {
  readonly name?: string;
  readonly plain?: boolean;
}

/** Runs `read` on command-line input, and turns a HueboxError into a UsageError. */
export function asUsage<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof HueboxError ? new UsageError(error.detail) : error;
  }
}

export function integerParser(flag: string, min: number, max: number): (input: unknown) => number {
  return (input) => asUsage(() => parse(integer(min, max), input, flag));
}

/** The parser of a flag that can be given several times. */
export function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function paceOption(): Option {
  return new Option('--pace <ms>', t('cli.flag.pace', PACE)).argParser(integerParser('--pace', PACE.min, PACE.max));
}

export function seedOption(): Option {
  return new Option('--seed <text>', t('cli.flag.seed')).argParser((text) => asUsage(() => readSeed(text)));
}

export function seatOption(description: string): Option {
  return new Option('--seat <number>', description).argParser(integerParser('--seat', 0, MAX_SEAT));
}

export function timeoutOption(): Option {
  return new Option('--timeout <ms>', t('cli.flag.timeout'))
    .argParser(integerParser('--timeout', 1, BOT_TIMEOUT.max))
    .default(BOT_TIMEOUT.default);
}

export function portOption(description: string): Option {
  return new Option('--port <number>', description).argParser(integerParser('--port', 0, MAX_PORT));
}

export function hostOption(description: string): Option {
  return new Option('--host <address>', description).argParser((address) => {
    // Node would take an empty address to mean every address.
    if (address.trim() === '') throw new UsageError(msg('cli.usage.emptyHost'));
    return address;
  });
}

export function withPlayerFlags(command: Command): Command {
  return command
    .option('--name <name>', t('cli.flag.name'), (name) => asUsage(() => readName(name, '--name')))
    .option('--plain', t('cli.flag.plain'));
}

export function withRuleFlags(command: Command): Command {
  return command
    .option('--preset <name>', t('cli.flag.preset'))
    .option('--rule <name=value>', t('cli.flag.rule'), repeatable)
    .option('--rules <file>', t('cli.flag.rules'));
}

export function hasRuleFlags({ preset, rule, rules }: RuleFlags): boolean {
  return (preset ?? rule ?? rules) !== undefined;
}

/** What `--preset` names: a preset, or a rule set's preset and its changes. */
function namedOptions(game: Game, name: string): Fields {
  const preset = matchName(name, presetNames(game.options));
  return preset ? { preset } : briefOptions(game.options, optionsNamed(openProfile().store, game, name));
}

/** The file holds options alone, or a rule set. */
function readRulesFile(game: Game, input: unknown): Options {
  if (!isRuleSetFile(input)) return readOptionValues(game.options, parse(fields(), input, msg('cli.place.rulesFile')));
  const ruleSet = readRuleSet(input);
  if (ruleSet.game !== game) throw new HueboxError(msg('ruleSets.otherGame', { game: ruleSet.game.title }));
  return briefOptions(game.options, ruleSet.options);
}

/** A game's options, from lowest precedence to highest: a rule set, `implied`, `--rules`, the preset, each `--rule`. */
export async function optionsFromFlags(
  game: Game,
  { preset, rule = [], rules }: RuleFlags,
  implied: Fields = {},
): Promise<Options> {
  const table = game.options;
  const { preset: builtIn, ...saved } = preset === undefined ? {} : asUsage(() => namedOptions(game, preset));
  const typed: Fields = {
    ...(builtIn === undefined ? {} : { preset: builtIn }),
    ...asUsage(() => parseRules(table, rule)),
  };
  if (rules === undefined) return asUsage(() => resolveOptions(table, { ...saved, ...implied, ...typed }));
  const fromFile = await readFileAs(rules, (text) => {
    const values = readRulesFile(game, parseJson(text));
    // A conflict is the file's error only if no flag could have caused or resolved it.
    return Object.keys({ ...implied, ...typed }).length === 0 ? resolveOptions(table, values) : values;
  });
  return asUsage(() => resolveOptions(table, { ...saved, ...implied, ...fromFile, ...typed }));
}

/** A game's options for `--help`: each with its values, and its value in each preset. Long lists of values wrap. */
export function optionsHelp({ title, options }: Game): string {
  if (Object.keys(options.rows).length === 0) return '';
  const tableWith = (valuesWidth: number): string[] =>
    formatTable([
      [t('cli.help.optionColumn'), t('cli.help.valuesColumn'), ...presetNames(options)],
      ...Object.entries(options.rows).flatMap(([name, row]) => {
        const [first = '', ...rest] = wrapText(formatValues(row), valuesWidth);
        return [[name, first, ...row.presets.map(String)], ...rest.map((values) => ['', values])];
      }),
    ]).map((line) => `  ${line}`);
  const excess = widestOf(tableWith(HELP_WIDTH)) - HELP_WIDTH;
  const widest = widestOf(Object.values(options.rows).map(formatValues));
  return ['', wrapHelp(t('cli.help.gameOptions', { title })), ...tableWith(widest - excess)].join('\n');
}

export function botsHelp(): string {
  return `\n${wrapHelp(t('cli.help.bots', { levels: commaList(BOT_LEVELS), example: 'run:python3 bot.py' }))}`;
}
