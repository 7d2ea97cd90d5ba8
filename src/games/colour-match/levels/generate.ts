// Makes levels: a random wall, a run of colours that clears it, and then the solver's proof of its par.

import { maxBy, range } from '../../../core/arrays.ts';
import type { Rng } from '../../../core/rng.ts';
import { EMPTY, formatBoard, formatColours, isColour, STONE } from '../rules/board.ts';
import type { Move } from '../rules/moves.ts';
import { effectIn } from '../rules/rules.ts';
import type { State } from '../rules/state.ts';
import { type Difficulty, type Level, type LevelRules, levelState, SPARE_MOVES } from './level.ts';
import { afterMove, POSITION_LIMIT, Solver, usefulMoves } from './solver.ts';

/** What kind of level to make. */
export interface Recipe extends LevelRules {
  readonly width: number;
  readonly height: number;
  readonly colours: number;
  readonly stones: number;
  readonly par: number;
}

/** How many walls the search for a run of colours keeps at each move. */
const BEAM_WIDTH = 12;
/** The share of columns that are a cube short, which gives a wall an outline. */
const SHORT_COLUMNS = 0.25;

function randomWall({ width, height, colours, stones }: Recipe, rng: Rng): string {
  const cubes = range(width * height).map(() => rng.nextInt(colours));
  for (const column of range(width)) if (rng.nextFloat() < SHORT_COLUMNS) cubes[(column + 1) * height - 1] = EMPTY;
  const filled = range(cubes.length).filter((index) => cubes[index] !== EMPTY);
  for (const index of rng.shuffle(filled).slice(0, stones)) cubes[index] = STONE;
  return formatBoard({ width, height, cubes }).join(' ');
}

/** Colours that clear the wall in exactly `par` moves, if a beam search finds any. */
function findQueue(recipe: Recipe, board: string, rng: Rng): number[] | null {
  const { colours, par } = recipe;
  const start = levelState({ ...recipe, board, queue: 'R'.repeat(par) });
  const cubesIn = (state: State): number => state.board.cubes.filter((content) => content !== EMPTY).length;
  const total = cubesIn(start);
  let beam = [{ state: start, queue: [] as number[] }];
  for (let step = 1; step <= par; step++) {
    const children = beam.flatMap(({ state, queue }) =>
      range(colours)
        .filter((next) => next !== queue.at(-1))
        .flatMap((next) => {
          const before = { ...state, next };
          return usefulMoves(before).map((move) => ({ state: afterMove(before, move), queue: [...queue, next] }));
        }),
    );
    if (step === par) return children.find(({ state }) => state.ending === 'cleared')?.queue ?? null;
    // The best walls shrink at an even pace, and come down to few colours.
    const cost = (state: State): number =>
      Math.abs(cubesIn(state) - (total * (par - step)) / par) +
      (3 * step * new Set(state.board.cubes.filter(isColour)).size) / par +
      2 * rng.nextFloat();
    beam = children
      .filter(({ state }) => !state.ending)
      .map((child) => ({ child, cost: cost(child.state) }))
      .sort((first, second) => first.cost - second.cost)
      .slice(0, BEAM_WIDTH)
      .map(({ child }) => child);
  }
  return null;
}

/** The paints that take the largest group, and the Power Cube wherever it takes at least as many as any move. */
function greedyMoves(state: State): Move[] {
  const moves = usefulMoves(state);
  const size = (move: Move): number => effectIn(state, move).group.length;
  const paints = moves.filter(({ kind }) => kind === 'paint');
  const largest = (among: Move[]): Move[] => among.filter((move) => size(move) === size(maxBy(among, size)));
  return [...new Set([...largest(paints), ...largest(moves)])];
}

/** Whether always taking the largest group can clear the wall in `moves`, with the luckiest choice among equals. */
export function greedyClears(state: State, moves: number): boolean {
  if (state.ending || moves === 0) return state.ending === 'cleared';
  return greedyMoves(state).some((move) => greedyClears(afterMove(state, move), moves - 1));
}

/** One attempt at a level. Null unless its par is proved to be the recipe's, within `limit` positions. */
export function tryLevel(recipe: Recipe, rng: Rng, limit = POSITION_LIMIT): Level | null {
  const { lives, power, connect, par, colours } = recipe;
  const board = randomWall(recipe, rng);
  const found = findQueue(recipe, board, rng);
  if (!found) return null;
  const queue = formatColours([...found, ...range(SPARE_MOVES).map(() => rng.nextInt(colours))]);
  const level = { board, queue, par, lives, power, connect };
  const solver = new Solver(limit);
  return solver.distance(levelState(level)) === par && !solver.hasGivenUp ? level : null;
}

const PLAIN = { lives: 1, power: false, connect: 'flood' } as const;

const FRESH_RECIPES = {
  easy: { ...PLAIN, width: 4, height: 4, colours: 3, stones: 0, par: 3 },
  medium: { ...PLAIN, width: 5, height: 4, colours: 4, stones: 1, par: 4 },
  hard: { ...PLAIN, width: 6, height: 5, colours: 4, stones: 2, par: 6 },
} satisfies Record<Difficulty, Recipe>;

/** Far below the limit of a hint, so that a failed attempt costs little. */
const FRESH_POSITION_LIMIT = 15_000;

/** A level that taking the largest group does not clear in par. */
export function freshLevel(difficulty: Difficulty, rng: Rng): Level {
  for (;;) {
    const level = tryLevel(FRESH_RECIPES[difficulty], rng, FRESH_POSITION_LIMIT);
    if (level && !greedyClears(levelState(level), level.par)) return level;
  }
}
