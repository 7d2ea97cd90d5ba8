/** Keeps a rare or redundant input from getting huge steps. */
const RIDGE = 0.003;

/** The inverse of the Cholesky factor of the inputs' second moments. It maps them to uncorrelated inputs. */
export function whitening(samples: readonly Float64Array[], size: number): Float64Array {
  const factor = new Float64Array(size * size);
  const cell = (matrix: Float64Array, row: number, column: number): number => matrix[row * size + column] as number;
  for (let row = 0; row < size; row++) {
    for (let column = 0; column <= row; column++) {
      let moment = row === column ? RIDGE : 0;
      for (const inputs of samples) moment += ((inputs[row] as number) * (inputs[column] as number)) / samples.length;
      for (let inner = 0; inner < column; inner++) moment -= cell(factor, row, inner) * cell(factor, column, inner);
      factor[row * size + column] = row === column ? Math.sqrt(moment) : moment / cell(factor, column, column);
    }
  }
  const inverse = new Float64Array(size * size);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column <= row; column++) {
      let value = row === column ? 1 : 0;
      for (let inner = column; inner < row; inner++) value -= cell(factor, row, inner) * cell(inverse, inner, column);
      inverse[row * size + column] = value / cell(factor, row, row);
    }
  }
  return inverse;
}

/** Adam on the weights of one unit. It steps as if the inputs were uncorrelated, which converges far sooner. */
export class WhitenedAdam {
  readonly gradient: Float64Array;
  readonly #weights: Float64Array;
  readonly #firstMoment: Float64Array;
  readonly #secondMoment: Float64Array;
  #steps = 0;

  /** `weights` are updated in place. */
  constructor(weights: Float64Array) {
    this.#weights = weights;
    this.gradient = new Float64Array(weights.length);
    this.#firstMoment = new Float64Array(weights.length);
    this.#secondMoment = new Float64Array(weights.length);
  }

  /** Adds `scale` times the first inputs to the gradient. */
  addGradient(inputs: Float64Array, scale: number): void {
    const { gradient } = this;
    for (let index = 0; index < gradient.length; index++)
      (gradient[index] as number) += scale * (inputs[index] as number);
  }

  /** Applies the accumulated gradient, and resets it. `matrix` is a `whitening` of `size` inputs. */
  step(learningRate: number, matrix: Float64Array, size: number): void {
    const { gradient } = this;
    const weights = this.#weights;
    const decay = Math.max(0.002, 1 / ++this.#steps);
    for (let row = 0; row < gradient.length; row++) {
      let value = 0;
      for (let column = 0; column <= row; column++)
        value += (matrix[row * size + column] as number) * (gradient[column] as number);
      const first = 0.9 * (this.#firstMoment[row] as number) + 0.1 * value;
      const second = (1 - decay) * (this.#secondMoment[row] as number) + decay * value * value;
      this.#firstMoment[row] = first;
      this.#secondMoment[row] = second;
      const change = (learningRate * first) / Math.sqrt(second + 1e-6);
      for (let column = 0; column <= row; column++)
        (weights[column] as number) += change * (matrix[row * size + column] as number);
    }
    gradient.fill(0);
  }
}
