// Play with several players on one wall: each takes the move that puts them furthest ahead of the others.

import { at, maxBy, range, sum } from '../../../core/arrays.ts';
import type { Rng } from '../../../core/rng.ts';
import type { Move } from '../rules/moves.ts';
import { POWER_POINTS_PER_CUBE, stateAfter } from '../rules/rules.ts';
import { canMove, type SeatState, type State } from '../rules/state.ts';
import { type Option, sensibleMoves } from './candidates.ts';

export interface DuelEffort {
  /** How many moves are tried at each step, from one's own. */
  readonly widths: readonly number[];
  /** How many sets of new cubes a move is tried with, on a wall of 8 by 8. */
  readonly samples: number;
  /** How many of one's own moves are still tried after a quarter of the samples. */
  readonly finalists: number;
}

export const MEDIUM_DUEL: DuelEffort = { widths: [6, 2, 1], samples: 2, finalists: 6 };
export const HARD_DUEL: DuelEffort = { widths: [12, 3, 2, 1], samples: 10, finalists: 4 };

const USUAL_CUBES = 64;
/** What a move scores on average, and the chance that it has no match. */
const MOVE_POINTS = 220;
const MISS_RATE = 0.03;
/** The commonest colour's share of the wall, against an even share, that a player can wait for. */
const POWER_WAIT = 1.55;

/** A seat's score, with what its moves, lives and Power Cube should still bring. */
function prospects({ options, board }: State, seat: SeatState): number {
  if (!canMove(seat)) return seat.score;
  const { score, lives, movesLeft, power } = seat;
  const risk = lives === 1 ? Math.min(0.5, (MISS_RATE * movesLeft) / 2) : 0;
  const powerPoints = (POWER_POINTS_PER_CUBE * POWER_WAIT * board.cubes.length) / options.colours;
  // On the last move there is no waiting for a better moment.
  const powerGain = power ? Math.max(0, powerPoints * (1 - 0.25 / movesLeft) - MOVE_POINTS) : 0;
  return score + (1 - risk) * MOVE_POINTS * movesLeft + powerGain;
}

/** Each seat's lead over the mean of the others. */
function leads(state: State): number[] {
  const totals = state.seats.map((seat) => (state.ending ? seat.score : prospects(state, seat)));
  return totals.map((total) => total - (sum(totals) - total) / (totals.length - 1));
}

/** The `count` moves that gain most at once. */
function likelyMoves(state: State, count: number): Move[] {
  const seat = at(state.seats, state.turn);
  const gain = ({ move, effect: { points } }: Option): number =>
    prospects(state, {
      score: points,
      lives: points > 0 ? seat.lives : seat.lives - 1,
      movesLeft: seat.movesLeft - 1,
      power: seat.power && move.kind !== 'power',
    });
  return sensibleMoves(state)
    .map((option) => ({ move: option.move, gain: gain(option) }))
    .sort((first, second) => second.gain - first.gain)
    .slice(0, count)
    .map(({ move }) => move);
}

function searchLeads(state: State, widths: readonly number[]): number[] {
  const [width, ...later] = widths;
  if (state.ending || width === undefined) return leads(state);
  const outcomes = likelyMoves(state, width).map((move) => searchLeads(stateAfter(state, move), later));
  return maxBy(outcomes, (outcome) => at(outcome, state.turn));
}

/** The lead that each move gives, with one sample of the cubes and colours that are out of sight. */
export function sampleLeads(state: State, moves: readonly Move[], { widths }: DuelEffort, rng: Rng): number[] {
  return moves.map((move) => at(searchLeads(stateAfter(state, move, rng.clone()), widths.slice(1)), state.turn));
}

export function duelMove(state: State, effort: DuelEffort, rng: Rng): Move {
  let remaining = likelyMoves(state, at(effort.widths, 0)).map((move) => ({ move, total: 0 }));
  const count = Math.ceil(effort.samples * Math.min(1, USUAL_CUBES / state.board.cubes.length));
  for (const index of range(count)) {
    if (index === Math.ceil(count / 4)) {
      remaining = remaining.sort((first, second) => second.total - first.total).slice(0, effort.finalists);
    }
    const sample = sampleLeads(
      state,
      remaining.map(({ move }) => move),
      effort,
      rng.fork(index),
    );
    for (const [place, entry] of remaining.entries()) entry.total += at(sample, place);
  }
  return maxBy(remaining, ({ total }) => total).move;
}
