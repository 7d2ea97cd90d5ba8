import type { JSX } from 'preact';
import { range } from '../../../core/arrays.ts';
import { columnLetter } from '../../../games/colour-match/rules/board.ts';
import type { ColourMatchControls } from '../../shared/colour-match/controls.ts';
import { type Locate, placedAt } from './score-labels.tsx';

/** In cubes. A number is as far forward as a raised cube, which would otherwise hide it. */
const RAISED = 0.4;

interface CoordinatesProps {
  readonly controls: ColourMatchControls;
  readonly locate: Locate;
  /** In cubes: how far under the wall the letters go. */
  readonly below?: number;
}

/** The letters and numbers that hints and reviews name cells by. A screen reader has them in each cell's name. */
export function Coordinates({ controls: { board, cursor }, locate, below = 0 }: CoordinatesProps): JSX.Element {
  return (
    <div class="coordinates" aria-hidden="true" translate={false}>
      {range(board.width).map((column) => (
        <span
          key={columnLetter(column)}
          class={column === cursor.column ? 'column current' : 'column'}
          style={placedAt(locate({ column, row: -0.5 - below }, below / 2))}
        >
          {columnLetter(column)}
        </span>
      ))}
      {range(board.height).map((row) => (
        <span
          key={row}
          class={row === cursor.row ? 'row current' : 'row'}
          style={placedAt(locate({ column: -0.6, row }, RAISED))}
        >
          {row + 1}
        </span>
      ))}
    </div>
  );
}
