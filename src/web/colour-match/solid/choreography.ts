import { type Board, type Cell, cellAt, indexOf } from '../../../colour-match/board.ts';
import type { ColourMatchEvent } from '../../../colour-match/events.ts';
import { fallsOf } from '../../../controls/colour-match/falls.ts';
import { at, clamp, range } from '../../../engine/lists.ts';

/** One cube at one moment. `x` and `y` are in cells from the bottom left, and `z` is towards the player. */
export interface Pose {
  x: number;
  y: number;
  z: number;
  size: number;
  /** About the upright axis, in radians. */
  spin: number;
  colour: number;
  /** How far it has turned white, from 0 to 1. */
  flash: number;
}

/** What a move looks like, as a function of the seconds since it was made. */
export interface Dance {
  readonly duration: number;
  /** A pose for each cube of the board after the move, in its order; then those of what is leaving. */
  posesAt(time: number): Pose[];
}

type Cleared = Extract<ColourMatchEvent, { kind: 'cleared' }>;

/** In seconds. */
const FLIP = 0.2;
const SWELL = 0.1;
const SCATTER = 0.45;
const BOUNCE = 0.14;
const SHAKE = 0.35;
/** How long a burst takes to spread to the farthest cube. */
const SPREAD = { paint: 0.1, power: 0.55 };
/** In cells a second squared. */
const GRAVITY = 70;
const SHARDS_A_CUBE = 7;
export const MOST_SHARDS = 600;
const GOLDEN_ANGLE = 2.39996;

/** How far `time` is through a span, from 0 to 1. */
function progress(time: number, start: number, length: number): number {
  return clamp((time - start) / length, 0, 1);
}

/** Up and down again over a span. */
function hump(time: number, start: number, length: number): number {
  const through = progress(time, start, length);
  return 4 * through * (1 - through);
}

function resting({ column, row }: Cell, colour: number): Pose {
  return { x: column, y: row, z: 0, size: 1, spin: 0, colour, flash: 0 };
}

function restingCubes(board: Board): Pose[] {
  return board.cubes.map((colour, index) => resting(cellAt(board, index), colour));
}

/** A half turn out of the wall, which hides the change of colour. */
function flip(pose: Pose, colourBefore: number, time: number): void {
  const through = progress(time, 0, FLIP);
  pose.spin = Math.PI * (through - 1);
  pose.z += 0.5 * (1 - through) + 0.7 * hump(time, 0, FLIP);
  if (through < 0.5) pose.colour = colourBefore;
}

function fallingTime(rows: number): number {
  return Math.sqrt((2 * rows) / GRAVITY);
}

/** A fall to the pose's place, and a small bounce. A new cube grows as it nears the top of the wall. */
function fall(pose: Pose, rows: number, time: number, wallHeight: number): void {
  if (rows === 0) return;
  pose.y += Math.max(0, rows - (GRAVITY * Math.max(0, time) ** 2) / 2) + 0.12 * hump(time, fallingTime(rows), BOUNCE);
  pose.size = clamp((wallHeight - pose.y) * 1.25, 0, 1);
}

function shards({ x, y, colour }: Pose, count: number, through: number): Pose[] {
  return range(count).map((shard) => {
    const angle = GOLDEN_ANGLE * (shard + 3 * x + 5 * y);
    const reach = 0.25 + through * (0.9 + 0.35 * (shard % 3));
    return {
      x: x + Math.cos(angle) * reach,
      y: y + Math.sin(angle) * reach + through * (0.9 - 2 * through),
      z: 0.5 + through * (1 + 0.6 * (shard % 2)),
      size: 0.4 * (1 - through ** 2),
      spin: angle + 6 * through,
      colour,
      flash: 0.4 * (1 - through),
    };
  });
}

export function stillness(board: Board): Dance {
  return { duration: 0, posesAt: () => restingCubes(board) };
}

/** The wall builds itself from the bottom left. */
export function entrance(board: Board): Dance {
  const [sweep, growth] = [0.35, 0.25];
  return {
    duration: sweep + growth,
    posesAt: (time) =>
      restingCubes(board).map((pose) => {
        const through = progress(time, (sweep * (pose.x + pose.y)) / (board.width + board.height), growth);
        return { ...pose, size: through * (2 - through), y: pose.y + 0.6 * (1 - through) ** 2 };
      }),
  };
}

export function miss(before: Board, after: Board, cell: Cell): Dance {
  const index = indexOf(after, cell);
  return {
    duration: FLIP + SHAKE,
    posesAt(time) {
      const poses = restingCubes(after);
      const through = progress(time, FLIP, SHAKE);
      flip(at(poses, index), at(before.cubes, index), time);
      at(poses, index).x += 0.16 * Math.sin(through * 6 * Math.PI) * (1 - through);
      return poses;
    },
  };
}

export function clearing(before: Board, after: Board, { by, cell, cells }: Cleared, colour: number): Dance {
  const away = (x: number, y: number): number => Math.hypot(x - cell.column, y - cell.row);
  const farthest = Math.max(1, ...cells.map(({ column, row }) => away(column, row)));
  const lead = by === 'paint' ? FLIP : 0;
  const reachedAt = ({ x, y }: Pose): number => lead + (SPREAD[by] * away(x, y)) / farthest;
  const fallStart = lead + SPREAD[by] + SWELL;
  const falls = fallsOf(after, cells);
  const shardCount = Math.min(SHARDS_A_CUBE, Math.floor(MOST_SHARDS / cells.length));

  function staying(pose: Pose, rows: number, time: number): Pose {
    fall(pose, rows, time - fallStart, after.height);
    const wave = by === 'power' ? hump(time, reachedAt(pose) - SWELL, 3 * SWELL) : 0;
    return { ...pose, z: 0.7 * wave, flash: 0.35 * wave };
  }

  function leaving(place: Cell, time: number): Pose[] {
    const pose = resting(place, colour);
    const swelling = progress(time, reachedAt(pose), SWELL);
    if (swelling === 1) return shards(pose, shardCount, progress(time, reachedAt(pose) + SWELL, SCATTER));
    if (by === 'paint' && away(pose.x, pose.y) === 0) flip(pose, at(before.cubes, indexOf(before, cell)), time);
    return [{ ...pose, size: 1 + 0.15 * swelling, z: pose.z + 0.3 * swelling, flash: 0.7 * swelling }];
  }

  return {
    duration: fallStart + Math.max(SCATTER, fallingTime(Math.max(...falls)) + BOUNCE),
    posesAt: (time) => [
      ...restingCubes(after).map((pose, index) => staying(pose, at(falls, index), time)),
      ...cells.flatMap((place) => leaving(place, time)),
    ],
  };
}
