import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LEVELS } from '../engine/bot.ts';
import { HueboxError, UsageError } from '../engine/errors.ts';
import { quote, spelled } from '../engine/text.ts';
import type { Entrant } from './plan.ts';

const PROGRAM = /^run:/i;
const MODULE = /\.[cm]?js$/i;

/** Splits at a separator, except inside double quotes. Backslashes mean nothing, so Windows paths are safe. */
function split(text: string, separator: string): string[] {
  if (text.split('"').length % 2 === 0) throw new UsageError(`${quote(text)} has a double quote that is not closed.`);
  return text.match(new RegExp(`(?:"[^"]*"|[^"${separator}])+`, 'g')) ?? [];
}

const unquoted = (text: string): string => text.replaceAll('"', '');

/** A level, the path of a JavaScript module, or `run:` and a command. No shell is involved. */
export function readEntrant(text: string, patience: number): Entrant {
  const name = text.trim();
  const level = spelled(name, LEVELS);
  if (level) return level;
  const command = PROGRAM.test(name) ? split(name.replace(PROGRAM, ''), '\\s').map(unquoted) : [];
  if (command[0]) return { name, command, patience };
  if (!MODULE.test(unquoted(name))) {
    throw new UsageError(`There is no bot ${quote(name)}. Give ${LEVELS.join(', ')}, a .js file or run:COMMAND.`);
  }
  const path = resolve(unquoted(name));
  if (!existsSync(path)) throw new HueboxError(`The bot ${path} is not there. Check the path.`);
  const host = fileURLToPath(new URL('./module-host.js', import.meta.url));
  return { name, command: [process.execPath, host, path], patience };
}

export function readEntrants(list: string, patience: number): Entrant[] {
  const names = split(list, ',');
  if (names.length === 0) throw new UsageError('--bots names no bot. Give one a seat, such as hard,random.');
  return names.map((name) => readEntrant(name, patience));
}
