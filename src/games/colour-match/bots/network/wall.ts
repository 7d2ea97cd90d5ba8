// A wall of 8 by 8 as bit masks, on which a search is several times quicker than on a `Board`. A set of cells is two
// 32-bit words, for the left and the right half. Bit `index % 32` stands for the cube with that index.

import type { Rng } from '../../../../core/rng.ts';
import type { Board } from '../../rules/board.ts';

export const WALL_SIDE = 8;
export const WALL_CUBES = 64;

/** The left and the right word of each colour in turn. A cell that is in no colour awaits its refill. */
export type Wall = Int32Array;

export function wallOf(cubes: Board['cubes'], colours: number): Wall {
  const wall = new Int32Array(2 * colours);
  for (const [index, colour] of cubes.entries()) (wall[2 * colour + (index >> 5)] as number) |= 1 << index;
  return wall;
}

export function randomWall(colours: number, rng: Rng): Wall {
  const wall = new Int32Array(2 * colours);
  for (let index = 0; index < WALL_CUBES; index++) {
    (wall[2 * rng.nextInt(colours) + (index >> 5)] as number) |= 1 << index;
  }
  return wall;
}

export function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function countCells(left: number, right: number): number {
  return countBits(left) + countBits(right);
}

export function up(word: number): number {
  return (word & 0x7f7f7f7f) << 1;
}

export function down(word: number): number {
  return (word >>> 1) & 0x7f7f7f7f;
}

/** The left word of a set with the cells that touch it. */
export function spreadLeft(left: number, right: number): number {
  return left | up(left) | down(left) | (left << 8) | (left >>> 8) | (right << 24);
}

export function spreadRight(left: number, right: number): number {
  return right | up(right) | down(right) | (right << 8) | (right >>> 8) | (left >>> 24);
}

const tall = (word: number): number => word | up(word) | down(word);

/** As `spreadLeft`, but corners touch too. */
export function surroundLeft(left: number, right: number): number {
  return tall(left | (left << 8) | (left >>> 8) | (right << 24));
}

export function surroundRight(left: number, right: number): number {
  return tall(right | (right << 8) | (right >>> 8) | (left >>> 24));
}

/** The cells of one half, 0 or 1, that await a refill. */
export function holesIn(wall: Wall, half: number): number {
  let filled = 0;
  for (let word = half; word < wall.length; word += 2) filled |= wall[word] as number;
  return ~filled;
}

/** Removes cubes from one half, and drops those above them. */
export function removeFrom(wall: Wall, half: number, cells: number): void {
  for (let rest = cells; rest !== 0; ) {
    const bit = 31 - Math.clz32(rest);
    rest ^= 1 << bit;
    const above = ((0xfe << (bit & 7)) & 0xff) << (bit & 24);
    const kept = ~(above | (1 << bit));
    for (let word = half; word < wall.length; word += 2) {
      const cubes = wall[word] as number;
      wall[word] = (cubes & kept) | ((cubes & above) >>> 1);
    }
  }
}

export function paintCube(wall: Wall, index: number, colour: number): void {
  for (let word = index >> 5; word < wall.length; word += 2) (wall[word] as number) &= ~(1 << index);
  (wall[2 * colour + (index >> 5)] as number) |= 1 << index;
}

/** A copy in which each hole has the cube that `source` has there, with its colour moved back by `shift`. */
export function refilled(wall: Wall, source: Wall, shift = 0): Wall {
  const copy = wall.slice();
  for (let half = 0; half < 2; half++) {
    const holes = holesIn(wall, half);
    for (let word = half; word < wall.length; word += 2) {
      (copy[word] as number) |= holes & (source[(word + 2 * shift) % wall.length] as number);
    }
  }
  return copy;
}
