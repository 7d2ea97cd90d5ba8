import { at, range, sum } from '../../src/core/arrays.ts';
import { resolveOptions } from '../../src/core/options.ts';
import { createRngs, type Rng } from '../../src/core/rng.ts';
import { type Choice, choicesIn, hasMatch } from '../../src/games/colour-match/bots/network/choices.ts';
import { describePuzzle, INPUTS, type Puzzle } from '../../src/games/colour-match/bots/network/features.ts';
import { GATES, Network, POINTS, UNITS, WEIGHT_SCALE } from '../../src/games/colour-match/bots/network/network.ts';
import { randomWall, refilled } from '../../src/games/colour-match/bots/network/wall.ts';
import { type ColourMatchOptions, OPTIONS } from '../../src/games/colour-match/rules/options.ts';
import { WhitenedAdam, whitening } from './whitened-adam.ts';

/** Played in turn. One move more than `classic` has gives samples with 20 moves left. */
const VARIANTS = [
  ...range(15).map(() => ({})),
  { preset: 'easy' },
  { colours: 4 },
  { colours: 6 },
  { colours: 6 },
  { power: false },
].map((rules) => resolveOptions(OPTIONS, { ...rules, moves: 21 }) as ColourMatchOptions);

const GAMES_A_PASS = 200;
/** How many passes' samples are kept, and how often each is used on average. */
const KEPT_PASSES = 15;
const REUSE = 4;
const BATCH = 512;
const LEARNING_RATE = 0.002;
/** The lambda of TD(lambda): 1 uses only the final score, and 0 only the next evaluation. */
const LAMBDA = 0.4;
const EXPLORATION_RATE = 0.06;
/** Only differences between moves decide play, and they are far less noisy than values, so they count for more. */
const PAIR_WEIGHT = 6;
const MAX_RIVAL_RANK = 8;
const PASSES_A_REPORT = 25;

interface Sample {
  readonly inputs: Float64Array;
  readonly target: number;
  /** Another move from the same position, and how much less it proved worth after the same refill and colour. */
  readonly rival: { readonly inputs: Float64Array; readonly deficit: number } | null;
}

interface Turn {
  readonly made: Choice;
  readonly rival: Choice;
  /** The value of the best move, and of the best that would have followed the previous turn's rival. */
  readonly best: number;
  readonly bestAfterRival: number;
}

function inputsOf(puzzle: Puzzle): Float64Array {
  const inputs = new Float64Array(INPUTS);
  describePuzzle(inputs, puzzle);
  return inputs;
}

/** Plays one puzzle without search. */
function playGame(network: Network, options: ColourMatchOptions, rng: Rng): Turn[] {
  const { colours, lives, moves, power, deal } = options;
  let puzzle: Puzzle = { options, wall: new Int32Array(2 * colours), lives, movesLeft: moves, power };
  const turns: Turn[] = [];
  while (puzzle.lives > 0 && puzzle.movesLeft > 0) {
    const source = randomWall(colours, rng);
    const fair =
      deal === 'fair' ? range(colours).filter((colour) => hasMatch(refilled(puzzle.wall, source), colour)) : [];
    const next = fair.length > 0 ? rng.pick(fair) : rng.nextInt(colours);
    const ranked = (from: Puzzle): Choice[] =>
      choicesIn(network, { ...from, wall: refilled(from.wall, source) }, next).sort(
        (first, second) => second.value - first.value,
      );
    const choices = ranked(puzzle);
    const before = turns.at(-1)?.rival.after;
    const made = rng.nextFloat() < EXPLORATION_RATE ? rng.pick(choices) : at(choices, 0);
    const others = choices.filter((choice) => choice !== made).slice(0, 1 + rng.nextInt(MAX_RIVAL_RANK));
    turns.push({
      made,
      rival: others.length > 0 ? rng.pick(others) : made,
      best: at(choices, 0).value,
      bestAfterRival: before && before.lives > 0 ? at(ranked(before), 0).value : 0,
    });
    puzzle = made.after;
  }
  return turns;
}

function samplesOf(turns: readonly Turn[]): Sample[] {
  const samples: Sample[] = [];
  let following: Turn | null = null;
  let lambdaReturn = 0;
  for (const turn of turns.toReversed()) {
    const { made, rival, best } = turn;
    if (following) {
      const deficit = (following.best - following.bestAfterRival) / POINTS;
      samples.push({
        inputs: inputsOf(made.after),
        target: lambdaReturn / POINTS,
        rival: rival.after.lives > 0 ? { inputs: inputsOf(rival.after), deficit } : null,
      });
    }
    lambdaReturn = best + LAMBDA * (made.points + lambdaReturn - made.value);
    following = turn;
  }
  return samples;
}

/** Fits a network to samples by least squares, a batch at a time. */
class Trainer {
  readonly #network: Network;
  readonly #units: { readonly input: WhitenedAdam; readonly gate: WhitenedAdam }[];

  constructor(network: Network) {
    const optimiser = (from: number, size: number): WhitenedAdam =>
      new WhitenedAdam(network.weights.subarray(from, from + size));
    this.#network = network;
    this.#units = range(UNITS).map((unit) => ({
      input: optimiser(unit * INPUTS, INPUTS),
      gate: optimiser(UNITS * INPUTS + unit * GATES, GATES),
    }));
  }

  learn({ inputs, target, rival }: Sample): void {
    const network = this.#network;
    const rivalOutput = rival ? network.output(rival.inputs) : 0;
    const output = network.output(inputs);
    const pairError = rival ? PAIR_WEIGHT * (rival.deficit - (output - rivalOutput)) : 0;
    this.#addGradient(inputs, target - output + pairError);
    if (!rival) return;
    network.output(rival.inputs);
    this.#addGradient(rival.inputs, -pairError);
  }

  /** The network must have just given its output for `inputs`. */
  #addGradient(inputs: Float64Array, error: number): void {
    const { activations, gains } = this.#network;
    for (let unit = 0; unit < UNITS; unit++) {
      const activation = activations[unit] as number;
      if (activation <= 0) continue;
      const { input, gate } = at(this.#units, unit);
      input.addGradient(inputs, error * (gains[unit] as number));
      gate.addGradient(inputs, error * activation);
    }
  }

  step(learningRate: number, matrix: Float64Array): void {
    for (const { input, gate } of this.#units) {
      input.step(learningRate, matrix, INPUTS);
      gate.step(learningRate, matrix, INPUTS);
    }
  }
}

/** Temporal-difference learning from `stored`, or from random weights if the network has another shape now. */
export function tuneNetwork(stored: readonly number[], games: number): number[] {
  // Seeded by the weights, so that a second run sees new boards.
  const { game: rng } = createRngs(`tuning ${stored}`);
  const size = UNITS * (INPUTS + GATES);
  const network = new Network(
    stored.length === size ? stored : range(size).map(() => 0.2 * WEIGHT_SCALE * (rng.nextFloat() - 0.5)),
  );
  const trainer = new Trainer(network);
  const passes = Math.ceil(games / GAMES_A_PASS);
  const kept: Sample[][] = [];
  let matrix: Float64Array = new Float64Array();
  let total = 0;
  for (let pass = 0; pass < passes; pass++) {
    const samples: Sample[] = [];
    for (const game of range(GAMES_A_PASS)) {
      const turns = playGame(network, at(VARIANTS, game % VARIANTS.length), rng);
      samples.push(...samplesOf(turns));
      total += sum(turns.map(({ made }) => made.points));
    }
    if (kept.push(samples) > KEPT_PASSES) kept.shift();
    if (pass % 10 === 0)
      matrix = whitening(
        samples.map(({ inputs }) => inputs),
        INPUTS,
      );
    for (let batch = 0; batch < (REUSE * samples.length) / BATCH; batch++) {
      for (let drawn = 0; drawn < BATCH; drawn++) trainer.learn(rng.pick(rng.pick(kept)));
      trainer.step(LEARNING_RATE * (1 - pass / passes), matrix);
    }
    if ((pass + 1) % PASSES_A_REPORT > 0) continue;
    const mean = Math.round(total / (PASSES_A_REPORT * GAMES_A_PASS));
    console.error(`network: a mean of ${mean} up to game ${(pass + 1) * GAMES_A_PASS}, while exploring`);
    total = 0;
  }
  return Array.from(network.weights, (weight) => Math.round(weight * WEIGHT_SCALE));
}
