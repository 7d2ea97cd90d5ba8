import { cellAt, colourName, formatCell, LETTERS } from '../../colour-match/board.ts';
import { ENDINGS } from '../../colour-match/events.ts';
import type { ColourMatch } from '../../colour-match/game.ts';
import { PuzzleControls } from '../../controls/colour-match/puzzle-controls.ts';
import { at } from '../../engine/lists.ts';
import { grouped } from '../../engine/text.ts';
import type { Clock } from '../../table/clock.ts';
import type { Table } from '../../table/table.ts';
import type { GameScreen } from '../game-screen.ts';
import { middleOf, type Rect } from '../screen/canvas.ts';
import type { Frame } from '../screen/frame.ts';
import { ACCENT, ALERT, LINE, MUTED } from '../screen/style.ts';
import { messageStyle } from '../status-line.ts';
import { CONFIRM_KEYS, keyBar, panel } from '../widgets.ts';
import { CUBE_SIZES, drawCube, type Mark } from './cubes.ts';

const SIDE = { width: 26, height: 17, gap: 3 };
const LABEL_WIDTH = 3;

function drawBoard(frame: Frame, area: Rect, controls: PuzzleControls): void {
  const { canvas } = frame;
  const { board, isPlaying } = controls;
  const size = { width: area.width / board.width, height: area.height / board.height };
  const { group, points } = controls.preview('paint');
  for (const [index, colour] of board.cubes.entries()) {
    const cell = cellAt(board, index);
    const rect = {
      x: area.x + cell.column * size.width,
      y: area.y + (board.height - 1 - cell.row) * size.height,
      ...size,
    };
    const inGroup: Mark = isPlaying && points > 0 && group.includes(index) ? 'grouped' : 'none';
    drawCube(canvas, rect, colour, controls.isSelected(cell) ? 'selected' : inGroup);
    if (isPlaying) frame.onClick(rect, () => controls.tap(cell));
    if (cell.column === 0)
      canvas.text(area.x - LABEL_WIDTH, rect.y + ((size.height - 1) >> 1), String(cell.row + 1).padStart(2), {
        fg: MUTED,
      });
    if (cell.row === 0) canvas.centred(rect, rect.y + size.height, formatCell(cell).charAt(0), { fg: MUTED });
  }
}

function drawSide(frame: Frame, { x, y, width }: Rect, controls: PuzzleControls): void {
  const { canvas } = frame;
  const { next, score, lives, movesLeft, power, options } = controls.view;
  canvas.box({ x, y, width, height: 5 }, { fg: LINE });
  canvas.text(x + 2, y, ' Next Colour ', { fg: MUTED });
  drawCube(canvas, { x: x + 3, y: y + 1, width: 7, height: 3 }, LETTERS.indexOf(next));
  canvas.text(x + 12, y + 2, colourName(next), { bold: true });

  const figures = [
    ['Score', grouped(score)],
    ['Lives', `${'♥'.repeat(lives)}${'·'.repeat(options.lives - lives)} ${lives}`],
    ['Moves left', String(movesLeft)],
    ['Power Cube', power ? 'ready' : 'used'],
  ] as const;
  for (const [row, [label, value]] of figures.entries()) {
    canvas.text(x + 1, y + 6 + row, label, { fg: MUTED });
    canvas.text(x + width - 1 - value.length, y + 6 + row, value, {
      bold: true,
      ...(label === 'Lives' ? { fg: ALERT } : {}),
    });
  }
  if (!controls.isPlaying) return;

  const key = { fg: ACCENT, bold: true };
  canvas.text(canvas.text(x + 1, y + 11, 'Space', key), y + 11, ` paint ${formatCell(controls.cursor)}`, { fg: MUTED });
  canvas.text(x + 3, y + 12, controls.describePreview('paint'), { fg: MUTED });
  frame.onClick({ x, y: y + 11, width, height: 2 }, () => controls.make('paint'));
  if (power) {
    canvas.text(canvas.text(x + 1, y + 13, 'P', key), y + 13, ' Power Cube', { fg: MUTED });
    canvas.text(x + 3, y + 14, controls.describePreview('power'), { fg: MUTED });
    frame.onClick({ x, y: y + 13, width, height: 2 }, () => controls.make('power'));
  }
  keyBar(frame, { x: x + 1, y, width: 0, height: 1 }, y + 16, [{ key: '←↑↓→', label: 'choose a cube' }]);
}

function bindKeys(frame: Frame, controls: PuzzleControls): void {
  frame.onKey('left', () => controls.moveCursor(-1, 0));
  frame.onKey('right', () => controls.moveCursor(1, 0));
  frame.onKey('up', () => controls.moveCursor(0, 1));
  frame.onKey('down', () => controls.moveCursor(0, -1));
  frame.onKey(CONFIRM_KEYS, () => controls.make('paint'));
  frame.onKey('p', () => controls.make('power'));
}

export function puzzleScreen(table: Table<ColourMatch>, clock: Clock): GameScreen {
  const controls = new PuzzleControls(table, clock);
  return {
    controls,
    againLabel: 'Restart',
    detail: () => '',
    isBusy: () => false,

    draw(frame, area) {
      const { board, message, warning } = controls;
      const beside = LABEL_WIDTH + SIDE.gap + SIDE.width;
      const room = { ...area, height: area.height - 1 };
      const size =
        CUBE_SIZES.find(
          ({ width, height }) => board.width * width + beside <= room.width && board.height * height < room.height,
        ) ?? at(CUBE_SIZES, CUBE_SIZES.length - 1);
      const wall = { width: board.width * size.width, height: board.height * size.height };
      const whole = middleOf(room, wall.width + beside, Math.max(wall.height + 1, SIDE.height));
      drawBoard(
        frame,
        { x: whole.x + LABEL_WIDTH, y: whole.y + ((whole.height - wall.height - 1) >> 1), ...wall },
        controls,
      );
      drawSide(frame, { ...whole, x: whole.x + whole.width - SIDE.width, width: SIDE.width }, controls);

      const statusY = Math.min(whole.y + whole.height + 1, area.y + area.height - 1);
      if (message) frame.canvas.centred(area, statusY, message.text, messageStyle(message));
      else if (warning) frame.canvas.centred(area, statusY, warning, { fg: ALERT, bold: true });
      else frame.canvas.centred(area, statusY, controls.log.at(-1) ?? 'Paint a cube to make a group of three or more.');
      if (controls.isPlaying) bindKeys(frame, controls);
    },

    drawResult(frame, area, spareRows) {
      const { score, reason } = controls.view;
      const inside = panel(frame, 'Game over', 62, spareRows + 4, area);
      frame.canvas.centred(inside, inside.y + 1, `Final score: ${grouped(score)}`, { fg: ACCENT, bold: true });
      frame.canvas.centred(inside, inside.y + 2, `${ENDINGS[reason ?? 'moves']}.`);
      return { ...inside, y: inside.y + 4, height: spareRows };
    },
  };
}
