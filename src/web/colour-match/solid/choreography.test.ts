import { expect, test } from 'vitest';
import { LETTERS, parseBoard } from '../../../colour-match/board.ts';
import { colourMatch } from '../../../colour-match/game.ts';
import { resolveOptions } from '../../../engine/options.ts';
import { Position } from '../../../engine/position.ts';
import { clearing, entrance, miss } from './choreography.ts';

test.each([3, 8, 20])('on a wall of %i, every dance goes from the board before to the board after', (side) => {
  const options = resolveOptions(colourMatch.options, { width: side, height: side, colours: 3, lives: 9 });
  const position = new Position(colourMatch, { seed: 'dance', options });
  const board = () => parseBoard(position.view(0).board);
  /** The colour that shows in each cell of the wall. */
  const picture = (poses) => {
    const shown = poses.filter(({ size }) => size > 0.01);
    const cells = shown.map(({ x, y, colour }) => [Math.round(x) * side + Math.round(y), colour]);
    return cells.sort(([first], [second]) => first - second).map(([, colour]) => colour);
  };
  expect(picture(entrance(board()).posesAt(entrance(board()).duration))).toEqual(board().cubes);

  while (!position.isOver) {
    const before = board();
    const move = position.botChance(0).pick(position.legalTexts());
    const [event] = position.play(move);
    const after = board();
    const dance =
      event.kind === 'cleared'
        ? clearing(before, after, event, LETTERS.indexOf(event.colour))
        : miss(before, after, event.cell);
    expect(picture(dance.posesAt(0))).toEqual(before.cubes);
    expect(picture(dance.posesAt(dance.duration))).toEqual(after.cubes);
  }
});
