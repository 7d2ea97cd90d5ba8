import { numberAt } from '../../../core/arrays.ts';
import { type Board, isColour, STONE } from './board.ts';
import { type ColourMatchOptions, SIDE } from './options.ts';

export type Connect = ColourMatchOptions['connect'];

export const MIN_MATCH = 3;
const SIDES = 4;
const EDGE = -1;

/** The cube below, above, to the left or to the right. Edges do not wrap. */
function neighbour({ height, cubes }: Board, index: number, side: number): number {
  if (side === 0) return index % height === 0 ? EDGE : index - 1;
  if (side === 1) return (index + 1) % height === 0 ? EDGE : index + 1;
  if (side === 2) return index < height ? EDGE : index - height;
  return index + height < cubes.length ? index + height : EDGE;
}

/** The cubes that would be connected to `origin` if it were painted `colour`. `origin` comes first. */
export function groupAt(board: Board, origin: number, colour: number, connect: Connect): number[] {
  if (connect === 'flood') return flood(board, origin, colour);
  return runs(board, origin, colour, connect === 'lines' ? board.cubes.length : 1);
}

/** Marks the cubes of the group that `flood` is finding. All 0 between calls. */
const isInGroup = new Uint8Array(SIDE.max ** 2);

function flood(board: Board, origin: number, colour: number): number[] {
  const group = [origin];
  isInGroup[origin] = 1;
  for (let reached = 0; reached < group.length; reached++) {
    for (let side = 0; side < SIDES; side++) {
      const next = neighbour(board, numberAt(group, reached), side);
      if (next === EDGE || board.cubes[next] !== colour || isInGroup[next] === 1) continue;
      isInGroup[next] = 1;
      group.push(next);
    }
  }
  for (const index of group) isInGroup[index] = 0;
  return group;
}

function runs(board: Board, origin: number, colour: number, reach: number): number[] {
  const group = [origin];
  for (let side = 0; side < SIDES; side++) {
    let next = neighbour(board, origin, side);
    for (let step = 0; step < reach && next !== EDGE && board.cubes[next] === colour; step++) {
      group.push(next);
      next = neighbour(board, next, side);
    }
  }
  return group;
}

export function cubesOfColour({ cubes }: Board, colour: number): number[] {
  const found: number[] = [];
  for (let index = 0; index < cubes.length; index++) if (cubes[index] === colour) found.push(index);
  return found;
}

/** The stones that go with these cubes: those at one of their four sides. */
export function stonesBeside(board: Board, group: readonly number[]): number[] {
  const stones: number[] = [];
  for (const index of group) {
    for (let side = 0; side < SIDES; side++) {
      const next = neighbour(board, index, side);
      if (next !== EDGE && board.cubes[next] === STONE && !stones.includes(next)) stones.push(next);
    }
  }
  return stones;
}

export function canMatch(board: Board, colour: number, connect: Connect): boolean {
  return board.cubes.some(
    (content, index) => isColour(content) && groupAt(board, index, colour, connect).length >= MIN_MATCH,
  );
}
