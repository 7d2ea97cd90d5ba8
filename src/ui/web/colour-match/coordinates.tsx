import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { range } from '../../../core/arrays.ts';
import { columnLetter } from '../../../games/colour-match/rules/board.ts';
import type { ColourMatchControls } from '../../shared/colour-match/controls.ts';
import { useSize } from '../components/hooks.ts';
import { type Locate, type Point, RAISED } from './score-labels.tsx';

const at = ({ x, y }: Point): Record<string, string> => ({ '--x': `${x * 100}%`, '--y': `${y * 100}%` });

interface CoordinatesProps {
  readonly controls: ColourMatchControls;
  readonly locate: Locate;
  /** In cubes: how far under the wall the letters go. */
  readonly below?: number;
}

/** The fractions of a zoomed wall that are scrolled out of view, to the left and at the bottom. */
function useScrolledOut(element: RefObject<HTMLElement | null>): Point {
  const [hidden, setHidden] = useState({ x: 0, y: 0 });
  // Zooming changes the height, and not always the scroll position.
  const { height } = useSize(element);
  useLayoutEffect(() => {
    const frame = element.current?.closest('.board') as HTMLElement;
    const measure = (): void => {
      const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientHeight } = frame;
      setHidden({ x: scrollLeft / scrollWidth, y: 1 - (scrollTop + clientHeight) / scrollHeight });
    };
    frame.addEventListener('scroll', measure);
    measure();
    return () => frame.removeEventListener('scroll', measure);
  }, [height]);
  return hidden;
}

/** The letters and numbers that hints and reviews name cells by. A screen reader has them in each cell's name. */
export function Coordinates({ controls: { board, cursor }, locate, below = 0 }: CoordinatesProps): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const hidden = useScrolledOut(element);
  // Lines slant in 3D, so a label is lined up with the first cubes in view.
  const letterAt = (column: number): Point => ({
    x: locate({ column, row: hidden.y * board.height - 0.5 - below }, below / 2).x,
    y: locate({ column, row: -0.5 - below }, below / 2).y,
  });
  // A number is as far forward as a raised cube, which would otherwise hide it.
  const numberAt = (row: number): Point => ({
    x: locate({ column: -0.6, row }, RAISED).x,
    y: locate({ column: hidden.x * board.width - 0.6, row }, RAISED).y,
  });
  return (
    <div ref={element} class="coordinates" aria-hidden="true" translate={false}>
      {range(board.width).map((column) => (
        <span
          key={columnLetter(column)}
          class={column === cursor.column ? 'column current' : 'column'}
          style={at(letterAt(column))}
        >
          <span>{columnLetter(column)}</span>
        </span>
      ))}
      {range(board.height).map((row) => (
        <span key={row} class={row === cursor.row ? 'row current' : 'row'} style={at(numberAt(row))}>
          <span>{row + 1}</span>
        </span>
      ))}
    </div>
  );
}
