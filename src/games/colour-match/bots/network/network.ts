import { describePuzzle, INPUTS, type Puzzle } from './features.ts';

export const UNITS = 32;
/** A unit's output weight is a weighted sum of this many of the first inputs, so that it varies over the game. */
export const GATES = 8;
/** The points that an output of 1 stands for. */
export const POINTS = 1000;
/** The stored weights are whole numbers, this many times the real ones. */
export const WEIGHT_SCALE = 256;

/** A neural network with one hidden layer of rectified units, which estimates the points still to come. */
export class Network {
  /** `INPUTS` weights for each unit, and then `GATES` for each. */
  readonly weights: Float64Array;
  /** Each unit's activation and output weight, as `output` last left them. */
  readonly activations = new Float64Array(UNITS);
  readonly gains = new Float64Array(UNITS);
  readonly #inputs = new Float64Array(INPUTS);

  constructor(stored: readonly number[]) {
    this.weights = Float64Array.from(stored, (weight) => weight / WEIGHT_SCALE);
  }

  /** The expected points from just after a move to the end of the game. */
  evaluate(puzzle: Puzzle): number {
    if (puzzle.lives === 0 || puzzle.movesLeft === 0) return 0;
    describePuzzle(this.#inputs, puzzle);
    return POINTS * this.output(this.#inputs);
  }

  output(inputs: Float64Array): number {
    const { weights, activations, gains } = this;
    // Four units at a time, since one sum would wait for each of its own additions.
    for (let unit = 0; unit < UNITS; unit += 4) {
      let first = 0;
      let second = 0;
      let third = 0;
      let fourth = 0;
      for (let input = 0, weight = unit * INPUTS; input < INPUTS; input++, weight++) {
        const value = inputs[input] as number;
        first += value * (weights[weight] as number);
        second += value * (weights[weight + INPUTS] as number);
        third += value * (weights[weight + 2 * INPUTS] as number);
        fourth += value * (weights[weight + 3 * INPUTS] as number);
      }
      activations[unit] = first;
      activations[unit + 1] = second;
      activations[unit + 2] = third;
      activations[unit + 3] = fourth;
    }
    let total = 0;
    for (let unit = 0; unit < UNITS; unit++) {
      if ((activations[unit] as number) <= 0) continue;
      const from = UNITS * INPUTS + unit * GATES;
      let gain = 0;
      for (let gate = 0; gate < GATES; gate++) gain += (inputs[gate] as number) * (weights[from + gate] as number);
      gains[unit] = gain;
      total += gain * (activations[unit] as number);
    }
    return total;
  }
}
