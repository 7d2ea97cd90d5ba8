import { range } from '../../../core/arrays.ts';
import { normalise } from '../../../core/text.ts';
import { colourName, describeMove } from '../../../games/colour-match/describe.ts';
import type { ColourMatch } from '../../../games/colour-match/game.ts';
import { cellAt, formatCell } from '../../../games/colour-match/rules/board.ts';
import { formatMove, type Move } from '../../../games/colour-match/rules/moves.ts';
import { t } from '../../../messages/translator.ts';
import type { Clock, Table } from '../../../session/table.ts';
import { ColourMatchControls } from '../../shared/colour-match/controls.ts';
import type { PlainGame } from '../terminal-game.ts';

export function plainColourMatch(table: Table<ColourMatch>, clock: Clock): PlainGame {
  const controls = new ColourMatchControls(table, clock);
  return {
    examples: ['c4', 'power c4'],

    describePosition() {
      const { board, next, score, lives, movesLeft, power, options } = controls.view;
      const columns = range(options.width).map((column) => formatCell({ column, row: 0 }).charAt(0));
      return [
        ...board.map((row, index) => `${String(board.length - index).padStart(2)} ${[...row].join(' ')}`),
        `   ${columns.join(' ')}`,
        t('colourMatch.plain.stats', { score, lives, movesLeft, power }),
        t('colourMatch.plain.next', { colour: colourName(next), letter: next }),
        ...(controls.warning ? [controls.warning] : []),
      ];
    },

    /** Lists the matching paints, and the Power Cube once per colour. Other moves can still be typed. */
    choices() {
      const { board, view } = controls;
      const paints = board.cubes.map((_, index): Move => ({ kind: 'paint', ...cellAt(board, index) }));
      const matches = paints.filter((move) => controls.preview('paint', move).points > 0);
      const firstOfEachColour = [...new Set(board.cubes)].map((colour) => cellAt(board, board.cubes.indexOf(colour)));
      const powers = view.power ? firstOfEachColour.map((cell): Move => ({ kind: 'power', ...cell })) : [];
      return [...matches, ...powers, ...(matches.length === 0 ? paints.slice(0, 1) : [])].map((move) => ({
        moves: [formatMove(move)],
        label: t('colourMatch.plain.choice', {
          move: describeMove(move),
          preview: controls.describePreview(move.kind, move),
        }),
      }));
    },

    toNotation: (typed) => [/^[a-z]\d+$/.test(normalise(typed)) ? `paint ${typed}` : typed],
    describeDetails: () => [],
  };
}
