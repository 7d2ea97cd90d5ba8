// A named set of rules, as it is stored, sent as a file and listed in a backup.

import { HueboxError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { msg } from '../core/message.ts';
import { readName } from '../core/names.ts';
import { briefOptions, type Options, presetNames, resolveOptions } from '../core/options.ts';
import { checkFormat, rejectNewerRecord } from '../core/record.ts';
import { fields, isObject, parse } from '../core/schema.ts';
import { matchName, quote } from '../core/text.ts';
import { findGame, GAMES } from '../games/list.ts';

const TYPE = 'huebox-rules';
const FORMAT = 1;

export interface RuleSet {
  readonly game: Game;
  readonly name: string;
  /** Every option, with a built-in preset. The name is no part of them. */
  readonly options: Options;
}

/** `--preset` takes both kinds of name, so a preset's is refused. */
export function readRuleSetName(game: Game, input: unknown): string {
  const name = readName(input, msg('place.ruleSetName'));
  if (matchName(name, presetNames(game.options)))
    throw new HueboxError(msg('ruleSets.presetName', { name: quote(name) }));
  return name;
}

/** Whether parsed JSON claims to be a rule set. */
export function isRuleSetFile(input: unknown): boolean {
  const typeKey = isObject(input) && Object.keys(input).find((key) => matchName(key, ['type']));
  const type = typeKey && input[typeKey];
  return typeof type === 'string' && matchName(type, [TYPE]) !== undefined;
}

/** Throws a NewerFormatError for a later release's format, game or rules. */
export function readRuleSet(input: unknown): RuleSet {
  const given = parse(fields(['type', 'format', 'game', 'name', 'options']), input, msg('place.ruleSet'));
  checkFormat(given.format, FORMAT);
  rejectNewerRecord(GAMES, given);
  const game = findGame(given.game);
  const options = resolveOptions(game.options, parse(fields(), given.options, '"options"'));
  return { game, name: readRuleSetName(game, given.name), options };
}

/** Only what differs from the preset is written, so that a release with fewer options can read it. */
export function ruleSetJson({ game, name, options }: RuleSet): object {
  return { type: TYPE, format: FORMAT, game: game.name, name, options: briefOptions(game.options, options) };
}

export function formatRuleSet(ruleSet: RuleSet): string {
  return `${JSON.stringify(ruleSetJson(ruleSet), null, 2)}\n`;
}

/** A file name without its extension, which is safe on every system. */
export function ruleSetFileName({ game, name }: RuleSet): string {
  return [game.name, ...(name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [])].join('-');
}
