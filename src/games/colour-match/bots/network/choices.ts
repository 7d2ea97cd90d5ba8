import type { Move } from '../../rules/moves.ts';
import { groupPoints, POWER_POINTS_PER_CUBE } from '../../rules/rules.ts';
import type { Puzzle } from './features.ts';
import type { Network } from './network.ts';
import { Patches } from './patches.ts';
import {
  countCells,
  paintCube,
  removeFrom,
  spreadLeft,
  spreadRight,
  surroundLeft,
  surroundRight,
  type Wall,
} from './wall.ts';

export interface Choice {
  readonly kind: Move['kind'];
  /** Of the cube. */
  readonly index: number;
  readonly points: number;
  /** Before the refill. */
  readonly after: Puzzle;
  /** `points` plus the evaluation of `after`. */
  readonly value: number;
}

/** A smaller group is not worth a life to keep. */
const MIN_KEPT_GROUP = 8;
/** Fewer are not worth the Power Cube. */
const MIN_POWER_CUBES = 9;

const patches = new Patches();
const lowestBit = (word: number): number => 31 - Math.clz32(word & -word);

/** `patches` must be those of `next`. */
function paint(network: Network, puzzle: Puzzle, next: number, index: number): Choice {
  const { options, lives, movesLeft, power } = puzzle;
  const left = patches.around(index, 0) | (index < 32 ? 1 << index : 0);
  const right = patches.around(index, 1) | (index < 32 ? 0 : 1 << index);
  const points = groupPoints(countCells(left, right));
  const wall = puzzle.wall.slice();
  if (points === 0) paintCube(wall, index, next);
  else {
    removeFrom(wall, 0, left);
    removeFrom(wall, 1, right);
  }
  const after = { options, wall, lives: points > 0 ? lives : lives - 1, movesLeft: movesLeft - 1, power };
  return { kind: 'paint', index, points, after, value: points + network.evaluate(after) };
}

function usePower(network: Network, puzzle: Puzzle, colour: number): Choice {
  const { options, lives, movesLeft } = puzzle;
  const wall = puzzle.wall.slice();
  const left = wall[2 * colour] as number;
  const right = wall[2 * colour + 1] as number;
  removeFrom(wall, 0, left);
  removeFrom(wall, 1, right);
  const points = POWER_POINTS_PER_CUBE * countCells(left, right);
  const index = left === 0 ? 32 + lowestBit(right) : lowestBit(left);
  const after = { options, wall, lives, movesLeft: movesLeft - 1, power: false };
  return { kind: 'power', index, points, after, value: points + network.evaluate(after) };
}

/** Any legal move. */
export function choiceAt(network: Network, puzzle: Puzzle, next: number, kind: Move['kind'], index: number): Choice {
  const { wall } = puzzle;
  if (kind === 'power') {
    const word = wall.findIndex((cubes, word) => (word & 1) === index >> 5 && (cubes & (1 << index)) !== 0);
    return usePower(network, puzzle, word >> 1);
  }
  patches.find(wall[2 * next] as number, wall[2 * next + 1] as number);
  return paint(network, puzzle, next, index);
}

export function hasMatch(wall: Wall, colour: number): boolean {
  patches.find(wall[2 * colour] as number, wall[2 * colour + 1] as number);
  return (patches.matchLeft | patches.matchRight | patches.wholeLeft) !== 0;
}

/** The cells to paint: every match, one cube of each patch that is a match already, and any misses worth a look. */
function cellsToPaint(puzzle: Puzzle, next: number): [left: number, right: number] {
  const isMatched = hasMatch(puzzle.wall, next);
  const { group, groupLeft, groupRight, matchLeft, matchRight, wholeLeft, wholeRight } = patches;
  let left = matchLeft;
  let right = matchRight;
  for (let restLeft = wholeLeft, restRight = wholeRight; (restLeft | restRight) !== 0; ) {
    const index = restLeft === 0 ? 32 + lowestBit(restRight) : lowestBit(restLeft);
    if (index < 32) left |= 1 << index;
    else right |= 1 << index;
    restLeft &= ~patches.around(index, 0);
    restRight &= ~patches.around(index, 1);
  }
  const nearLeft = spreadLeft(groupLeft, groupRight);
  const nearRight = spreadRight(groupLeft, groupRight);
  const hasSpareMatch = ((matchLeft & ~nearLeft) | (matchRight & ~nearRight)) !== 0;
  if (isMatched && (hasSpareMatch || puzzle.lives === 1 || group < MIN_KEPT_GROUP)) return [left, right];

  // A miss beside or diagonal to a cube of its colour prepares a match.
  const ownLeft = puzzle.wall[2 * next] as number;
  const ownRight = puzzle.wall[2 * next + 1] as number;
  left |= surroundLeft(ownLeft, ownRight) & ~ownLeft;
  right |= surroundRight(ownLeft, ownRight) & ~ownRight;
  return (left | right) === 0 ? [1, 0] : [left, right];
}

/** The moves worth a look, on a wall without holes. There is at least one. */
export function choicesIn(network: Network, puzzle: Puzzle, next: number): Choice[] {
  const { options, wall, power } = puzzle;
  const [left, right] = cellsToPaint(puzzle, next);
  const choices: Choice[] = [];
  for (let rest = left; rest !== 0; rest &= rest - 1) choices.push(paint(network, puzzle, next, lowestBit(rest)));
  for (let rest = right; rest !== 0; rest &= rest - 1) choices.push(paint(network, puzzle, next, 32 + lowestBit(rest)));
  for (let colour = 0; power && colour < options.colours; colour++) {
    const cubes = countCells(wall[2 * colour] as number, wall[2 * colour + 1] as number);
    if (cubes >= MIN_POWER_CUBES) choices.push(usePower(network, puzzle, colour));
  }
  return choices;
}
