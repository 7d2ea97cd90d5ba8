import type { Game } from '../core/game.ts';
import { type Options, presetOptions } from '../core/options.ts';
import { createRngs } from '../core/rng.ts';
import { findGame } from '../games/list.ts';
import { type BotSpec, isBuiltIn } from './bots.ts';

/** A simulation, as plain data. */
export interface Plan {
  readonly game: string;
  readonly options: Options;
  readonly seed: string;
  /** One for each seat. In a one-player game, each bot plays every game. */
  readonly bots: readonly BotSpec[];
  readonly games: number;
  /** Which of a comparison's plans it is. */
  readonly table?: string;
}

/** Some of a plan's games: those numbered from `first` up to, but not including, `end`. */
export interface Batch {
  readonly plan: Plan;
  readonly first: number;
  readonly end: number;
  /** Whether each game's record is wanted, in place of a tally. */
  readonly isRecorded?: boolean;
}

export interface GameSetup {
  readonly number: number;
  readonly seed: string;
  readonly options: Options;
  /** The index of the bot in seat 0. The other bots follow in order. */
  readonly rotation: number;
}

const MAX_BATCH_SIZE = { fast: 4000, slow: 4 };
const MAX_RECORDED_GAMES = 50;

/** Whether a game is for one player by default. Then the number of bots never sets `players`, and scores are reported. */
export function isForOne(game: Game): boolean {
  return game.seatCount(presetOptions(game.options)) === 1;
}

export function isSolo({ game, options }: Plan): boolean {
  return findGame(game).seatCount(options) === 1;
}

/** Batches start small, so that progress shows early. Their sizes do not depend on the number of threads. */
function* batchesOf(plan: Plan): Generator<Batch> {
  const isFast = plan.bots.every((bot) => isBuiltIn(bot) && bot !== 'hard');
  for (let first = 0, end = 0; first < plan.games; first = end) {
    const size = Math.min(1 + Math.floor(first / 16), isFast ? MAX_BATCH_SIZE.fast : MAX_BATCH_SIZE.slow);
    end = Math.min(plan.games, first + size);
    yield { plan, first, end };
  }
}

/** Each batch as it is played. Records take memory, so a recorded batch is played in parts. */
export function* partsOf(plan: Plan, isRecorded: boolean): Generator<{ part: Batch; endsBatch: boolean }> {
  for (const batch of batchesOf(plan)) {
    const size = isRecorded ? MAX_RECORDED_GAMES : batch.end - batch.first;
    for (let first = batch.first; first < batch.end; first += size) {
      const end = Math.min(batch.end, first + size);
      yield { part: { plan, first, end, isRecorded }, endsBatch: end === batch.end };
    }
  }
}

export function* setupsOf({ plan, first, end }: Batch): Generator<GameSetup> {
  const { options, bots } = plan;
  // A hash of the plan's seed, so that each game's seed is within the length limit of a record.
  const seedPrefix = createRngs(plan.seed)
    .game.state.slice(0, 2)
    .map((word) => (word >>> 0).toString(36))
    .join('');
  const repeats = isSolo(plan) ? bots.length : 1;
  for (let number = first; number < end; number++) {
    for (let repeat = 0; repeat < repeats; repeat++) {
      yield { number, seed: `${seedPrefix}-${number}`, options, rotation: (number + repeat) % bots.length };
    }
  }
}
