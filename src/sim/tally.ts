import { at, numberAt } from '../engine/lists.ts';
import type { Position } from '../engine/position.ts';
import { addTo, emptySample, joined, type Sample } from '../engine/sample.ts';
import type { Bout, Plan } from './plan.ts';

/** All that is kept of the games played. A result is a share of the win, or in a game for one the score. */
export interface Tally {
  readonly lengths: Sample;
  /** The results of seat 0, whoever sat there. */
  readonly firstSeat: Sample;
  readonly entrants: readonly Sample[];
}

export function emptyTally({ entrants }: Plan): Tally {
  return { lengths: emptySample(), firstSeat: emptySample(), entrants: entrants.map(emptySample) };
}

export function gamesIn({ entrants }: Tally): number {
  return at(entrants, 0).count;
}

export function enter({ lengths, firstSeat, entrants }: Tally, { shift }: Bout, finished: Position): void {
  const { winners, scores } = finished.outcome();
  const { seatCount } = finished;
  addTo(lengths, finished.length);
  for (let seat = 0; seat < seatCount; seat++) {
    const share = winners.includes(seat) ? 1 / winners.length : 0;
    const result = seatCount === 1 ? numberAt(scores, 0) : share;
    addTo(entrants[(seat + shift) % entrants.length] as Sample, result);
    if (seat === 0) addTo(firstSeat, result);
  }
}

export function merged(first: Tally, second: Tally): Tally {
  return {
    lengths: joined(first.lengths, second.lengths),
    firstSeat: joined(first.firstSeat, second.firstSeat),
    entrants: first.entrants.map((sample, index) => joined(sample, at(second.entrants, index))),
  };
}
