import { HueboxError } from '../../../core/errors.ts';
import { msg } from '../../../core/message.ts';
import type { Options } from '../../../core/options.ts';
import { jsonPath, list, mismatch, object, optional, parse, parsedBy, type Schema } from '../../../core/schema.ts';
import { cellAt, columnLetter, EMPTY, formatCell, isColour, LETTERS, parseBoard } from './board.ts';
import { type ColourMatchOptions, MAX_MOVES, SIDE } from './options.ts';

/** A position to begin from, in place of a random board. It has either `next` or `queue`. */
export interface Start {
  /** Rows of letters, top row first. */
  readonly board: readonly string[];
  readonly next?: string;
  /** The colours of the first moves. */
  readonly queue?: string;
}

export function readStart(
  input: unknown,
  resolve: (implied: Options) => ColourMatchOptions,
): { options: ColourMatchOptions; start: Start } {
  const { colours, refill, players } = resolve({});
  const letters = LETTERS.slice(0, colours);
  const schema = object({
    board: list(textOf(letters, 'X.'), SIDE.max),
    next: optional(textOf(letters)),
    queue: optional(textOf(letters)),
  });
  const { board, next, queue } = parse(schema, input, jsonPath('start'));
  const size = readSize(board);
  checkCubes(board, refill);
  if (queue === undefined) {
    if (next?.length === 1) return { options: { ...resolve({}), ...size }, start: { board, next } };
    throw new HueboxError(mismatch('"start.next"', msg('colourMatch.start.oneLetter', { letters }), next));
  }
  if (next !== undefined) throw new HueboxError(msg('colourMatch.start.nextAndQueue'));
  if (queue.length > MAX_MOVES) {
    throw new HueboxError(msg('colourMatch.start.longQueue', { length: queue.length, limit: MAX_MOVES }));
  }
  return { options: { ...resolve(players === 1 ? { moves: queue.length } : {}), ...size }, start: { board, queue } };
}

function readSize(rows: readonly string[]): { width: number; height: number } {
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  if (height < SIDE.min || width < SIDE.min || width > SIDE.max) {
    throw new HueboxError(msg('colourMatch.start.wrongSize', { width, height, ...SIDE }));
  }
  const ragged = rows.findIndex((row) => row.length !== width);
  if (ragged < 0) return { width, height };
  const expected = msg('colourMatch.start.rowWidth', { width });
  throw new HueboxError(mismatch(`"start.board[${ragged}]"`, expected, rows[ragged]));
}

/** A wall must be one that play could leave. */
function checkCubes(rows: readonly string[], refill: boolean): void {
  const board = parseBoard(rows);
  const { cubes, height } = board;
  if (refill && !cubes.every(isColour)) throw new HueboxError(msg('colourMatch.start.needsNoRefill'));
  if (!cubes.some(isColour)) throw new HueboxError(msg('colourMatch.start.noCube'));
  for (const [index, content] of cubes.entries()) {
    const { column, row } = cellAt(board, index);
    if (content === EMPTY) continue;
    if (row > 0 && cubes[index - 1] === EMPTY) {
      throw new HueboxError(msg('colourMatch.start.gapUnder', { cell: formatCell({ column, row }) }));
    }
    if (row === 0 && column > 0 && cubes[index - height] === EMPTY) {
      throw new HueboxError(msg('colourMatch.start.emptyColumn', { column: columnLetter(column - 1) }));
    }
  }
}

/** A string of `letters` and `others`, in either case and with any spaces. */
function textOf(letters: string, others = ''): Schema<string> {
  return parsedBy(msg('colourMatch.start.letters', { letters }), (input) => {
    const text = typeof input === 'string' ? input.replace(/\s/g, '').toUpperCase() : '';
    return new RegExp(`^[${letters}${others}]+$`).test(text) ? text : undefined;
  });
}
