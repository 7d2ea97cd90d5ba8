import { at, numberAt, range } from '../../../core/arrays.ts';

/** A colour is an index into these letters. */
export const LETTERS = 'RSYBPGW';

/** What a cell can hold besides a coloured cube. Both occur only without refills. */
export const STONE = 7;
export const EMPTY = 8;
const SYMBOLS = `${LETTERS}X.`;

export interface Board {
  readonly width: number;
  readonly height: number;
  /** What each cell holds: column by column from the left, each from the bottom up. */
  readonly cubes: number[];
}

/** Counted from 0 at the bottom left. */
export interface Cell {
  readonly column: number;
  readonly row: number;
}

export function isColour(content: number): boolean {
  return content < STONE;
}

export function indexOf({ height }: Board, { column, row }: Cell): number {
  return column * height + row;
}

export function cellAt({ height }: Board, index: number): Cell {
  return { column: Math.floor(index / height), row: index % height };
}

export function columnLetter(column: number): string {
  return String.fromCharCode(97 + column);
}

/** "c4". */
export function formatCell({ column, row }: Cell): string {
  return `${columnLetter(column)}${row + 1}`;
}

export function parseColours(letters: string): number[] {
  return [...letters].map((letter) => LETTERS.indexOf(letter));
}

export function formatColours(colours: readonly number[]): string {
  return colours.map((colour) => LETTERS.charAt(colour)).join('');
}

/** From rows of letters, top row first. */
export function parseBoard(rows: readonly string[]): Board {
  const width = at(rows, 0).length;
  const bottomUp = rows.toReversed();
  const cubes = range(width).flatMap((column) => bottomUp.map((row) => SYMBOLS.indexOf(row.charAt(column))));
  return { width, height: rows.length, cubes };
}

export function formatBoard({ width, height, cubes }: Board): string[] {
  const rows: string[] = [];
  for (let row = height - 1; row >= 0; row--) {
    let letters = '';
    for (let column = 0; column < width; column++) letters += SYMBOLS.charAt(numberAt(cubes, column * height + row));
    rows.push(letters);
  }
  return rows;
}

export function cloneBoard({ width, height, cubes }: Board): Board {
  return { width, height, cubes: cubes.slice() };
}

/**
 * Removes cubes and drops those above them. Each column is then filled from `newCube`, lowest first. Without it,
 * columns move left to close any that is empty.
 */
export function removeCubes(board: Board, removed: readonly number[], newCube?: (column: number) => number): void {
  const { width, height, cubes } = board;
  for (const index of removed) cubes[index] = EMPTY;
  let target = 0;
  for (let column = 0; column < width; column++) {
    const bottom = target;
    for (let index = column * height; index < (column + 1) * height; index++) {
      if (cubes[index] !== EMPTY) cubes[target++] = numberAt(cubes, index);
    }
    if (newCube) while (target < bottom + height) cubes[target++] = newCube(column);
    else if (target > bottom) while (target < bottom + height) cubes[target++] = EMPTY;
  }
  while (target < cubes.length) cubes[target++] = EMPTY;
}
