import { plansIn } from '../../src/colour-match/bots/plans.ts';
import { WEIGHTS } from '../../src/colour-match/bots/weights.ts';
import { featuresOf, stages, type Weights } from '../../src/colour-match/bots/worth.ts';
import { type ColourMatchOptions, OPTIONS } from '../../src/colour-match/options.ts';
import { applyMove, endReason, setUp } from '../../src/colour-match/rules.ts';
import { type Chance, chancesOf } from '../../src/engine/chance.ts';
import { at, range } from '../../src/engine/lists.ts';
import { resolveOptions } from '../../src/engine/options.ts';

const CLASSIC = resolveOptions(OPTIONS, { moves: 21 }) as ColourMatchOptions;
const PASSES = 10;
/** How far a position is judged by what followed, rather than by the next estimate. */
const CREDIT = 0.5;
const EXPLORES = 0.1;
/** The share of the earlier passes' evidence that each pass keeps. */
const KEPT = 0.5;
const STAGES = stages(1).length;
const SIZE = Object.keys(WEIGHTS.puzzle).length * STAGES;

/** The normal equations of a least-squares fit, each with its right-hand side last. */
type Equations = Float64Array[];

function addCase(equations: Equations, inputs: readonly number[], target: number): void {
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
  // A little ridge, since the stages are nearly alike.
  for (const [index, row] of rows.entries()) row[index] = at(row, index) * (1 + 1e-6) + 0.1;
  for (const [index, pivot] of rows.entries()) {
    for (const row of rows) {
      const factor = row === pivot ? 0 : at(row, index) / at(pivot, index);
      for (let column = index; column <= SIZE; column++) row[column] = at(row, column) - factor * at(pivot, column);
    }
  }
  return rows.map((row, index) => at(row, SIZE) / at(row, index));
}

/** Plays one puzzle, and adds what each position turned out to be worth. Returns the score. */
function learnFromGame(equations: Equations, weights: Weights, chance: Chance): number {
  const state = setUp(CLASSIC, chance);
  const turns = [];
  while (!endReason(state)) {
    const plans = plansIn(state, weights);
    const made = chance.fraction() < EXPLORES ? chance.pick(plans) : at(plans, 0);
    turns.push({ made, best: at(plans, 0) });
    applyMove(state, made.move);
  }
  let future = 0;
  for (const { made, best } of turns.reverse()) {
    const { leftover } = made;
    if (leftover.lives > 0 && leftover.movesLeft > 0) {
      const time = stages(leftover.movesLeft);
      const inputs = Object.values(featuresOf(leftover)).flatMap((value) => time.map((stage) => value * stage));
      addCase(equations, inputs, future);
    }
    future = best.promise + CREDIT * (made.points + future - made.promise);
  }
  return state.score;
}

/** Fits the worth of a position to what the medium bot goes on to score from it, and repeats with the better bot. */
export function tuneColourMatch(games: number): Weights {
  let weights: Weights = Object.values(WEIGHTS.puzzle);
  let equations: Equations = range(SIZE).map(() => new Float64Array(SIZE + 1));
  const { game: chance } = chancesOf(`tuning ${weights}`);
  for (let pass = 1; pass <= PASSES; pass++) {
    let total = 0;
    for (let game = 0; game < games / PASSES; game++)
      total += learnFromGame(equations, weights, chance.branch(pass, game));
    console.error(`puzzle: a mean of ${Math.round((total * PASSES) / games)} in pass ${pass}, while exploring`);
    const fitted = solve(equations);
    weights = weights.map((_, feature) => fitted.slice(feature * STAGES, (feature + 1) * STAGES));
    equations = equations.map((equation) => equation.map((value) => value * KEPT));
  }
  return weights;
}
