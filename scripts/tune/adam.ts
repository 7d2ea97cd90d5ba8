import { numberAt } from '../../src/core/arrays.ts';

interface Row {
  readonly weights: number[];
  readonly gradient: number[];
  /** Moving averages of the gradient and of its square. */
  readonly firstMoment: number[];
  readonly secondMoment: number[];
}

/** Stochastic gradient ascent with the Adam optimiser, on named rows of weights. */
export class Adam<Weights extends Readonly<Record<string, readonly number[]>>> {
  /** A copy of the initial weights, which `step` updates in place. */
  readonly weights: Weights;
  readonly #rows = new Map<keyof Weights, Row>();
  #steps = 0;

  constructor(initial: Weights) {
    this.weights = structuredClone(initial);
    for (const [name, weights] of Object.entries(this.weights) as [string, number[]][]) {
      const zeros = (): number[] => weights.map(() => 0);
      this.#rows.set(name, { weights, gradient: zeros(), firstMoment: zeros(), secondMoment: zeros() });
    }
  }

  /** Adds `scale` times each named value to one column of the gradient. */
  addGradient(values: Readonly<Record<keyof Weights, number>>, column: number, scale: number): void {
    for (const [name, { gradient }] of this.#rows) (gradient[column] as number) += scale * values[name];
  }

  /** Applies the accumulated gradient, and resets it. */
  step(learningRate: number): void {
    const decay = Math.max(0.02, 1 / ++this.#steps);
    for (const { weights, gradient, firstMoment, secondMoment } of this.#rows.values()) {
      for (const [column, value] of gradient.entries()) {
        const first = 0.8 * numberAt(firstMoment, column) + 0.2 * value;
        const second = (1 - decay) * numberAt(secondMoment, column) + decay * value ** 2;
        [firstMoment[column], secondMoment[column]] = [first, second];
        (weights[column] as number) += (learningRate * first) / Math.sqrt(second + 1e-6);
      }
      gradient.fill(0);
    }
  }
}
