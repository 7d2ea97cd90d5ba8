import './cube-grid.css';
import type { JSX, RefObject } from 'preact';
import { at, range } from '../../../core/arrays.ts';
import { colourName } from '../../../games/colour-match/describe.ts';
import { cellAt, formatCell, indexOf, LETTERS, STONE } from '../../../games/colour-match/rules/board.ts';
import { t } from '../../../messages/translator.ts';
import type { ColourMatchControls } from '../../shared/colour-match/controls.ts';
import { CUBE_HUES } from '../../shared/palette.ts';
import { useSubscription } from '../components/hooks.ts';
import { hueStyle, ShapeMark } from '../components/shapes.tsx';
import { mayAnimate } from '../play/effects.ts';
import { Coordinates } from './coordinates.tsx';
import type { PointerInput } from './pointer-input.ts';
import { type Locate, ScoreLabels } from './score-labels.tsx';

const FALL = { duration: 320, easing: 'cubic-bezier(0.5, 0, 0.9, 0.8)' };

interface GridProps {
  readonly grid: RefObject<HTMLTableElement | null>;
  readonly controls: ColourMatchControls;
  readonly input: PointerInput;
  readonly isShown: boolean;
}

/** The board as an ARIA grid. It always holds the focus, and is visible as the flat board when the 3D one is not. */
export function CubeGrid({ grid, controls, input, isShown }: GridProps): JSX.Element {
  const { board, cursor, isPlaying } = controls;
  const { width, height } = board;
  const highlighted = new Set(controls.markedGroup(input.kind));
  const locate: Locate = ({ column, row }) => ({ x: (column + 0.5) / width, y: 1 - (row + 0.5) / height });

  useSubscription(controls, (events) => {
    if (events.length === 0 || !isShown || !mayAnimate()) return;
    for (const [index, { rows, columns }] of controls.falls.entries()) {
      const cube = rows + columns > 0 ? document.getElementById(`cube-${formatCell(cellAt(board, index))}`) : null;
      cube?.animate([{ translate: `${100 * columns}% ${-100 * rows}%`, offset: 0 }], FALL);
    }
  });

  function cube(column: number, row: number): JSX.Element {
    const cell = { column, row };
    const index = indexOf(board, cell);
    const colour = at(board.cubes, index);
    const hue = CUBE_HUES[colour];
    const content = hue
      ? colourName(LETTERS.charAt(colour))
      : t('colourMatch.preview.noCube', { isStone: colour === STONE });
    const isSelected = controls.isSelected(cell);
    const cubeName = { cell: formatCell(cell), colour: content };
    const label =
      isSelected && isPlaying && hue
        ? t('colourMatch.web.selectedCube', { ...cubeName, preview: controls.describePreview(input.kind) })
        : t('colourMatch.web.cube', cubeName);
    return (
      // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useAriaPropsSupportedByRole: a grid cell; the grid handles the keys
      <td
        key={column}
        id={`cube-${formatCell(cell)}`}
        aria-label={label}
        aria-selected={isSelected}
        onPointerMove={(event) => input.hover(cell, event)}
        onClick={(event) => input.press(cell, event)}
      >
        {isShown && colour === STONE && <span class="block stone" />}
        {isShown && hue && (
          <span class={highlighted.has(index) ? 'block highlighted' : 'block'} style={hueStyle(hue)}>
            <ShapeMark shape={hue.shape} />
          </span>
        )}
      </td>
    );
  }

  return (
    <div class="cube-grid" data-shown={isShown}>
      <table
        ref={grid}
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA allows a table to be a grid
        role="grid"
        aria-label={t('colourMatch.web.board')}
        aria-activedescendant={`cube-${formatCell(cursor)}`}
        tabIndex={0}
      >
        <tbody>
          {range(height).map((fromTop) => (
            <tr key={fromTop}>{range(width).map((column) => cube(column, height - 1 - fromTop))}</tr>
          ))}
        </tbody>
      </table>
      {isShown && <Coordinates controls={controls} locate={locate} />}
      {isShown && <ScoreLabels controls={controls} input={input} locate={locate} />}
    </div>
  );
}
