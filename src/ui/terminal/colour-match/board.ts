import { range } from '../../../core/arrays.ts';
import { type Cell, cellAt, formatCell } from '../../../games/colour-match/rules/board.ts';
import type { ColourMatchControls } from '../../shared/colour-match/controls.ts';
import { drawCube, type Mark } from '../cube.ts';
import type { Rect } from '../screen/canvas.ts';
import type { Frame } from '../screen/frame.ts';
import { MUTED } from '../screen/style.ts';
import type { FallAnimation } from './fall-animation.ts';

/** Columns for the row numbers, left of the wall. */
export const LABEL_WIDTH = 3;

/** Largest first. */
export const CUBE_SIZES: readonly Pick<Rect, 'width' | 'height'>[] = [
  { width: 9, height: 4 },
  { width: 7, height: 3 },
  { width: 5, height: 2 },
  { width: 3, height: 1 },
  { width: 2, height: 1 },
];

/** Draws the cubes, marking the selected one and the group that painting it would clear. */
export function drawBoard(frame: Frame, area: Rect, controls: ColourMatchControls, fall: FallAnimation): void {
  const { canvas } = frame;
  const { board, isPlaying } = controls;
  const size = { width: area.width / board.width, height: area.height / board.height };
  const rectOf = ({ column, row }: Cell): Rect => ({
    x: area.x + column * size.width,
    y: area.y + (board.height - 1 - row) * size.height,
    ...size,
  });
  const { group, points } = controls.preview('paint');
  const markOf = (index: number): Mark => {
    if (controls.isSelected(cellAt(board, index))) return 'selected';
    return isPlaying && points > 0 && group.includes(index) ? 'grouped' : 'none';
  };

  for (const [index, colour] of board.cubes.entries()) {
    const cell = cellAt(board, index);
    const rect = rectOf(cell);
    const y = rect.y - Math.round(fall.offsetOf(index) * size.height);
    if (y >= area.y) drawCube(canvas, { ...rect, y }, colour, fall.isMoving ? 'none' : markOf(index));
    if (isPlaying) frame.onClick(rect, () => controls.tap(cell));
  }
  for (const row of range(board.height)) {
    const y = rectOf({ column: 0, row }).y + ((size.height - 1) >> 1);
    canvas.text(area.x - LABEL_WIDTH, y, String(row + 1).padStart(2), { fg: MUTED });
  }
  for (const column of range(board.width)) {
    const cell = { column, row: 0 };
    canvas.centred(rectOf(cell), area.y + area.height, formatCell(cell).charAt(0), { fg: MUTED });
  }
}
