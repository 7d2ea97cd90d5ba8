import { at } from '../../../core/arrays.ts';
import { presetOptions } from '../../../core/options.ts';
import { type GameRecord, RECORD_FORMAT } from '../../../core/record.ts';
import { Rng } from '../../../core/rng.ts';
import { LETTERS, parseColours } from '../rules/board.ts';
import { type ColourMatchOptions, MAX_PREVIEW, OPTIONS } from '../rules/options.ts';
import { setUp } from '../rules/rules.ts';
import type { State } from '../rules/state.ts';

export type LevelRules = Pick<ColourMatchOptions, 'lives' | 'power' | 'connect'>;

export interface Level extends LevelRules {
  /** Rows from the top, separated by spaces. */
  readonly board: string;
  readonly queue: string;
  /** The fewest moves that clear it. */
  readonly par: number;
}

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const MAX_STARS = 3;
/** A queue is this many colours longer than par. */
export const SPARE_MOVES = 2;
const MIN_COLOURS = 3;

export function starsFor({ par }: Pick<Level, 'par'>, moves: number, hadHint: boolean): number {
  if (hadHint) return 1;
  return moves <= par ? MAX_STARS : 2;
}

function setupOf({ board, queue, lives, power, connect }: Omit<Level, 'par'>): {
  options: ColourMatchOptions;
  start: { board: string[]; queue: string };
} {
  const rows = board.split(' ');
  const used = parseColours([...(board + queue)].filter((letter) => LETTERS.includes(letter)).join(''));
  const options = {
    ...(presetOptions(OPTIONS) as ColourMatchOptions),
    width: at(rows, 0).length,
    height: rows.length,
    colours: Math.max(MIN_COLOURS, Math.max(...used) + 1),
    moves: queue.length,
    lives,
    connect,
    preview: MAX_PREVIEW,
    refill: false,
    power,
  };
  return { options, start: { board: rows, queue } };
}

/** The seed decides nothing in a level, but a record needs one. */
export function levelRecord(level: Level, seed: string): GameRecord {
  return { format: RECORD_FORMAT, game: 'colour-match', seed, ...setupOf(level), moves: [] };
}

export function levelState(level: Omit<Level, 'par'>): State {
  const { options, start } = setupOf(level);
  return setUp(options, new Rng(0, 0, 0, 0), start);
}
