// The network's inputs. Colours are ranked by how near they are to a large group, so their names do not matter.

import { range } from '../../../../core/arrays.ts';
import type { ColourMatchOptions } from '../../rules/options.ts';
import type { SeatState } from '../../rules/state.ts';
import { timeBasis } from '../evaluation.ts';
import { Patches } from './patches.ts';
import {
  countBits,
  countCells,
  down,
  holesIn,
  spreadLeft,
  spreadRight,
  surroundLeft,
  surroundRight,
  up,
  type Wall,
} from './wall.ts';

/** One player's game. Just after a move its wall has holes. */
export interface Puzzle extends Omit<SeatState, 'score'> {
  readonly options: ColourMatchOptions;
  readonly wall: Wall;
}

export const COLOURS = { min: 4, usual: 5, max: 6 } as const;

/** Where each part of the inputs starts: the game's, the first two colours', sums over all but the first, and the rest. */
const FIRST = 13;
const COLOUR_INPUTS = 21;
const SECOND = FIRST + COLOUR_INPUTS;
const OTHERS = SECOND + COLOUR_INPUTS;
const REST = OTHERS + 18;
export const INPUTS = REST + 7;

const byColour = range(COLOURS.max).map(() => new Patches());
const cubeCounts = new Int32Array(COLOURS.max);
let holesLeft = 0;
let holesRight = 0;

/** The pairs of a cell of the first set and a cell of the second in the next column to the right. */
function countBeside(left: number, right: number, otherLeft: number, otherRight: number): number {
  return countCells((left << 8) & otherLeft, ((right << 8) | (left >>> 24)) & otherRight);
}

function countDiagonals(left: number, right: number): number {
  return countBeside(up(left), up(right), left, right) + countBeside(down(left), down(right), left, right);
}

/** The pairs of cells in one column with one other cell between them. */
function countGaps(left: number, right: number): number {
  return countCells(up(up(left) & ~left) & left, up(up(right) & ~right) & right);
}

/** The cells of the second set that are in the first or touch it. */
function countTouching(left: number, right: number, otherLeft: number, otherRight: number): number {
  return countCells(spreadLeft(left, right) & otherLeft, spreadRight(left, right) & otherRight);
}

/** How the cubes share the columns, which no fall changes. */
function describeColumns(inputs: Float64Array, from: number, left: number, right: number): void {
  let squares = 0;
  let shared = 0;
  let before = 0;
  for (let shift = 0; shift < 64; shift += 8) {
    const cubes = countBits(((shift < 32 ? left : right) >>> shift) & 0xff);
    squares += cubes * cubes;
    shared += Math.min(cubes, before);
    before = cubes;
  }
  inputs[from] = squares / 64;
  inputs[from + 1] = shared / 8;
}

function describeColour(inputs: Float64Array, from: number, wall: Wall, colour: number): void {
  const patches = byColour[colour] as Patches;
  const { group, groupLeft, groupRight } = patches;
  const left = wall[2 * colour] as number;
  const right = wall[2 * colour + 1] as number;
  const cubes = cubeCounts[colour] as number;
  const nearLeft = spreadLeft(groupLeft, groupRight);
  const nearRight = spreadRight(groupLeft, groupRight);
  // Matches that leave the group standing, so that it can grow.
  const spare = countCells(patches.matchLeft & ~nearLeft, patches.matchRight & ~nearRight);
  inputs[from] = cubes / 8;
  inputs[from + 1] = (cubes * cubes) / 256;
  inputs[from + 2] = group / 8;
  inputs[from + 3] = (group * group) / 256;
  inputs[from + 4] = patches.largest / 8;
  inputs[from + 5] = patches.secondLargest / 4;
  inputs[from + 6] = patches.count / 4;
  inputs[from + 7] = patches.singles / 4;
  inputs[from + 8] = spare > 0 ? 1 : 0;
  inputs[from + 9] = spare / 8;
  // Cubes one step from the group, and holes beside the group and beside the rest.
  inputs[from + 10] =
    countCells(
      spreadLeft(nearLeft, nearRight) & left & ~groupLeft,
      spreadRight(nearLeft, nearRight) & right & ~groupRight,
    ) / 4;
  inputs[from + 11] = countCells(nearLeft & holesLeft, nearRight & holesRight) / 4;
  inputs[from + 12] =
    countCells(spreadLeft(left, right) & ~nearLeft & holesLeft, spreadRight(left, right) & ~nearRight & holesRight) / 4;
  // Pairs of cubes: stacked, side by side, diagonal, and stacked with a gap.
  inputs[from + 13] = countCells(up(left) & left, up(right) & right) / 8;
  inputs[from + 14] = countBeside(left, right, left, right) / 8;
  inputs[from + 15] = countDiagonals(left, right) / 8;
  inputs[from + 16] = countGaps(left, right) / 4;
  // Low cubes seldom move, and high ones get new neighbours.
  inputs[from + 17] = countBits((left & 0x07070707) | ((right & 0x07070707) << 4)) / 4;
  inputs[from + 18] = countCells(left & ~groupLeft & 0xe0e0e0e0, right & ~groupRight & 0xe0e0e0e0) / 4;
  describeColumns(inputs, from + 19, left, right);
}

/** The cells that are below one of these in its column. */
function below(word: number): number {
  const one = down(word);
  const two = one | down(one);
  const four = two | ((two >>> 2) & 0x3f3f3f3f);
  return four | ((four >>> 4) & 0x0f0f0f0f);
}

function describeOthers(inputs: Float64Array, { wall, options }: Puzzle, first: number): void {
  const firstLeft = wall[2 * first] as number;
  const firstRight = wall[2 * first + 1] as number;
  const underLeft = below(firstLeft);
  const underRight = below(firstRight);
  for (let input = OTHERS; input < REST; input++) inputs[input] = 0;
  for (let colour = 0; colour < options.colours; colour++) {
    if (colour === first) continue;
    const patches = byColour[colour] as Patches;
    const { group, count, squares, matchLeft, matchRight, groupLeft, groupRight } = patches;
    const left = wall[2 * colour] as number;
    const right = wall[2 * colour + 1] as number;
    const cubes = cubeCounts[colour] as number;
    const matches = countCells(matchLeft & ~holesLeft, matchRight & ~holesRight);
    (inputs[OTHERS] as number) += (cubes * cubes) / 256;
    (inputs[OTHERS + 1] as number) += group / 8;
    (inputs[OTHERS + 2] as number) += (group * group) / 128;
    (inputs[OTHERS + 3] as number) += count / 8;
    (inputs[OTHERS + 4] as number) += squares / 128;
    if (options.deal === 'random') (inputs[OTHERS + 5] as number) += 1 / (1 + matches);
    // The cubes whose removal would make the first colour fall.
    (inputs[OTHERS + 6] as number) += countCells(groupLeft & underLeft, groupRight & underRight) / 8;
    (inputs[OTHERS + 7] as number) +=
      countCells(matchLeft & underLeft & ~firstLeft, matchRight & underRight & ~firstRight) / 16;
    (inputs[OTHERS + 8] as number) += countTouching(groupLeft, groupRight, holesLeft, holesRight) / 8;
    (inputs[OTHERS + 9] as number) += patches.singles / 8;
    (inputs[OTHERS + 10] as number) += patches.largest / 8;
    (inputs[OTHERS + 11] as number) += patches.secondLargest / 8;
    (inputs[OTHERS + 12] as number) += countDiagonals(left, right) / 16;
    (inputs[OTHERS + 13] as number) += countGaps(left, right) / 8;
    (inputs[OTHERS + 14] as number) += countCells(up(left) & left, up(right) & right) / 8;
    // The matches that paint no cube of the first colour.
    (inputs[OTHERS + 15] as number) +=
      1 / (1 + countCells(matchLeft & ~holesLeft & ~firstLeft, matchRight & ~holesRight & ~firstRight));
    (inputs[OTHERS + 16] as number) += countTouching(firstLeft, firstRight, groupLeft, groupRight) / 8;
    (inputs[OTHERS + 17] as number) += countTouching(left, right, holesLeft, holesRight) / 16;
  }
}

/** How many cubes a colour's group would have if holes joined it up, or if corners did. */
function countReached(
  { groupLeft, groupRight }: Patches,
  wall: Wall,
  colour: number,
  through: 'holes' | 'corners',
): number {
  const ownLeft = wall[2 * colour] as number;
  const ownRight = wall[2 * colour + 1] as number;
  let left = groupLeft;
  let right = groupRight;
  for (;;) {
    const nextLeft =
      through === 'holes' ? spreadLeft(left, right) & (ownLeft | holesLeft) : surroundLeft(left, right) & ownLeft;
    const nextRight =
      through === 'holes' ? spreadRight(left, right) & (ownRight | holesRight) : surroundRight(left, right) & ownRight;
    if (nextLeft === left && nextRight === right) return countCells(left & ownLeft, right & ownRight);
    left = nextLeft;
    right = nextRight;
  }
}

/** The shape of the holes, and more about the first colour's room to grow. */
function describeRest(inputs: Float64Array, wall: Wall, first: number): void {
  const patches = byColour[first] as Patches;
  const { groupLeft, groupRight, matchLeft, matchRight } = patches;
  const left = wall[2 * first] as number;
  const right = wall[2 * first + 1] as number;
  const nearLeft = spreadLeft(groupLeft, groupRight);
  const nearRight = spreadRight(groupLeft, groupRight);
  inputs[REST] = countBeside(holesLeft, holesRight, holesLeft, holesRight) / 4;
  inputs[REST + 1] = countCells(below(left) & ~left, below(right) & ~right) / 8;
  inputs[REST + 2] = countReached(patches, wall, first, 'holes') / 8;
  inputs[REST + 3] = countReached(patches, wall, first, 'corners') / 8;
  // Cubes in the outer columns, the group's border, and whether a spare match is certain.
  inputs[REST + 4] = countCells(left & 0xff, right >>> 24) / 4;
  inputs[REST + 5] = countCells(nearLeft & ~groupLeft, nearRight & ~groupRight) / 8;
  inputs[REST + 6] = ((matchLeft & ~nearLeft & ~holesLeft) | (matchRight & ~nearRight & ~holesRight)) === 0 ? 0 : 1;
}

/** Writes the inputs, each scaled to about 1. */
export function describePuzzle(inputs: Float64Array, puzzle: Puzzle): void {
  const { options, wall, lives, movesLeft, power } = puzzle;
  holesLeft = holesIn(wall, 0);
  holesRight = holesIn(wall, 1);
  let first = 0;
  let second = 0;
  let firstRank = -1;
  let secondRank = -1;
  let most = 0;
  for (let colour = 0; colour < options.colours; colour++) {
    const patches = byColour[colour] as Patches;
    patches.find(wall[2 * colour] as number, wall[2 * colour + 1] as number);
    const cubes = countCells(wall[2 * colour] as number, wall[2 * colour + 1] as number);
    cubeCounts[colour] = cubes;
    most = Math.max(most, cubes);
    const rank = 3 * cubes + 2 * patches.group;
    if (rank > firstRank) {
      second = first;
      secondRank = firstRank;
      first = colour;
      firstRank = rank;
    } else if (rank > secondRank) {
      second = colour;
      secondRank = rank;
    }
  }
  const time = timeBasis(movesLeft);
  const holes = countCells(holesLeft, holesRight);
  inputs[0] = 1;
  inputs[1] = time[1];
  inputs[2] = time[2];
  inputs[3] = time[3];
  inputs[4] = options.colours < COLOURS.usual ? time[3] : 0;
  inputs[5] = options.colours > COLOURS.usual ? time[3] : 0;
  inputs[6] = power ? 1 : 0;
  inputs[7] = lives > 1 ? 1 : 0;
  inputs[8] = lives > 2 ? 1 : 0;
  inputs[9] = options.colours - COLOURS.usual;
  inputs[10] = power ? most / 8 : 0;
  inputs[11] = holes / 8;
  inputs[12] = (holes * holes) / 256;
  describeColour(inputs, FIRST, wall, first);
  describeColour(inputs, SECOND, wall, second);
  describeOthers(inputs, puzzle, first);
  describeRest(inputs, wall, first);
}
