// Makes the 120 levels. The same run gives the same levels, since every attempt is seeded.

import { range } from '../../src/core/arrays.ts';
import { createRngs } from '../../src/core/rng.ts';
import { greedyClears, type Recipe, tryLevel } from '../../src/games/colour-match/levels/generate.ts';
import { type Level, levelState } from '../../src/games/colour-match/levels/level.ts';
import { afterMove, Solver } from '../../src/games/colour-match/levels/solver.ts';
import { EMPTY } from '../../src/games/colour-match/rules/board.ts';
import type { State } from '../../src/games/colour-match/rules/state.ts';
import { shapeOf } from './shape.ts';

interface Chapter {
  readonly rules: Partial<Recipe>;
  /** Runs of levels, each with its par and the width, height and colours of its walls. */
  readonly runs: readonly (readonly [count: number, par: number, width: number, height: number, colours: number])[];
  /** Whether a level needs the chapter's idea. */
  accepts(level: Level): boolean;
}

const PLAIN = { lives: 1, power: false, connect: 'flood' } as const;

/** The first lessons are drawn to fit their lines of text. */
const LESSONS: Level[] = [
  { board: '... R.R RSR', queue: 'RSS', par: 1, ...PLAIN },
  { board: '... YSY RSR', queue: 'RYSR', par: 2, ...PLAIN },
  { board: '... SSS RRR', queue: 'RSYR', par: 2, ...PLAIN },
];

const defeatsGreed = (level: Level): boolean => !greedyClears(levelState(level), level.par);
const needs = (level: Level, without: Partial<Level>): boolean =>
  new Solver().distance(levelState({ ...level, ...without })) > level.par;

/** Whether a shortest solution, before its last move, closes a column that has cubes on both sides. */
function closesColumn(level: Level): boolean {
  const columns = ({ board }: State): number =>
    board.cubes.filter((_, index) => index % board.height === 0 && board.cubes[index] !== EMPTY).length;
  let state = levelState(level);
  for (const move of new Solver().solution(state).slice(0, -1)) {
    const next = afterMove(state, move);
    if (columns(next) < columns(state) && move.column > 0 && move.column < columns(state) - 2) return true;
    state = next;
  }
  return false;
}

const CHAPTERS: readonly Chapter[] = [
  {
    rules: {},
    runs: [
      [1, 2, 3, 3, 3],
      [7, 3, 4, 3, 3],
      [4, 3, 4, 4, 3],
      [5, 4, 4, 4, 4],
    ],
    accepts: defeatsGreed,
  },
  {
    rules: {},
    runs: [
      [3, 3, 5, 3, 3],
      [10, 4, 6, 3, 4],
      [7, 5, 6, 4, 4],
    ],
    accepts: closesColumn,
  },
  {
    rules: { stones: 3 },
    runs: [
      [2, 3, 4, 4, 3],
      [6, 4, 5, 4, 3],
      [8, 5, 5, 5, 4],
      [4, 6, 6, 5, 4],
    ],
    accepts: () => true,
  },
  {
    rules: { power: true },
    runs: [
      [2, 3, 4, 4, 4],
      [3, 4, 5, 4, 4],
      [7, 5, 5, 5, 5],
      [6, 6, 6, 5, 5],
      [2, 7, 6, 5, 5],
    ],
    accepts: (level) => needs(level, { power: false }),
  },
  {
    rules: { lives: 2 },
    runs: [
      [1, 3, 3, 3, 3],
      [2, 4, 4, 3, 4],
      [6, 5, 4, 4, 4],
      [8, 6, 5, 4, 5],
      [3, 7, 5, 4, 5],
    ],
    accepts: (level) => needs(level, { lives: 1 }),
  },
  {
    rules: { connect: 'lines' },
    runs: [
      [1, 4, 4, 4, 3],
      [2, 5, 5, 4, 3],
      [5, 6, 5, 5, 3],
      [7, 7, 6, 5, 4],
      [5, 8, 6, 6, 4],
    ],
    accepts: () => true,
  },
];

export function makeLevels(onLevel: (level: Level, number: number) => void): Level[] {
  const levels = [...LESSONS];
  const shapes = new Set(levels.map(shapeOf));
  for (const { rules, runs, accepts } of CHAPTERS) {
    for (const [count, par, width, height, colours] of runs) {
      const recipe = { ...PLAIN, stones: 0, par, width, height, colours, ...rules };
      for (const _ of range(count)) {
        const rng = createRngs(`level ${levels.length + 1}`).game;
        let level: Level | null;
        do level = tryLevel(recipe, rng);
        while (!level || shapes.has(shapeOf(level)) || !defeatsGreed(level) || !accepts(level));
        shapes.add(shapeOf(level));
        levels.push(level);
        onLevel(level, levels.length);
      }
    }
  }
  return levels;
}
