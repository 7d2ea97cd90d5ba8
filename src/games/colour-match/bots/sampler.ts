import type { Move } from '../rules/moves.ts';

export interface RatedMove {
  readonly move: Move;
  /** The points that the move scores, plus the evaluation of the wall that it leaves. */
  readonly value: number;
}

/** Judges the moves of one position, for one player. */
export interface Sampler {
  /** The moves worth a look, highest value first. */
  readonly candidates: readonly RatedMove[];
  /** The evaluations that a decision may use. A count rather than a time, so that the bot is deterministic. */
  readonly budget: number;
  readonly spent: number;
  /** A candidate is dropped once its mean trails the best by this many points over the square root of the samples. */
  readonly margin: number;
  /** The value of any legal move. */
  rate(move: Move): number;
  /** One sample of each move's expected points. They share the refills, so their differences vary less. */
  sample(moves: readonly Move[]): number[];
}
