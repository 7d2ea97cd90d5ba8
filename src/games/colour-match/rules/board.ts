import { at, numberAt, range } from '../../../core/arrays.ts';

/** A colour is an index into these letters. */
export const LETTERS = 'RSYBPGW';

export interface Board {
  readonly width: number;
  readonly height: number;
  /** The colour of each cube: column by column from the left, each from the bottom up. */
  readonly cubes: number[];
}

/** Counted from 0 at the bottom left. */
export interface Cell {
  readonly column: number;
  readonly row: number;
}

export function indexOf({ height }: Board, { column, row }: Cell): number {
  return column * height + row;
}

export function cellAt({ height }: Board, index: number): Cell {
  return { column: Math.floor(index / height), row: index % height };
}

/** "c4". */
export function formatCell({ column, row }: Cell): string {
  return `${String.fromCharCode(97 + column)}${row + 1}`;
}

/** From rows of colour letters, top row first. */
export function parseBoard(rows: readonly string[]): Board {
  const width = at(rows, 0).length;
  const bottomUp = rows.toReversed();
  const cubes = range(width).flatMap((column) => bottomUp.map((row) => LETTERS.indexOf(row.charAt(column))));
  return { width, height: rows.length, cubes };
}

export function formatBoard({ width, height, cubes }: Board): string[] {
  const rows: string[] = [];
  for (let row = height - 1; row >= 0; row--) {
    let letters = '';
    for (let column = 0; column < width; column++) letters += LETTERS.charAt(numberAt(cubes, column * height + row));
    rows.push(letters);
  }
  return rows;
}

const GAP = -1;

/** Removes cubes, drops those above them, and refills each column from `newCube`. */
export function removeCubes({ height, cubes }: Board, removed: readonly number[], newCube: () => number): void {
  for (const index of removed) cubes[index] = GAP;
  for (let bottom = 0; bottom < cubes.length; bottom += height) {
    const top = bottom + height;
    let target = bottom;
    for (let index = bottom; index < top; index++) {
      if (cubes[index] !== GAP) cubes[target++] = numberAt(cubes, index);
    }
    while (target < top) cubes[target++] = newCube();
  }
}
