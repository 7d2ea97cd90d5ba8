import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../src/core/arrays.ts';
import { resolveOptions } from '../../src/core/options.ts';
import { Position } from '../../src/core/position.ts';
import { createRngs } from '../../src/core/rng.ts';
import { colourMatch } from '../../src/games/colour-match/game.ts';

/** The colours that a random player was dealt, and each column's new cubes in the order of their arrival. */
function luckOf(seed: string, player: string) {
  const position = new Position(colourMatch, {
    seed,
    options: resolveOptions(colourMatch.options, { preset: 'daily' }),
  });
  const rng = createRngs(player).bots;
  const columns = range(8).map(() => '');
  let colours = '';
  while (!position.isOver) {
    const { next, coming } = position.view(0);
    colours = colours.slice(0, position.length) + next + coming;
    const [event] = position.play(rng.pick(position.legalTexts()));
    const { board } = position.view(0);
    expect(colours[position.length] ?? position.view(0).next).toBe(position.view(0).next);
    for (const column of range(8)) {
      const count = event.cells?.filter((cell) => cell.column === column).length ?? 0;
      for (const row of board.slice(0, count).reverse()) columns[column] += row[column];
    }
  }
  return { runs: [colours, ...columns], moves: position.moveTexts() };
}

test('two players of one daily who move differently get the same colours, and the same cubes in each column', () => {
  let compared = 0;
  fc.assert(
    fc.property(fc.date({ noInvalidDate: true }), fc.nat(), (date, player) => {
      const seed = `daily-${date.toISOString().slice(0, 10)}`;
      const [first, second] = [luckOf(seed, `first ${player}`), luckOf(seed, `second ${player}`)];
      expect(first.moves).not.toEqual(second.moves);
      for (const [index, run] of first.runs.entries()) {
        const length = Math.min(run.length, second.runs[index].length);
        expect(run.slice(0, length)).toBe(second.runs[index].slice(0, length));
        compared += length;
      }
    }),
    { seed: 1, numRuns: 100 },
  );
  expect(compared).toBeGreaterThan(1500);
});
