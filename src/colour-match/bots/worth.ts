import type { State } from '../rules.ts';
import { type Spread, survey } from './survey.ts';
import type { WEIGHTS } from './weights.ts';

/** What a move leaves behind, before any new cube or the Next Colour is known. */
export type Leftover = Pick<State, 'options' | 'board' | 'lives' | 'movesLeft' | 'power'>;

/** For each feature, in order: its weight in each of the `stages`. */
export type Weights = readonly (readonly number[])[];

/** The weights were fitted to games of this length. */
const HORIZON = 20;

/** What makes a position promising. Scores grow with the square of a group, so most of these do too. */
export function featuresOf({ options, board, lives, power }: Leftover): Record<keyof typeof WEIGHTS.puzzle, number> {
  const spreads = survey(board, options.colours);
  // The colour that is furthest on its way to a large group.
  let best = spreads[0] as Spread;
  const all = { reach: 0, clumping: 0, crowding: 0, touching: 0, corners: 0, most: 0, unmatched: 0, cubes: 0 };
  for (const spread of spreads) {
    if (spread.reach + spread.cubes > best.reach + best.cubes) best = spread;
    all.reach += spread.reach * spread.reach;
    all.clumping += spread.clumping;
    all.crowding += spread.cubes * spread.cubes;
    all.touching += spread.cubes - spread.patches;
    all.corners += spread.corners;
    all.most = Math.max(all.most, spread.cubes);
    all.unmatched += spread.leastMatch === 0 ? 1 : 0;
    all.cubes += spread.cubes;
  }
  const { reach, clumping, crowding, touching, corners, most, unmatched } = all;
  const unseen = board.cubes.length - all.cubes;
  const mayWait = best.leastMatch > 0 && 2 * best.leastMatch < best.reach;
  return {
    always: 1,
    reach,
    clumping,
    crowding,
    touching,
    corners,
    unseen,
    unseenByBest: unseen * best.cubes,
    unmatched,
    unmatchedOnLastLife: lives === 1 ? unmatched : 0,
    bestCubes: best.cubes,
    bestCrowding: best.cubes ** 2,
    bestReach: best.reach,
    bestReachSquared: best.reach ** 2,
    bestReachByCubes: best.reach * best.cubes,
    bestClumping: best.clumping,
    bestPatches: best.patches,
    bestCorners: best.corners,
    bestGaps: best.gaps,
    bestMayWait: mayWait ? best.cubes : 0,
    secondLife: lives >= 2 ? 1 : 0,
    thirdLife: lives >= 3 ? 1 : 0,
    spareLivesByBest: Math.min(lives - 1, 2) * best.cubes,
    power: power ? 1 : 0,
    powerByMost: power ? most : 0,
    powerByReach: power ? best.reach : 0,
  };
}

/** Four measures of the time left, from 0 to 1: any at all, a few moves, a good many, a whole game. */
export function stages(movesLeft: number): number[] {
  const later = Math.min(movesLeft, HORIZON) - 1;
  return [1, later / (later + 2), later / (later + 8), later / HORIZON];
}

/** Where groups cannot spread there is little to build, so only what is in hand counts. */
function plainWorth({ options, board, lives, movesLeft, power }: Leftover): number {
  const most = Math.max(...survey(board, options.colours).map(({ cubes }) => cubes));
  return (power ? 50 * most + 10 * movesLeft : 0) + 100 * movesLeft * (1 - 0.1 ** lives);
}

/** The points that are still to be expected. */
export function worthOf(leftover: Leftover, weights: Weights): number {
  const { lives, movesLeft, options } = leftover;
  if (lives === 0 || movesLeft === 0) return 0;
  if (options.connect !== 'flood') return plainWorth(leftover);
  const [, few, many, whole] = stages(movesLeft) as [number, number, number, number];
  const values = Object.values(featuresOf(leftover));
  let worth = 0;
  for (let feature = 0; feature < values.length; feature++) {
    const weight = weights[feature] as readonly [number, number, number, number];
    worth += (values[feature] as number) * (weight[0] + few * weight[1] + many * weight[2] + whole * weight[3]);
  }
  return worth;
}
