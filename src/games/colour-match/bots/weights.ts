// Fitted and rewritten by `npm run tune`.

import type { Weights } from './evaluation.ts';

export const WEIGHTS: Weights = {
  bias: [-139.67, -789.12, -1473.92, 965.26],
  groupSquares: [-0.69, 2.56, 2.23, -1.11],
  patchSquares: [2.53, -2.59, 2.2, 0.24],
  cubeSquares: [0.34, -0.07, 0.97, 3.14],
  touching: [-5.34, 12.33, 30.61, 12],
  diagonals: [-2.52, -13.82, 43.05, 1.4],
  unknown: [9.72, -3.48, 5.45, 122.58],
  unknownByBest: [-0.09, 0.74, 2.96, -2.25],
  unmatched: [11.17, -90.79, 183.5, -202.23],
  unmatchedOnLastLife: [27.84, 768.64, -2096.35, -1290.87],
  bestCubes: [3.86, 30.59, -91.55, 13.76],
  bestCubesSquared: [-0.04, -1.89, 7.34, -3.19],
  bestGroup: [-1.23, 35.56, -47.45, 64.2],
  bestGroupSquared: [1.87, -0.93, -6.85, 5.52],
  bestGroupByCubes: [0.19, -0.92, 6.24, -9.03],
  bestPatchSquares: [-3.39, 3.72, -1.08, -0.48],
  bestPatches: [-8.63, 113.23, -329.96, 124.66],
  bestDiagonals: [5.78, -24.02, 20, 0.41],
  bestGaps: [-6.09, -40.9, 140.79, -51.03],
  bestMayWait: [-2.84, -31.38, 66.13, -15.79],
  secondLife: [-77.49, 781.4, -3658.13, 3795.2],
  thirdLife: [-78.02, 1098.29, -2782.84, 838.49],
  spareLivesByBest: [4.63, -33.87, 48.31, 29.39],
  power: [568.27, 391.99, -212.65, 843.78],
  powerByMost: [-4.29, -8.97, 135.1, -76.27],
  powerByGroup: [19.03, 9.33, -204.97, 117.44],
};
