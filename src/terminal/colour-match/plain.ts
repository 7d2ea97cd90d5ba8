import { cellAt, colourName, formatCell } from '../../colour-match/board.ts';
import type { ColourMatch } from '../../colour-match/game.ts';
import { describeMove, formatMove, type Move } from '../../colour-match/moves.ts';
import { PuzzleControls } from '../../controls/colour-match/puzzle-controls.ts';
import { range } from '../../engine/lists.ts';
import { capitalised, grouped, keyword } from '../../engine/text.ts';
import type { Clock } from '../../table/clock.ts';
import type { Table } from '../../table/table.ts';
import type { PlainGame } from '../game-screen.ts';

export function plainPuzzle(table: Table<ColourMatch>, clock: Clock): PlainGame {
  const controls = new PuzzleControls(table, clock);
  return {
    examples: '"c4" or "power c4"',

    situation() {
      const { board, next, score, lives, movesLeft, power, options } = controls.view;
      const columns = range(options.width).map((column) => formatCell({ column, row: 0 }).charAt(0));
      return [
        ...board.map((row, index) => `${String(board.length - index).padStart(2)} ${[...row].join(' ')}`),
        `   ${columns.join(' ')}`,
        `Score ${grouped(score)}. Lives ${lives}. Moves left ${movesLeft}. Power Cube ${power ? 'ready' : 'used'}.`,
        `The Next Colour is ${colourName(next)} (${next}).`,
        ...(controls.warning ? [controls.warning] : []),
      ];
    },

    /** The paints that match and the Power Cube once for each colour. Any other move can be typed. */
    choices() {
      const { board, view } = controls;
      const paints = board.cubes.map((_, index): Move => ({ kind: 'paint', ...cellAt(board, index) }));
      const matches = paints.filter((move) => controls.preview('paint', move).points > 0);
      const firstOfEachColour = [...new Set(board.cubes)].map((colour) => cellAt(board, board.cubes.indexOf(colour)));
      const powers = view.power ? firstOfEachColour.map((cell): Move => ({ kind: 'power', ...cell })) : [];
      return [...matches, ...powers, ...(matches.length === 0 ? paints.slice(0, 1) : [])].map((move) => ({
        move: formatMove(move),
        label: `${capitalised(describeMove(move))}: ${controls.describePreview(move.kind, move)}`,
      }));
    },

    complete: (typed) => (/^[a-z]\d+$/.test(keyword(typed)) ? `paint ${typed}` : typed),
    remarks: () => [],
  };
}
