import { at, range } from '../../src/core/arrays.ts';
import { resolveOptions } from '../../src/core/options.ts';
import { createRngs, type Rng } from '../../src/core/rng.ts';
import { rankedCandidates } from '../../src/games/colour-match/bots/candidates.ts';
import { type FeatureName, featuresOf, timeBasis, type Weights } from '../../src/games/colour-match/bots/evaluation.ts';
import { WEIGHTS } from '../../src/games/colour-match/bots/weights.ts';
import { type ColourMatchOptions, OPTIONS } from '../../src/games/colour-match/rules/options.ts';
import { applyMove, setUp } from '../../src/games/colour-match/rules/rules.ts';
import { seatOnTurn } from '../../src/games/colour-match/rules/state.ts';

/** How the games of each set differ from `classic`. */
const RULES = { lines: { connect: 'lines' }, neighbours: { connect: 'neighbours' }, noRefill: { refill: false } };

const PASSES = 5;
/** The lambda of TD(lambda): 1 uses only the final score, and 0 only the next evaluation. */
const LAMBDA = 0.5;
const EXPLORATION_RATE = 0.1;
/** The factor by which each pass scales the samples of earlier ones. */
const DECAY = 0.5;
const BASIS_SIZE = timeBasis(1).length;
/** The order of the unknowns in the equations. */
const FEATURE_NAMES = Object.keys(WEIGHTS.flood) as FeatureName[];
const SIZE = FEATURE_NAMES.length * BASIS_SIZE;

/** The normal equations of a least-squares fit, each with its right-hand side last. */
type Equations = Float64Array[];

function addSample(equations: Equations, inputs: readonly number[], target: number): void {
  for (let row = 0; row < SIZE; row++) {
    const [equation, input] = [equations[row] as Float64Array, inputs[row] as number];
    if (input === 0) continue;
    for (let column = row; column < SIZE; column++) (equation[column] as number) += input * (inputs[column] as number);
    (equation[SIZE] as number) += input * target;
  }
}

function solve(upper: Equations): number[] {
  const rows = range(SIZE).map((row) =>
    range(SIZE + 1).map((column) => (column < row ? at(at(upper, column), row) : at(at(upper, row), column))),
  );
  // Ridge regularisation: the basis functions are nearly collinear.
  for (const [index, row] of rows.entries()) row[index] = at(row, index) * (1 + 1e-6) + 0.1;
  for (const [index, pivot] of rows.entries()) {
    for (const row of rows) {
      const factor = row === pivot ? 0 : at(row, index) / at(pivot, index);
      for (let column = index; column <= SIZE; column++) row[column] = at(row, column) - factor * at(pivot, column);
    }
  }
  return rows.map((row, index) => at(row, SIZE) / at(row, index));
}

/** Plays one puzzle, and adds a sample for each afterstate. Returns the score. */
function learnFromGame(equations: Equations, weights: Weights, options: ColourMatchOptions, rng: Rng): number {
  const state = setUp(options, rng);
  const turns = [];
  while (!state.ending) {
    const candidates = rankedCandidates(state, weights);
    const made = rng.nextFloat() < EXPLORATION_RATE ? rng.pick(candidates) : at(candidates, 0);
    turns.push({ made, best: at(candidates, 0) });
    applyMove(state, made.move);
  }
  let lambdaReturn = 0;
  for (const { made, best } of turns.reverse()) {
    const { afterstate } = made;
    if (afterstate.lives > 0 && afterstate.movesLeft > 0) {
      const time = timeBasis(afterstate.movesLeft);
      const features = featuresOf(afterstate);
      const inputs = FEATURE_NAMES.flatMap((name) => time.map((factor) => features[name] * factor));
      addSample(equations, inputs, lambdaReturn);
    }
    lambdaReturn = best.value + LAMBDA * (made.points + lambdaReturn - made.value);
  }
  return seatOnTurn(state).score;
}

/** Policy iteration: each pass plays as `medium` with the current weights, then refits them by least squares. */
export function tuneColourMatch(set: keyof typeof RULES, games: number): Weights {
  const options = resolveOptions(OPTIONS, { ...RULES[set], moves: 21 }) as ColourMatchOptions;
  let weights = WEIGHTS[set];
  let equations: Equations = range(SIZE).map(() => new Float64Array(SIZE + 1));
  // Seeded by the weights, so that a second run sees new boards.
  const { game: rng } = createRngs(`tuning ${FEATURE_NAMES.map((name) => weights[name])}`);
  for (let pass = 1; pass <= PASSES; pass++) {
    let total = 0;
    for (let game = 0; game < games / PASSES; game++)
      total += learnFromGame(equations, weights, options, rng.fork(pass, game));
    console.error(`${set}: a mean of ${Math.round((total * PASSES) / games)} in pass ${pass}, while exploring`);
    const fitted = solve(equations);
    const rows = FEATURE_NAMES.map((name, index) => [name, fitted.slice(index * BASIS_SIZE, (index + 1) * BASIS_SIZE)]);
    weights = Object.fromEntries(rows) as Weights;
    equations = equations.map((equation) => equation.map((value) => value * DECAY));
  }
  return weights;
}
