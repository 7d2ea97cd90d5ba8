import { LEVELS, type Level } from '../engine/bot.ts';
import { chancesOf } from '../engine/chance.ts';
import type { Options } from '../engine/options.ts';
import { findGame } from '../games/catalog.ts';

/** Somebody else's bot: a program to start, under the name that it was given by. */
export interface Outsider {
  readonly name: string;
  readonly command: readonly string[];
  /** How long it may take over a move, in milliseconds. */
  readonly patience: number;
}

export type Entrant = Level | Outsider;

/** A simulation, as plain data. */
export interface Plan {
  readonly game: string;
  readonly options: Options;
  readonly seed: string;
  /** One a seat; in a game for one, each plays every game. */
  readonly entrants: readonly Entrant[];
  readonly games: number;
}

/** Some of a plan's games: those numbered from `first` up to, but not including, `end`. */
export interface Batch {
  readonly plan: Plan;
  readonly first: number;
  readonly end: number;
}

/** One game to play. Seat 0 has the entrant numbered `shift`, and the others follow in order. */
export interface Bout {
  readonly number: number;
  readonly seed: string;
  readonly options: Options;
  readonly shift: number;
}

const LARGEST_BATCH = { quick: 4000, slow: 4 };

export function isLevel(entrant: Entrant): entrant is Level {
  return LEVELS.includes(entrant as Level);
}

export function nameOf(entrant: Entrant): string {
  return isLevel(entrant) ? entrant : entrant.name;
}

export function isSolo({ game, options }: Pick<Plan, 'game' | 'options'>): boolean {
  return findGame(game).seatCount(options) === 1;
}

/** Batches start small, so that there is soon something to show. They never depend on the number of threads. */
export function* batchesOf(plan: Plan): Generator<Batch> {
  const isQuick = plan.entrants.every((entrant) => isLevel(entrant) && entrant !== 'hard');
  for (let first = 0, end = 0; first < plan.games; first = end) {
    const size = Math.min(1 + Math.floor(first / 16), isQuick ? LARGEST_BATCH.quick : LARGEST_BATCH.slow);
    end = Math.min(plan.games, first + size);
    yield { plan, first, end };
  }
}

export function* boutsOf({ plan, first, end }: Batch): Generator<Bout> {
  const { options, entrants } = plan;
  // A digest of the seed, so that each game's own seed is within the limit for a record.
  const stem = chancesOf(plan.seed)
    .game.state.slice(0, 2)
    .map((word) => (word >>> 0).toString(36))
    .join('');
  const sittings = isSolo(plan) ? entrants.length : 1;
  for (let number = first; number < end; number++) {
    for (let sitting = 0; sitting < sittings; sitting++) {
      yield { number, seed: `${stem}-${number}`, options, shift: (number + sitting) % entrants.length };
    }
  }
}
