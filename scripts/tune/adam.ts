import { at, numberAt } from '../../src/engine/lists.ts';

/** Climbs a table of weights along noisy slopes, by Adam. */
export class Climber {
  readonly weights: number[][];
  /** The slope along each weight, row by row, to be added up between steps. */
  readonly slopes: number[];
  readonly #momentum: number[];
  readonly #scale: number[];
  #steps = 0;

  constructor(table: Record<string, readonly number[]>) {
    this.weights = Object.values(table).map((row) => [...row]);
    const zeros = (): number[] => this.weights.flat().fill(0);
    [this.slopes, this.#momentum, this.#scale] = [zeros(), zeros(), zeros()];
  }

  step(size: number): void {
    const columns = at(this.weights, 0).length;
    const freshness = Math.max(0.02, 1 / ++this.#steps);
    for (const [index, slope] of this.slopes.entries()) {
      const momentum = 0.8 * numberAt(this.#momentum, index) + 0.2 * slope;
      const scale = (1 - freshness) * numberAt(this.#scale, index) + freshness * slope ** 2;
      [this.#momentum[index], this.#scale[index]] = [momentum, scale];
      (at(this.weights, Math.floor(index / columns))[index % columns] as number) +=
        (size * momentum) / Math.sqrt(scale + 1e-6);
    }
    this.slopes.fill(0);
  }
}
