import { at, numberAt } from '../core/arrays.ts';
import type { Position } from '../core/position.ts';
import { addTo, emptySample, mergeSamples, type Sample } from '../core/statistics.ts';
import type { GameSetup, Plan } from './plan.ts';

/** Running totals of the games played. A result is a share of the win, or in a one-player game the score. */
export interface Tally {
  readonly lengths: Sample;
  /** The results of seat 0, whichever bot had it. */
  readonly firstSeat: Sample;
  /** The results of each of the plan's bots. */
  readonly bots: readonly Sample[];
  /** The scores of each of the plan's bots. */
  readonly scores: readonly Sample[];
}

export function emptyTally({ bots }: Plan): Tally {
  return {
    lengths: emptySample(),
    firstSeat: emptySample(),
    bots: bots.map(emptySample),
    scores: bots.map(emptySample),
  };
}

export function gameCount({ bots }: Tally): number {
  return at(bots, 0).count;
}

export function addGame(tally: Tally, { rotation }: GameSetup, finished: Position): void {
  const { lengths, firstSeat, bots } = tally;
  const { winners, scores } = finished.outcome();
  const { seatCount } = finished;
  addTo(lengths, finished.length);
  for (let seat = 0; seat < seatCount; seat++) {
    const share = winners.includes(seat) ? 1 / winners.length : 0;
    const result = seatCount === 1 ? numberAt(scores, 0) : share;
    addTo(bots[(seat + rotation) % bots.length] as Sample, result);
    addTo(tally.scores[(seat + rotation) % bots.length] as Sample, numberAt(scores, seat));
    if (seat === 0) addTo(firstSeat, result);
  }
}

export function mergeTallies(first: Tally, second: Tally): Tally {
  return {
    lengths: mergeSamples(first.lengths, second.lengths),
    firstSeat: mergeSamples(first.firstSeat, second.firstSeat),
    bots: first.bots.map((sample, index) => mergeSamples(sample, at(second.bots, index))),
    scores: first.scores.map((sample, index) => mergeSamples(sample, at(second.scores, index))),
  };
}
