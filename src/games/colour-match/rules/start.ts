import { HueboxError } from '../../../core/errors.ts';
import { msg } from '../../../core/message.ts';
import type { Options } from '../../../core/options.ts';
import { jsonPath, list, mismatch, object, parse, parsedBy, type Schema } from '../../../core/schema.ts';
import { LETTERS } from './board.ts';
import { type ColourMatchOptions, SIDE } from './options.ts';

/** A position to begin from, in place of a random board. */
export interface Start {
  /** Rows of colour letters, top row first. */
  readonly board: readonly string[];
  readonly next: string;
}

export function readStart(
  input: unknown,
  resolve: (implied: Options) => ColourMatchOptions,
): { options: ColourMatchOptions; start: Start } {
  const given = resolve({});
  const letters = LETTERS.slice(0, given.colours);
  const schema = object({ board: list(colourLetters(letters), SIDE.max), next: colourLetters(letters) });
  const start = parse(schema, input, jsonPath('start'));
  const { board, next } = start;
  const [width, height] = [board[0]?.length ?? 0, board.length];
  if (height < SIDE.min || width < SIDE.min || width > SIDE.max) {
    throw new HueboxError(msg('colourMatch.start.wrongSize', { width, height, ...SIDE }));
  }
  const ragged = board.findIndex((row) => row.length !== width);
  if (ragged >= 0) {
    const expected = msg('colourMatch.start.rowWidth', { width });
    throw new HueboxError(mismatch(`"start.board[${ragged}]"`, expected, board[ragged]));
  }
  if (next.length !== 1) {
    throw new HueboxError(mismatch('"start.next"', msg('colourMatch.start.oneLetter', { letters }), next));
  }
  return { options: { ...given, width, height }, start };
}

/** A string of `letters`, in either case and with any spaces. */
function colourLetters(letters: string): Schema<string> {
  return parsedBy(msg('colourMatch.start.letters', { letters }), (input) => {
    const text = typeof input === 'string' ? input.replace(/\s/g, '').toUpperCase() : '';
    return new RegExp(`^[${letters}]+$`).test(text) ? text : undefined;
  });
}
