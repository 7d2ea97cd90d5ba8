import { range } from '../../../core/arrays.ts';
import { type Board, type Cell, EMPTY, indexOf } from '../../../games/colour-match/rules/board.ts';

/** How far a cube has come to its cell: down, and to the left where a column has closed. */
export interface Fall {
  readonly rows: number;
  readonly columns: number;
}

const AT_REST: Fall = { rows: 0, columns: 0 };

/** For each cell of `after`, the fall of its cube since `removed` went. New cubes come from above the top. */
export function fallsOf(before: Board, after: Board, removed: readonly Cell[]): Fall[] {
  const { width, height } = before;
  const gone = new Set(removed.map((cell) => indexOf(before, cell)));
  const isKept = (index: number): boolean => !gone.has(index) && before.cubes[index] !== EMPTY;
  const isRefilled = !after.cubes.includes(EMPTY);
  const sources = range(width)
    .map((column) => ({ column, rows: range(height).filter((row) => isKept(indexOf(before, { column, row }))) }))
    .filter(({ rows }) => isRefilled || rows.length > 0);
  return range(width).flatMap((column) =>
    range(height).map((row) => {
      const source = sources[column];
      const from = source?.rows[row];
      if (source && from !== undefined) return { rows: from - row, columns: source.column - column };
      return source && isRefilled ? { rows: height - source.rows.length, columns: 0 } : AT_REST;
    }),
  );
}
