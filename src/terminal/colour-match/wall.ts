import { type Cell, cellAt, formatCell } from '../../colour-match/board.ts';
import type { PuzzleControls } from '../../controls/colour-match/puzzle-controls.ts';
import { range } from '../../engine/lists.ts';
import type { Rect } from '../screen/canvas.ts';
import type { Frame } from '../screen/frame.ts';
import { MUTED } from '../screen/style.ts';
import { drawCube, type Mark } from './cubes.ts';
import type { Fall } from './fall.ts';

/** The room for row numbers, to the left of the wall. */
export const LABEL_WIDTH = 3;

/** The cubes, with the selection and the group that it would take. */
export function drawWall(frame: Frame, area: Rect, controls: PuzzleControls, fall: Fall): void {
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
    const y = rect.y - Math.round(fall.heightOf(index) * size.height);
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
