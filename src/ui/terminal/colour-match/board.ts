import { at, clamp, range } from '../../../core/arrays.ts';
import { type Cell, cellAt, columnLetter, indexOf } from '../../../games/colour-match/rules/board.ts';
import type { ColourMatchControls } from '../../shared/colour-match/controls.ts';
import { drawCube, type Mark } from '../cube.ts';
import type { Rect } from '../screen/canvas.ts';
import type { Frame } from '../screen/frame.ts';
import { ACCENT, MUTED } from '../screen/style.ts';
import type { FallAnimation } from './fall-animation.ts';

/** Columns for the row numbers, left of the wall. */
export const LABEL_WIDTH = 3;

export type Size = Pick<Rect, 'width' | 'height'>;

/** Largest first. */
export const CUBE_SIZES: readonly Size[] = [
  { width: 9, height: 4 },
  { width: 7, height: 3 },
  { width: 5, height: 2 },
  { width: 3, height: 1 },
  { width: 2, height: 1 },
];

/** The part of the wall that is on screen. It keeps a neighbour of the cursor in view. */
export class Viewport {
  /** The cube at the bottom left. */
  origin: Cell = { column: 0, row: 0 };
  /** A click must not scroll, or a second click in the same place would land on another cube. */
  clicked: Cell | null = null;

  follow(controls: ColourMatchControls, visible: Size): void {
    const { board, cursor } = controls;
    if (this.clicked && !controls.isSelected(this.clicked)) this.clicked = null;
    const margin = this.clicked ? 0 : 1;
    const scroll = (first: number, place: number, count: number, total: number): number =>
      clamp(clamp(first, place + margin + 1 - count, place - margin), 0, total - count);
    this.origin = {
      column: scroll(this.origin.column, cursor.column, visible.width, board.width),
      row: scroll(this.origin.row, cursor.row, visible.height, board.height),
    };
  }
}

/** An arrow at each edge that hides more cubes. A click on one moves the cursor that way. */
function drawScrollArrows(frame: Frame, area: Rect, controls: ColourMatchControls, origin: Cell, visible: Size): void {
  const { board } = controls;
  const [right, bottom] = [area.x + area.width, area.y + area.height];
  const arrows = [
    { arrow: '↑', x: right + 1, y: area.y, by: [0, 1], isShown: origin.row + visible.height < board.height },
    { arrow: '↓', x: right + 1, y: bottom - 1, by: [0, -1], isShown: origin.row > 0 },
    { arrow: '←', x: area.x - 2, y: bottom, by: [-1, 0], isShown: origin.column > 0 },
    { arrow: '→', x: right, y: bottom, by: [1, 0], isShown: origin.column + visible.width < board.width },
  ] as const;
  for (const { arrow, x, y, by } of arrows.filter(({ isShown }) => isShown)) {
    frame.canvas.text(x, y, arrow, { fg: ACCENT, bold: true });
    const move = (): void => controls.moveCursor(by[0] * (visible.width >> 1), by[1] * (visible.height >> 1));
    frame.onClick({ x, y, width: 1, height: 1 }, move);
  }
}

/** Draws the cubes that fit in `area`, marking the selected one and the group that painting it would clear. */
export function drawBoard(
  frame: Frame,
  area: Rect,
  size: Size,
  controls: ColourMatchControls,
  fall: FallAnimation,
  viewport: Viewport,
): void {
  const { canvas } = frame;
  const { board, isPlaying } = controls;
  const visible = { width: area.width / size.width, height: area.height / size.height };
  viewport.follow(controls, visible);
  const { origin } = viewport;
  const columns = range(visible.width).map((offset) => origin.column + offset);
  const rows = range(visible.height).map((offset) => origin.row + offset);
  const rectOf = ({ column, row }: Cell): Rect => ({
    x: area.x + (column - origin.column) * size.width,
    y: area.y + (origin.row + visible.height - 1 - row) * size.height,
    ...size,
  });
  const group = controls.markedGroup(controls.hintedMove?.kind ?? 'paint');
  const played = controls.playedCell && indexOf(board, controls.playedCell);
  const markOf = (index: number): Mark => {
    if (controls.isSelected(cellAt(board, index))) return 'selected';
    if (index === played) return 'played';
    return group.includes(index) ? 'grouped' : 'none';
  };

  for (const cell of columns.flatMap((column) => rows.map((row) => ({ column, row })))) {
    const index = indexOf(board, cell);
    const rect = rectOf(cell);
    const offset = fall.offsetOf(index);
    const [x, y] = [rect.x + Math.round(offset.columns * size.width), rect.y - Math.round(offset.rows * size.height)];
    const isInside = y >= area.y && x < area.x + area.width;
    if (isInside) drawCube(canvas, { ...rect, x, y }, at(board.cubes, index), fall.isMoving ? 'none' : markOf(index));
    if (!isPlaying) continue;
    frame.onClick(rect, () => {
      viewport.clicked = cell;
      controls.tap(cell);
    });
  }
  for (const row of rows) {
    const y = rectOf({ column: 0, row }).y + ((size.height - 1) >> 1);
    canvas.text(area.x - LABEL_WIDTH, y, String(row + 1).padStart(2), { fg: MUTED });
  }
  for (const column of columns) {
    canvas.centred(rectOf({ column, row: 0 }), area.y + area.height, columnLetter(column), { fg: MUTED });
  }
  drawScrollArrows(frame, area, controls, origin, visible);
}
