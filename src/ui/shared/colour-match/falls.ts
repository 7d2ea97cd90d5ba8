import { at, range } from '../../../core/arrays.ts';
import { type Board, type Cell, indexOf } from '../../../games/colour-match/rules/board.ts';

/** For each cube of a board, how many rows it has fallen since `cleared` went. New cubes come from above the top. */
export function fallsOf(board: Board, cleared: readonly Cell[]): number[] {
  const gone = new Set(cleared.map((cell) => indexOf(board, cell)));
  return range(board.width).flatMap((column) => {
    const rows = range(board.height);
    const kept = rows.filter((row) => !gone.has(indexOf(board, { column, row })));
    return rows.map((row) => (row < kept.length ? at(kept, row) - row : board.height - kept.length));
  });
}
