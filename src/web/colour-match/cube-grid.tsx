import './cube-grid.css';
import type { JSX, RefObject } from 'preact';
import { cellAt, colourName, formatCell, indexOf, LETTERS } from '../../colour-match/board.ts';
import { fallsOf } from '../../controls/colour-match/falls.ts';
import type { PuzzleControls } from '../../controls/colour-match/puzzle-controls.ts';
import { CUBE_HUES } from '../../controls/palette.ts';
import { at, range } from '../../engine/lists.ts';
import { mayAnimate } from '../platform/motion.ts';
import { useNews } from '../ui/hooks.ts';
import { paintedIn, ShapeMark } from '../ui/shapes.tsx';
import type { Aim } from './aim.ts';
import { Labels } from './labels.tsx';

const FALL = { duration: 320, easing: 'cubic-bezier(0.5, 0, 0.9, 0.8)' };

interface GridProps {
  readonly grid: RefObject<HTMLTableElement | null>;
  readonly controls: PuzzleControls;
  readonly aim: Aim;
  readonly isShown: boolean;
}

/** The board as a table. It always holds the focus and serves screen readers, and is the flat board where there is no 3D. */
export function CubeGrid({ grid, controls, aim, isShown }: GridProps): JSX.Element {
  const { board, cursor, isPlaying } = controls;
  const { width, height } = board;
  const { group, points } = controls.preview(aim.kind);
  const glowing = new Set(isPlaying && points > 0 ? group : []);

  useNews(controls, (news) => {
    const cleared = news.find((event) => event.kind === 'cleared');
    if (!cleared || !isShown || !mayAnimate()) return;
    for (const [index, rows] of fallsOf(board, cleared.cells).entries()) {
      const cube = rows > 0 ? document.getElementById(`cube-${formatCell(cellAt(board, index))}`) : null;
      cube?.animate([{ translate: `0 ${-100 * rows}%`, offset: 0 }], FALL);
    }
  });

  function cube(column: number, row: number): JSX.Element {
    const cell = { column, row };
    const index = indexOf(board, cell);
    const colour = at(board.cubes, index);
    const hue = at(CUBE_HUES, colour);
    const isSelected = controls.isSelected(cell);
    const outlook = isSelected && isPlaying ? `: ${controls.describePreview(aim.kind)}` : '';
    return (
      // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useAriaPropsSupportedByRole: a cell of a grid, which has the keys
      <td
        key={column}
        id={`cube-${formatCell(cell)}`}
        aria-label={`${formatCell(cell)} ${colourName(LETTERS.charAt(colour))}${outlook}`}
        aria-selected={isSelected}
        onPointerMove={(event) => aim.hover(cell, event)}
        onClick={(event) => aim.press(cell, event)}
      >
        {isShown && (
          <span class={glowing.has(index) ? 'block glowing' : 'block'} style={paintedIn(hue)}>
            <ShapeMark shape={hue.shape} />
          </span>
        )}
      </td>
    );
  }

  return (
    <div class="cube-grid" data-shown={isShown} style={{ '--columns': width, '--rows': height }}>
      <table
        ref={grid}
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA allows a table to be a grid
        role="grid"
        aria-label="Board"
        aria-activedescendant={`cube-${formatCell(cursor)}`}
        tabIndex={0}
      >
        <tbody>
          {range(height).map((fromTop) => (
            <tr key={fromTop}>{range(width).map((column) => cube(column, height - 1 - fromTop))}</tr>
          ))}
        </tbody>
      </table>
      {isShown && (
        <Labels
          controls={controls}
          aim={aim}
          locate={({ column, row }) => ({ x: (column + 0.5) / width, y: 1 - (row + 1) / height })}
        />
      )}
    </div>
  );
}
