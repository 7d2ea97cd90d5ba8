import { range } from '../../../core/arrays.ts';
import { cubesOfColour } from '../rules/groups.ts';
import type { SeatState, State } from '../rules/state.ts';
import { type ColourStats, colourStats } from './colour-stats.ts';

/** The position just after a move, before the refills and the Next Colour are known. */
export type Afterstate = Pick<State, 'options' | 'board'> & Omit<SeatState, 'score'>;

/** `best` is the colour that is closest to a large group, and `By` marks a product of two quantities. */
export type FeatureName =
  | 'bias'
  | 'groupSquares'
  | 'patchSquares'
  | 'cubeSquares'
  | 'touching'
  | 'diagonals'
  | 'unknown'
  | 'unknownByBest'
  | 'unmatched'
  | 'unmatchedOnLastLife'
  | 'bestCubes'
  | 'bestCubesSquared'
  | 'bestGroup'
  | 'bestGroupSquared'
  | 'bestGroupByCubes'
  | 'bestPatchSquares'
  | 'bestPatches'
  | 'bestDiagonals'
  | 'bestGaps'
  | 'bestMayWait'
  | 'secondLife'
  | 'thirdLife'
  | 'spareLivesByBest'
  | 'power'
  | 'powerByMost'
  | 'powerByGroup';

/** One number for each function of `timeBasis`. */
export type TimeRow = readonly [constant: number, short: number, medium: number, long: number];

export type Weights = Readonly<Record<FeatureName, TimeRow>>;

/** The weights were fitted to games of this length. */
const HORIZON = 20;

/** A group's score is quadratic in its size, so many features are too. */
export function featuresOf({ options, board, lives, power }: Afterstate): Record<FeatureName, number> {
  const byColour = colourStats(board, options);
  let best = byColour[0] as ColourStats;
  const all = {
    groupSquares: 0,
    patchSquares: 0,
    cubeSquares: 0,
    touching: 0,
    diagonals: 0,
    most: 0,
    unmatched: 0,
    cubes: 0,
  };
  for (const stats of byColour) {
    if (stats.largestGroup + stats.cubes > best.largestGroup + best.cubes) best = stats;
    all.groupSquares += stats.largestGroup * stats.largestGroup;
    all.patchSquares += stats.patchSquares;
    all.cubeSquares += stats.cubes * stats.cubes;
    all.touching += stats.cubes - stats.patches;
    all.diagonals += stats.diagonals;
    all.most = Math.max(all.most, stats.cubes);
    all.unmatched += stats.smallestMatch === 0 ? 1 : 0;
    all.cubes += stats.cubes;
  }
  const { groupSquares, patchSquares, cubeSquares, touching, diagonals, most, unmatched } = all;
  const unknown = board.cubes.length - all.cubes;
  // The colour has a small match that can be played while its large group grows.
  const mayWait = best.smallestMatch > 0 && 2 * best.smallestMatch < best.largestGroup;
  return {
    bias: 1,
    groupSquares,
    patchSquares,
    cubeSquares,
    touching,
    diagonals,
    unknown,
    unknownByBest: unknown * best.cubes,
    unmatched,
    unmatchedOnLastLife: lives === 1 ? unmatched : 0,
    bestCubes: best.cubes,
    bestCubesSquared: best.cubes * best.cubes,
    bestGroup: best.largestGroup,
    bestGroupSquared: best.largestGroup * best.largestGroup,
    bestGroupByCubes: best.largestGroup * best.cubes,
    bestPatchSquares: best.patchSquares,
    bestPatches: best.patches,
    bestDiagonals: best.diagonals,
    bestGaps: best.gaps,
    bestMayWait: mayWait ? best.cubes : 0,
    secondLife: lives >= 2 ? 1 : 0,
    thirdLife: lives >= 3 ? 1 : 0,
    spareLivesByBest: Math.min(lives - 1, 2) * best.cubes,
    power: power ? 1 : 0,
    powerByMost: power ? most : 0,
    powerByGroup: power ? best.largestGroup : 0,
  };
}

/** Basis functions of the moves left, each from 0 to 1. They let a feature's weight vary over the game. */
export function timeBasis(movesLeft: number): TimeRow {
  const later = Math.min(movesLeft, HORIZON) - 1;
  return [1, later / (later + 2), later / (later + 8), later / HORIZON];
}

/** By lives left: the share of the remaining moves that get played. A table, since `**` differs between engines. */
const SURVIVAL = [0, 0.9, 0.99, 0.999];

/** Counts only the Power Cube, moves and lives. Par relies on it where there is no `flood` or no refill. */
function heuristicValue({ options, board, lives, movesLeft, power }: Afterstate): number {
  const most = Math.max(...range(options.colours).map((colour) => cubesOfColour(board, colour).length));
  return (power ? 50 * most + 10 * movesLeft : 0) + 100 * movesLeft * (SURVIVAL[lives] ?? 1);
}

const weightsByMovesLeft = new WeakMap<Weights, number[][]>();

/** Each feature's weight, in the order of `features`. Remembered, since looking rows up by name is slow. */
function weightsAt(weights: Weights, movesLeft: number, features: Record<FeatureName, number>): number[] {
  const known = weightsByMovesLeft.get(weights)?.[movesLeft];
  if (known) return known;
  const [, short, medium, long] = timeBasis(movesLeft);
  const table = weightsByMovesLeft.get(weights) ?? [];
  weightsByMovesLeft.set(weights, table);
  table[movesLeft] = (Object.keys(features) as FeatureName[])
    .map((name) => weights[name])
    .map((row) => row[0] + short * row[1] + medium * row[2] + long * row[3]);
  return table[movesLeft];
}

/** The expected points from here to the end of the game. Without weights, a rough guess. */
export function evaluate(afterstate: Afterstate, weights: Weights | null): number {
  const { lives, movesLeft } = afterstate;
  if (lives === 0 || movesLeft === 0) return 0;
  if (weights === null) return heuristicValue(afterstate);
  const features = featuresOf(afterstate);
  const factors = weightsAt(weights, Math.min(movesLeft, HORIZON), features);
  let value = 0;
  let index = 0;
  let name: FeatureName;
  for (name in features) value += features[name] * (factors[index++] as number);
  return value;
}
