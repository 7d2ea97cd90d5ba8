import type { JSX } from 'preact';
import { range } from '../../../core/arrays.ts';
import { columnLetter } from '../../../games/colour-match/rules/board.ts';
import type { ColourMatchControls } from '../../shared/colour-match/controls.ts';
import { type Locate, type Point, RAISED } from './score-labels.tsx';

const at = ({ x, y }: Point): Record<string, string> => ({ '--x': `${x * 100}%`, '--y': `${y * 100}%` });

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
          style={at(locate({ column, row: -0.5 - below }, below / 2))}
        >
          <span>{columnLetter(column)}</span>
        </span>
      ))}
      {/* A number is as far forward as a raised cube, which would otherwise hide it. */}
      {range(board.height).map((row) => (
        <span
          key={row}
          class={row === cursor.row ? 'row current' : 'row'}
          style={at(locate({ column: -0.6, row }, RAISED))}
        >
          <span>{row + 1}</span>
        </span>
      ))}
    </div>
  );
}
