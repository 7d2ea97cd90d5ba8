import { at, clamp, range } from '../../../../core/arrays.ts';
import { type Board, type Cell, cellAt, EMPTY, indexOf, STONE } from '../../../../games/colour-match/rules/board.ts';
import type { ColourMatchEvent } from '../../../../games/colour-match/rules/state.ts';
import { type Fall, fallsOf } from '../../../shared/colour-match/falls.ts';

/** A cube's state in one frame. `x` and `y` are in cells from the bottom left, and `z` is towards the player. */
export interface Pose {
  x: number;
  y: number;
  z: number;
  size: number;
  /** Rotation about the y axis, in radians. */
  spin: number;
  colour: number;
  /** Blend towards white, from 0 to 1. */
  flash: number;
}

/** Poses as a function of the seconds since the animation started. */
export interface BoardAnimation {
  readonly duration: number;
  /** One for each cube of the new board, in board order, then those of the cleared cubes and their particles. */
  posesAt(time: number): Pose[];
}

type Cleared = Extract<ColourMatchEvent, { kind: 'cleared' }>;

/** In seconds. */
const FLIP = 0.2;
const SWELL = 0.1;
const SCATTER = 0.45;
const BOUNCE = 0.14;
const SLIDE = 0.25;
const SHAKE = 0.35;
/** The delay between the first cube and the farthest one starting to clear. */
const SPREAD = { paint: 0.1, power: 0.55 };
/** In cells per second squared. */
const GRAVITY = 70;
const PARTICLES_PER_CUBE = 7;
export const MAX_PARTICLES = 600;
const GOLDEN_ANGLE = 2.39996;

/** How far `time` is through a span, from 0 to 1. */
function progress(time: number, start: number, length: number): number {
  return clamp((time - start) / length, 0, 1);
}

/** A parabola over a span: 0 at both ends and 1 in the middle. */
function arc(time: number, start: number, length: number): number {
  const fraction = progress(time, start, length);
  return 4 * fraction * (1 - fraction);
}

function resting({ column, row }: Cell, colour: number): Pose {
  return { x: column, y: row, z: 0, size: colour === EMPTY ? 0 : 1, spin: 0, colour, flash: 0 };
}

function restingCubes(board: Board): Pose[] {
  return board.cubes.map((colour, index) => resting(cellAt(board, index), colour));
}

/** Rotates a cube by 180 degrees, and changes its colour halfway. */
function flip(pose: Pose, colourBefore: number, time: number): void {
  const fraction = progress(time, 0, FLIP);
  pose.spin = Math.PI * (fraction - 1);
  pose.z += 0.5 * (1 - fraction) + 0.7 * arc(time, 0, FLIP);
  if (fraction < 0.5) pose.colour = colourBefore;
}

function fallingTime(rows: number): number {
  return Math.sqrt((2 * rows) / GRAVITY);
}

/** Drops a cube into its cell with a small bounce, as its column closes up. A new cube scales up at the top row. */
function fall(pose: Pose, { rows, columns }: Fall, time: number, boardHeight: number): void {
  pose.x += columns * (1 - progress(time, 0, SLIDE)) ** 2;
  if (rows === 0) return;
  pose.y += Math.max(0, rows - (GRAVITY * Math.max(0, time) ** 2) / 2) + 0.12 * arc(time, fallingTime(rows), BOUNCE);
  pose.size = clamp((boardHeight - pose.y) * 1.25, 0, 1);
}

function particles({ x, y, colour }: Pose, count: number, fraction: number): Pose[] {
  return range(count).map((particle) => {
    const angle = GOLDEN_ANGLE * (particle + 3 * x + 5 * y);
    const reach = 0.25 + fraction * (0.9 + 0.35 * (particle % 3));
    return {
      x: x + Math.cos(angle) * reach,
      y: y + Math.sin(angle) * reach + fraction * (0.9 - 2 * fraction),
      z: 0.5 + fraction * (1 + 0.6 * (particle % 2)),
      size: 0.4 * (1 - fraction ** 2),
      spin: angle + 6 * fraction,
      colour,
      flash: 0.4 * (1 - fraction),
    };
  });
}

export function noAnimation(board: Board): BoardAnimation {
  return { duration: 0, posesAt: () => restingCubes(board) };
}

/** The cubes scale up in a diagonal sweep from the bottom left. */
export function introAnimation(board: Board): BoardAnimation {
  const [sweep, growth] = [0.35, 0.25];
  return {
    duration: sweep + growth,
    posesAt: (time) =>
      restingCubes(board).map((pose) => {
        const fraction = progress(time, (sweep * (pose.x + pose.y)) / (board.width + board.height), growth);
        return { ...pose, size: pose.size * fraction * (2 - fraction), y: pose.y + 0.6 * (1 - fraction) ** 2 };
      }),
  };
}

export function missAnimation(before: Board, after: Board, cell: Cell): BoardAnimation {
  const index = indexOf(after, cell);
  return {
    duration: FLIP + SHAKE,
    posesAt(time) {
      const poses = restingCubes(after);
      const fraction = progress(time, FLIP, SHAKE);
      flip(at(poses, index), at(before.cubes, index), time);
      at(poses, index).x += 0.16 * Math.sin(fraction * 6 * Math.PI) * (1 - fraction);
      return poses;
    },
  };
}

export function clearAnimation(
  before: Board,
  after: Board,
  { by, cell, cells, stones = [] }: Cleared,
  colour: number,
): BoardAnimation {
  const distance = (x: number, y: number): number => Math.hypot(x - cell.column, y - cell.row);
  const farthest = Math.max(1, ...[...cells, ...stones].map(({ column, row }) => distance(column, row)));
  const lead = by === 'paint' ? FLIP : 0;
  const reachedAt = ({ x, y }: Pose): number => lead + (SPREAD[by] * distance(x, y)) / farthest;
  const fallStart = lead + SPREAD[by] + SWELL;
  const removed = [...cells, ...stones];
  const falls = fallsOf(before, after, removed);
  const particleCount = Math.min(PARTICLES_PER_CUBE, Math.floor(MAX_PARTICLES / removed.length));

  function remainingCube(pose: Pose, distance: Fall, time: number): Pose {
    fall(pose, distance, time - fallStart, after.height);
    const wave = by === 'power' ? arc(time, reachedAt(pose) - SWELL, 3 * SWELL) : 0;
    return { ...pose, z: 0.7 * wave, flash: 0.35 * wave };
  }

  function clearedCube(place: Cell, time: number): Pose[] {
    const pose = resting(place, stones.includes(place) ? STONE : colour);
    const swelling = progress(time, reachedAt(pose), SWELL);
    if (swelling === 1) return particles(pose, particleCount, progress(time, reachedAt(pose) + SWELL, SCATTER));
    if (by === 'paint' && distance(pose.x, pose.y) === 0) flip(pose, at(before.cubes, indexOf(before, cell)), time);
    return [{ ...pose, size: 1 + 0.15 * swelling, z: pose.z + 0.3 * swelling, flash: 0.7 * swelling }];
  }

  return {
    duration: fallStart + Math.max(SCATTER, fallingTime(Math.max(...falls.map(({ rows }) => rows))) + BOUNCE),
    posesAt: (time) => [
      ...restingCubes(after).map((pose, index) => remainingCube(pose, at(falls, index), time)),
      ...removed.flatMap((place) => clearedCube(place, time)),
    ],
  };
}
