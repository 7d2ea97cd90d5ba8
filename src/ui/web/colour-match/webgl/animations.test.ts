import { expect, test } from 'vitest';
import { resolveOptions } from '../../../../core/options.ts';
import { Position } from '../../../../core/position.ts';
import { colourMatch } from '../../../../games/colour-match/game.ts';
import { LETTERS, parseBoard } from '../../../../games/colour-match/rules/board.ts';
import { clearAnimation, introAnimation, missAnimation } from './animations.ts';

test.each([3, 8, 20])(
  'on a board of side %i, each animation starts on the old board and ends on the new one',
  (side) => {
    const options = resolveOptions(colourMatch.options, { width: side, height: side, colours: 3, lives: 9 });
    const position = new Position(colourMatch, { seed: 'dance', options });
    const board = () => parseBoard(position.view(0).board);
    /** The visible colour in each cell. */
    const picture = (poses) => {
      const shown = poses.filter(({ size }) => size > 0.01);
      const cells = shown.map(({ x, y, colour }) => [Math.round(x) * side + Math.round(y), colour]);
      return cells.sort(([first], [second]) => first - second).map(([, colour]) => colour);
    };
    expect(picture(introAnimation(board()).posesAt(introAnimation(board()).duration))).toEqual(board().cubes);

    while (!position.isOver) {
      const before = board();
      const move = position.botRng(0).pick(position.legalTexts());
      const [event] = position.play(move);
      const after = board();
      const animation =
        event.kind === 'cleared'
          ? clearAnimation(before, after, event, LETTERS.indexOf(event.colour))
          : missAnimation(before, after, event.cell);
      expect(picture(animation.posesAt(0))).toEqual(before.cubes);
      expect(picture(animation.posesAt(animation.duration))).toEqual(after.cubes);
    }
  },
);
