import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { fewestMoves } from '../../../../scripts/levels/prove.ts';
import { shapeOf } from '../../../../scripts/levels/shape.ts';
import { range, sum } from '../../../core/arrays.ts';
import { createRngs } from '../../../core/rng.ts';
import { format } from '../../../messages/translator.ts';
import { checkRecord, positionOf } from '../../list.ts';
import { formatMove } from '../rules/moves.ts';
import { freshLevel, greedyClears } from './generate.ts';
import { levelHint } from './hint.ts';
import { DIFFICULTIES, levelRecord, levelState } from './level.ts';
import { chapterOf, LEVELS } from './list.ts';
import { afterMove, Solver, usefulMoves } from './solver.ts';

const after = (level, moves: string[]) => positionOf(checkRecord({ ...levelRecord(level, 'test'), moves })).view(0);
const inChapter = (chapter: number) => LEVELS.filter((_, index) => chapterOf(index + 1) === chapter);

describe('the levels', () => {
  test('never change', () => {
    const hash = createHash('sha256')
      .update(JSON.stringify(LEVELS.slice(0, 120)))
      .digest('hex');
    expect(hash).toMatchInlineSnapshot(`"e507358b60ce68b2bd2af88eb393a26f709a929b8adea796f143d0a394c93b30"`);
  });

  test("can each be cleared in par, within a hint's limit, and have a queue two colours longer", () => {
    for (const level of LEVELS) {
      const solver = new Solver();
      const moves = solver.solution(levelState(level)).map(formatMove);
      expect([moves.length, after(level, moves).reason, solver.hasGivenUp]).toEqual([level.par, 'cleared', false]);
      expect(level.queue).toHaveLength(level.par + 2);
      expect(level.queue.length).toBeLessThanOrEqual(10);
    }
  });

  test('get harder by chapter, and ten or more have a par of 7 or more', () => {
    const totals = range(6).map((chapter) => sum(inChapter(chapter + 1).map(({ par }) => par)));
    expect(range(6).map((chapter) => inChapter(chapter + 1).length)).toEqual(Array(6).fill(20));
    expect(totals).toEqual([...new Set(totals)].sort((first, second) => first - second));
    expect(LEVELS.filter(({ par }) => par >= 7).length).toBeGreaterThanOrEqual(10);
  });

  test('after the second, cannot be cleared in par by taking the largest group', () => {
    expect(LEVELS.flatMap((level, index) => (greedyClears(levelState(level), level.par) ? [index + 1] : []))).toEqual([
      1, 2,
    ]);
  });

  test('differ by more than their colours or a mirror', () => {
    expect(shapeOf({ board: 'R.. SYX' })).toBe(shapeOf({ board: '..B XRP' }));
    expect(new Set(LEVELS.map(shapeOf)).size).toBe(LEVELS.length);
  });
});

test('a hint after any moves leads to a cleared wall, undoing no more than it must', () => {
  const rng = createRngs('hints').bots;
  for (const level of LEVELS.filter((_, index) => index % 6 === 0)) {
    const moves = [];
    for (let state = levelState(level); moves.length < 3 && usefulMoves(state).length > 0 && !state.ending; ) {
      const move = rng.pick(usefulMoves(state));
      moves.push(formatMove(move));
      state = afterMove(state, move);
    }
    if (after(level, moves).reason === 'cleared') continue;
    const first = levelHint(level, moves);
    const undone = first.move ? 0 : Number(/Undo (\d+)/.exec(format(first.reason))[1]);
    if (undone > 1) expect(levelHint(level, moves.slice(0, 1 - undone)).move).toBeNull();
    moves.length -= undone;
    const promised = moves.length + levelHint(level, moves).reason.params.moves;
    while (!after(level, moves).over) moves.push(levelHint(level, moves).move);
    expect([after(level, moves).reason, moves.length]).toEqual(['cleared', promised]);
  }
});

test('the solver gives up on a wall that is too large, and gives no move', () => {
  const rng = createRngs('large').game;
  const board = range(12).map(() =>
    range(12)
      .map(() => rng.pick([...'RSY']))
      .join(''),
  );
  const solver = new Solver(2000);
  const state = levelState({ board: board.join(' '), queue: 'RSYRSYRSYR', lives: 3, power: true, connect: 'flood' });
  expect([solver.bestMove(state), solver.hasGivenUp]).toEqual([null, true]);
});

test('a fresh level has the par that a plain search finds, and a harder one a higher par', () => {
  const levels = DIFFICULTIES.map((difficulty) => freshLevel(difficulty, createRngs(difficulty).game));
  expect(levels.map(({ par }) => par)).toEqual([3, 4, 6]);
  expect(levels.map(fewestMoves)).toEqual([3, 4, 6]);
});
