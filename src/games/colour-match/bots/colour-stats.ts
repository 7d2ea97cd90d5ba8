import { type Board, EMPTY, isColour, LETTERS } from '../rules/board.ts';
import { MIN_MATCH } from '../rules/groups.ts';
import { type ColourMatchOptions, SIDE } from '../rules/options.ts';

/** Statistics of one colour on the board. A patch is a connected component of its cubes. */
export interface ColourStats {
  cubes: number;
  patches: number;
  /** The sum of each patch's size squared. */
  patchSquares: number;
  /** The largest group that painting one cube would make. */
  largestGroup: number;
  /** The smallest such group that is still a match; 0 where there is none. */
  smallestMatch: number;
  /** Pairs of its cubes that touch diagonally, and pairs in one column with one other cube between them. */
  diagonals: number;
  gaps: number;
}

/** The colour of a refill that is not yet known. It matches nothing. */
export const UNKNOWN_CUBE = EMPTY + 1;

const MAX_CUBES = SIDE.max ** 2;
// Union-find arrays and scratch lists, reused because a search evaluates thousands of boards for one move.
const patchOf = new Int16Array(MAX_CUBES);
const patchSize = new Int16Array(MAX_CUBES);
const adjacent = new Int16Array(4);
const runCubes = new Int16Array(LETTERS.length);

function rootOf(index: number): number {
  let root = index;
  while (patchOf[root] !== root) root = patchOf[root] as number;
  return root;
}

function union(first: number, second: number): void {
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
      if (index > bottom && cubes[index - 1] === cubes[index]) union(index - 1, index);
      if (bottom > 0 && cubes[index - height] === cubes[index]) union(index - height, index);
    }
  }
  for (let index = 0; index < cubes.length; index++) patchOf[index] = rootOf(index);
}

/** Lists in `adjacent` the patches that touch a cube, each once and without its own. Returns how many. */
function findAdjacent({ height, cubes }: Board, index: number, row: number): number {
  const own = patchOf[index] as number;
  const below = row > 0 ? (patchOf[index - 1] as number) : own;
  const above = row < height - 1 ? (patchOf[index + 1] as number) : own;
  const left = index >= height ? (patchOf[index - height] as number) : own;
  const right = index + height < cubes.length ? (patchOf[index + height] as number) : own;
  let count = 0;
  if (below !== own) adjacent[count++] = below;
  if (above !== own && above !== below) adjacent[count++] = above;
  if (left !== own && left !== below && left !== above) adjacent[count++] = left;
  if (right !== own && right !== below && right !== above && right !== left) adjacent[count++] = right;
  return count;
}

function notePaint(stats: ColourStats, size: number): void {
  if (size > stats.largestGroup) stats.largestGroup = size;
  if (size >= MIN_MATCH && (size < stats.smallestMatch || stats.smallestMatch === 0)) stats.smallestMatch = size;
}

function notePaintsAt(board: Board, byColour: ColourStats[], index: number, row: number): void {
  const { cubes } = board;
  const count = findAdjacent(board, index, row);
  for (let side = 0; side < count; side++) {
    const colour = cubes[adjacent[side] as number] as number;
    if (!isColour(colour)) continue;
    let size = 1;
    for (let other = 0; other < count; other++) {
      const patch = adjacent[other] as number;
      if (cubes[patch] === colour) size += patchSize[patch] as number;
    }
    notePaint(byColour[colour] as ColourStats, size);
  }
}

/** Adds to `runCubes` the run of one colour that starts a `step` from a cube, up to `limit` cubes of it. */
function addRun(cubes: readonly number[], index: number, step: number, limit: number): void {
  const colour = limit > 0 ? (cubes[index + step] as number) : EMPTY;
  if (!isColour(colour)) return;
  let length = 1;
  while (length < limit && cubes[index + (length + 1) * step] === colour) length++;
  (runCubes[colour] as number) += length;
}

function noteRunsAt(
  { width, height, cubes }: Board,
  byColour: ColourStats[],
  index: number,
  row: number,
  reach: number,
): void {
  const column = (index - row) / height;
  addRun(cubes, index, -1, Math.min(reach, row));
  addRun(cubes, index, 1, Math.min(reach, height - 1 - row));
  addRun(cubes, index, -height, Math.min(reach, column));
  addRun(cubes, index, height, Math.min(reach, width - 1 - column));
  for (let colour = 0; colour < byColour.length; colour++) {
    if (runCubes[colour] === 0) continue;
    notePaint(byColour[colour] as ColourStats, 1 + (runCubes[colour] as number));
    runCubes[colour] = 0;
  }
}

function noteCube({ height, cubes }: Board, stats: ColourStats, index: number, row: number, isFlood: boolean): void {
  const colour = cubes[index];
  stats.cubes++;
  if (row > 1 && cubes[index - 2] === colour && cubes[index - 1] !== colour) stats.gaps++;
  if (index >= height && row > 0 && cubes[index - height - 1] === colour) stats.diagonals++;
  if (index >= height && row < height - 1 && cubes[index - height + 1] === colour) stats.diagonals++;
  if (patchOf[index] !== index) return;
  const size = patchSize[index] as number;
  stats.patches++;
  stats.patchSquares += size * size;
  if (isFlood) notePaint(stats, size);
}

export function colourStats(board: Board, { colours, connect }: ColourMatchOptions): ColourStats[] {
  const { height, cubes } = board;
  const isFlood = connect === 'flood';
  const byColour: ColourStats[] = [];
  for (let colour = 0; colour < colours; colour++) {
    byColour.push({ cubes: 0, patches: 0, patchSquares: 0, largestGroup: 0, smallestMatch: 0, diagonals: 0, gaps: 0 });
  }
  findPatches(board);
  for (let bottom = 0; bottom < cubes.length; bottom += height) {
    for (let row = 0; row < height; row++) {
      const index = bottom + row;
      const colour = cubes[index] as number;
      if (isColour(colour)) noteCube(board, byColour[colour] as ColourStats, index, row, isFlood);
      if (!isColour(colour) && colour !== UNKNOWN_CUBE) continue;
      if (isFlood) notePaintsAt(board, byColour, index, row);
      else noteRunsAt(board, byColour, index, row, connect === 'lines' ? SIDE.max : 1);
    }
  }
  return byColour;
}
