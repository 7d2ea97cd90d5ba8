import { HueboxError } from '../engine/errors.ts';
import { mismatch, readList, readOnlyFields } from '../engine/fields.ts';
import type { Options } from '../engine/options.ts';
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
  const fields = readOnlyFields('"start"', input, ['board', 'next']);
  const given = resolve({});
  const letters = LETTERS.slice(0, given.colours);
  const board = readList('"start.board"', fields.board, SIDE.max).map((row, index) =>
    readLetters(`"start.board[${index}]"`, row, letters),
  );
  const width = board[0]?.length ?? 0;
  if (board.length < SIDE.min || width < SIDE.min || width > SIDE.max) {
    throw new HueboxError(
      `"start.board" is ${width} by ${board.length}; each side must be from ${SIDE.min} to ${SIDE.max}.`,
    );
  }
  const ragged = board.findIndex((row) => row.length !== width);
  if (ragged >= 0) throw mismatch(`"start.board[${ragged}]"`, `${width} cubes wide, like the first row`, board[ragged]);
  const next = readLetters('"start.next"', fields.next, letters);
  if (next.length !== 1) throw mismatch('"start.next"', `one of the letters ${letters}`, fields.next);
  return { options: { ...given, width, height: board.length }, start: { board, next } };
}

function readLetters(place: string, input: unknown, letters: string): string {
  const text = typeof input === 'string' ? input.replace(/\s/g, '').toUpperCase() : '';
  if (!new RegExp(`^[${letters}]+$`).test(text)) throw mismatch(place, `written in the letters ${letters}`, input);
  return text;
}
