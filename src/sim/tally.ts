import { at, numberAt } from '../core/arrays.ts';
import type { Outcome } from '../core/game.ts';
import type { Position } from '../core/position.ts';
import { addTo, emptySample, mergeSamples, type Sample } from '../core/statistics.ts';
import type { GameSetup, Plan } from './plan.ts';

/** Running totals of the games played. A result is a share of the win, or in a one-player game the score. */
export interface Tally {
  /** The lengths of the games that reached the limit of moves. Those are in no other sample. */
  readonly unfinished: Sample;
  readonly lengths: Sample;
  /** The results of seat 0, whichever bot had it. */
  readonly firstSeat: Sample;
  /** The results of each of the plan's bots. */
  readonly bots: readonly Sample[];
  /** The scores of each of the plan's bots. */
  readonly scores: readonly Sample[];
}

/** What a tally needs of a game. */
export interface PlayedGame {
  readonly rotation: number;
  readonly length: number;
  /** Null for a game that reached the limit of moves. */
  readonly outcome: Outcome | null;
}

export function playedGame({ rotation }: GameSetup, position: Position): PlayedGame {
  return { rotation, length: position.length, outcome: position.isOver ? position.outcome() : null };
}

export function emptyTally({ bots }: Plan): Tally {
  return {
    unfinished: emptySample(),
    lengths: emptySample(),
    firstSeat: emptySample(),
    bots: bots.map(emptySample),
    scores: bots.map(emptySample),
  };
}

export function gameCount({ bots, unfinished }: Tally): number {
  return at(bots, 0).count + unfinished.count;
}

export function addGame(tally: Tally, { rotation, length, outcome }: PlayedGame): void {
  const { lengths, unfinished, firstSeat, bots } = tally;
  addTo(outcome ? lengths : unfinished, length);
  if (!outcome) return;
  const { winners, scores } = outcome;
  const seatCount = scores.length;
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
    unfinished: mergeSamples(first.unfinished, second.unfinished),
    lengths: mergeSamples(first.lengths, second.lengths),
    firstSeat: mergeSamples(first.firstSeat, second.firstSeat),
    bots: first.bots.map((sample, index) => mergeSamples(sample, at(second.bots, index))),
    scores: first.scores.map((sample, index) => mergeSamples(sample, at(second.scores, index))),
  };
}
