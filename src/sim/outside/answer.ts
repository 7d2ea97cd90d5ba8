import { HueboxError } from '../../engine/errors.ts';
import { isFields } from '../../engine/fields.ts';
import { LIMITS } from '../../engine/limits.ts';
import { grouped, printable, quote } from '../../engine/text.ts';

const NEWLINE = 10;
const LONGEST_ERROR = 300;

/** Cuts a bot's output into lines, and never holds more than one line's limit. */
export class LineReader {
  #partial: Buffer = Buffer.alloc(0);

  /** The lines that a chunk completes. Blank ones are passed over. */
  read(chunk: Buffer): string[] {
    const bytes = Buffer.concat([this.#partial, chunk]);
    const lines: string[] = [];
    for (let start = 0; ; ) {
      const end = bytes.indexOf(NEWLINE, start);
      if ((end < 0 ? bytes.length : end) - start > LIMITS.botLineBytes) {
        throw new HueboxError(`wrote a line longer than the limit of ${grouped(LIMITS.botLineBytes)} bytes`);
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

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** The move in a bot's line; null lets a chance go. A refusal says what the bot did, to follow its name. */
export function readAnswer(line: string): string | null {
  const answer = parsed(line);
  const { move, error } = isFields(answer) ? answer : { move: undefined, error: undefined };
  if (typeof error === 'string') throw new HueboxError(`failed (${printable(error.slice(0, LONGEST_ERROR))})`);
  if (move === null || typeof move === 'string') return move;
  throw new HueboxError(`wrote ${quote(line)} in place of a line like {"move": "..."}`);
}
