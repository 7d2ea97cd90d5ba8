// The bots that `--bot` and `--bots` can name.

import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BOT_LEVELS, type BotLevel } from '../core/bot.ts';
import { HueboxError, UsageError } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { commaList, msg } from '../core/message.ts';
import { cutName, storedName } from '../core/names.ts';
import { matchName, quote } from '../core/text.ts';

/** A user's bot, which runs as a child process. */
export interface OutsideBot {
  /** As it was given on the command line. */
  readonly name: string;
  readonly command: readonly string[];
  /** The time allowed for a move, in milliseconds. */
  readonly timeout: number;
}

export type BotSpec = BotLevel | OutsideBot;

const RUN_PREFIX = /^run:/i;
const MODULE_EXTENSION = /\.[cm]?[jt]s$/i;
const TYPESCRIPT_EXTENSION = /ts$/i;
const STRIP_TYPES = '--experimental-strip-types';

export function isBuiltIn(bot: BotSpec): bot is BotLevel {
  return typeof bot === 'string';
}

export function botName(bot: BotSpec): string {
  return isBuiltIn(bot) ? bot : bot.name;
}

/** A bot's name at a table: that of its script, or else of its program. */
export function tableName({ command }: OutsideBot): string {
  const [program = '', ...args] = command;
  const script = args.findLast((word) => /^[^-].*\.[a-z]+$/i.test(word));
  return cutName(storedName(basename(script ?? program)), LIMITS.nameLength);
}

/** Splits at a separator, except inside double quotes. A backslash is no escape, so Windows paths are safe. */
function split(text: string, separator: string): string[] {
  if (text.split('"').length % 2 === 0) throw new UsageError(msg('bot.unclosedQuote', { text: quote(text) }));
  return text.match(new RegExp(`(?:"[^"]*"|[^"${separator}])+`, 'g')) ?? [];
}

const unquote = (text: string): string => text.replaceAll('"', '');

/** Node runs TypeScript with a flag from 22.6, and without one from 22.18. */
function nodeFlagsFor(path: string): string[] {
  const canStrip = TYPESCRIPT_EXTENSION.test(path) && process.allowedNodeEnvironmentFlags.has(STRIP_TYPES);
  return canStrip ? [STRIP_TYPES, '--disable-warning=ExperimentalWarning'] : [];
}

/** Reads a level, the path of a module, or `run:` and a command. No shell is involved. */
export function parseBot(text: string, timeout: number): BotSpec {
  const name = text.trim();
  const level = matchName(name, BOT_LEVELS);
  if (level) return level;
  const command = RUN_PREFIX.test(name) ? split(name.replace(RUN_PREFIX, ''), '\\s').map(unquote) : [];
  if (command[0]) return { name, command, timeout };
  if (!MODULE_EXTENSION.test(unquote(name))) {
    if (existsSync(unquote(name))) {
      throw new UsageError(msg('bot.needsRun', { name: quote(name) }));
    }
    throw new UsageError(msg('bot.unknown', { name: quote(name), levels: commaList(BOT_LEVELS) }));
  }
  const path = resolve(unquote(name));
  if (!existsSync(path)) throw new HueboxError(msg('bot.missingFile', { path }));
  const host = fileURLToPath(new URL('./module-host.cjs', import.meta.url));
  return { name, command: [process.execPath, ...nodeFlagsFor(path), host, path], timeout };
}

export function parseBots(list: string, timeout: number): BotSpec[] {
  const names = split(list, ',');
  if (names.length === 0) throw new UsageError(msg('sim.noBots'));
  return names.map((name) => parseBot(name, timeout));
}
