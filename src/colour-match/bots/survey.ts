import type { Board } from '../board.ts';
import { SMALLEST_MATCH } from '../groups.ts';
import { SIDE } from '../options.ts';

/** How one colour lies on the board. A patch is a set of its cubes that touch side to side. */
export interface Spread {
  cubes: number;
  patches: number;
  /** The sum of each patch's size squared. */
  clumping: number;
  /** The largest patch that painting one cube would make. */
  reach: number;
  /** The smallest such patch that is still a match; 0 where there is none. */
  leastMatch: number;
  /** Pairs of its cubes that touch at a corner, and pairs in one column with one other cube between them. */
  corners: number;
  gaps: number;
}

/** A cube that has yet to fall, and so matches nothing. */
export const UNSEEN = 7;

const MOST_CUBES = SIDE.max ** 2;
// Reused, since a search surveys thousands of boards for one move.
const patchOf = new Int16Array(MOST_CUBES);
const patchSize = new Int16Array(MOST_CUBES);
const around = new Int16Array(4);

function rootOf(index: number): number {
  let root = index;
  while (patchOf[root] !== root) root = patchOf[root] as number;
  return root;
}

function join(first: number, second: number): void {
  const kept = rootOf(first);
  const merged = rootOf(second);
  if (kept === merged) return;
  patchOf[merged] = kept;
  (patchSize[kept] as number) += patchSize[merged] as number;
}

function findPatches({ height, cubes }: Board): void {
  for (let bottom = 0; bottom < cubes.length; bottom += height) {
    for (let index = bottom; index < bottom + height; index++) {
      patchOf[index] = index;
      patchSize[index] = 1;
      if (index > bottom && cubes[index - 1] === cubes[index]) join(index - 1, index);
      if (bottom > 0 && cubes[index - height] === cubes[index]) join(index - height, index);
    }
  }
  for (let index = 0; index < cubes.length; index++) patchOf[index] = rootOf(index);
}

/** Lists in `around` the patches that touch a cube, each once and without its own. Returns how many. */
function findAround({ height, cubes }: Board, index: number, row: number): number {
  const own = patchOf[index] as number;
  const below = row > 0 ? (patchOf[index - 1] as number) : own;
  const above = row < height - 1 ? (patchOf[index + 1] as number) : own;
  const left = index >= height ? (patchOf[index - height] as number) : own;
  const right = index + height < cubes.length ? (patchOf[index + height] as number) : own;
  let count = 0;
  if (below !== own) around[count++] = below;
  if (above !== own && above !== below) around[count++] = above;
  if (left !== own && left !== below && left !== above) around[count++] = left;
  if (right !== own && right !== below && right !== above && right !== left) around[count++] = right;
  return count;
}

function notePaint(spread: Spread, size: number): void {
  if (size > spread.reach) spread.reach = size;
  if (size >= SMALLEST_MATCH && (size < spread.leastMatch || spread.leastMatch === 0)) spread.leastMatch = size;
}

function notePaintsAt(board: Board, spreads: Spread[], index: number, row: number): void {
  const { cubes } = board;
  const count = findAround(board, index, row);
  for (let side = 0; side < count; side++) {
    const colour = cubes[around[side] as number] as number;
    if (colour === UNSEEN) continue;
    let size = 1;
    for (let other = 0; other < count; other++) {
      const patch = around[other] as number;
      if (cubes[patch] === colour) size += patchSize[patch] as number;
    }
    notePaint(spreads[colour] as Spread, size);
  }
}

function noteCube({ height, cubes }: Board, spread: Spread, index: number, row: number): void {
  const colour = cubes[index];
  spread.cubes++;
  if (row > 1 && cubes[index - 2] === colour && cubes[index - 1] !== colour) spread.gaps++;
  if (index >= height && row > 0 && cubes[index - height - 1] === colour) spread.corners++;
  if (index >= height && row < height - 1 && cubes[index - height + 1] === colour) spread.corners++;
  if (patchOf[index] !== index) return;
  const size = patchSize[index] as number;
  spread.patches++;
  spread.clumping += size * size;
  notePaint(spread, size);
}

/** The spread of each colour. */
export function survey(board: Board, colours: number): Spread[] {
  const { height, cubes } = board;
  const spreads: Spread[] = [];
  for (let colour = 0; colour < colours; colour++) {
    spreads.push({ cubes: 0, patches: 0, clumping: 0, reach: 0, leastMatch: 0, corners: 0, gaps: 0 });
  }
  findPatches(board);
  for (let bottom = 0; bottom < cubes.length; bottom += height) {
    for (let row = 0; row < height; row++) {
      const index = bottom + row;
      const colour = cubes[index] as number;
      if (colour !== UNSEEN) noteCube(board, spreads[colour] as Spread, index, row);
      notePaintsAt(board, spreads, index, row);
    }
  }
  return spreads;
}
