// Reads the JSON lines that an outside bot writes.

import { LIMITS } from '../../core/limits.ts';
import { type Message, msg, type Phrase } from '../../core/message.ts';
import { type Fields, isObject } from '../../core/schema.ts';
import { printable, quote } from '../../core/text.ts';

const NEWLINE = 10;
const MAX_ERROR_LENGTH = 300;

/** An outside bot broke the rules or the protocol, or its process failed. */
export class BotFault extends Error {
  /** The fault as a sentence. The catcher supplies its subject, since one process plays many games and seats. */
  readonly describe: (bot: Phrase) => Message;

  constructor(describe: BotFault['describe']) {
    super(describe('').key);
    this.describe = describe;
  }
}

/** Splits a bot's output into lines, and never buffers more than the limit for one line. */
export class LineReader {
  #partial: Buffer = Buffer.alloc(0);

  /** The lines that a chunk completes, without blank ones. */
  read(chunk: Buffer): string[] {
    const bytes = Buffer.concat([this.#partial, chunk]);
    const lines: string[] = [];
    for (let start = 0; ; ) {
      const end = bytes.indexOf(NEWLINE, start);
      if ((end < 0 ? bytes.length : end) - start > LIMITS.botLineBytes) {
        throw new BotFault((bot) => msg('bot.fault.lineTooLong', { bot, limit: LIMITS.botLineBytes }));
      }
      if (end < 0) {
        this.#partial = bytes.subarray(start);
        return lines.filter((line) => line !== '');
      }
      // Trimming drops a carriage return and a byte-order mark too.
      lines.push(bytes.toString('utf8', start, end).trim());
      start = end + 1;
    }
  }
}

/** Null where the line is not a JSON object. */
function fieldsIn(line: string): Fields | null {
  try {
    const value: unknown = JSON.parse(line);
    return isObject(value) ? value : null;
  } catch {
    return null;
  }
}

/** What a bot may ask for in an answer. Each holds until an answer changes it. */
export interface Requests {
  readonly newEventsOnly: boolean;
  readonly sendOutcomes: boolean;
}

export function readRequests(line: string, before: Requests): Requests {
  const fields = fieldsIn(line) ?? {};
  const read = (name: keyof Requests): boolean => (typeof fields[name] === 'boolean' ? fields[name] : before[name]);
  return { newEventsOnly: read('newEventsOnly'), sendOutcomes: read('sendOutcomes') };
}

/** Throws the failure that a line reports. Only module-host writes any field of these but `error`. */
function throwFailure({ error, errorLine, notAFunction, notText, noTypeScript }: Fields): void {
  if (typeof error === 'string') {
    const cause = printable(error.slice(0, MAX_ERROR_LENGTH));
    throw new BotFault((bot) =>
      typeof errorLine === 'number'
        ? msg('bot.fault.failedAtLine', { bot, line: errorLine, cause })
        : msg('bot.fault.failed', { bot, cause }),
    );
  }
  if (notAFunction) throw new BotFault((bot) => msg('bot.fault.notAFunction', { bot }));
  if (typeof notText === 'string')
    throw new BotFault((bot) => msg('bot.fault.notText', { bot, value: quote(notText) }));
  if (noTypeScript) throw new BotFault((bot) => msg('bot.fault.noTypeScript', { bot, version: process.versions.node }));
}

function notAnAnswer(line: string, example: string): BotFault {
  return new BotFault((bot) => msg('bot.fault.notAnAnswer', { bot, line: quote(line), example }));
}

/** The move in a bot's line, or null where it declines to move. */
export function readAnswer(line: string): string | null {
  const fields = fieldsIn(line) ?? {};
  throwFailure(fields);
  if (fields.move === null || typeof fields.move === 'string') return fields.move;
  throw notAnAnswer(line, '{"move": "..."}');
}

/** The answer to a result is any object that reports no failure. */
export function checkAcknowledgement(line: string): void {
  const fields = fieldsIn(line);
  if (!fields) throw notAnAnswer(line, '{}');
  throwFailure(fields);
}
