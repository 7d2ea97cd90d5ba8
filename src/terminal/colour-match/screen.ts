import { colourName, formatCell, LETTERS } from '../../colour-match/board.ts';
import { ENDINGS } from '../../colour-match/events.ts';
import type { ColourMatch } from '../../colour-match/game.ts';
import type { Move } from '../../colour-match/moves.ts';
import { PuzzleControls } from '../../controls/colour-match/puzzle-controls.ts';
import { at } from '../../engine/lists.ts';
import { grouped } from '../../engine/text.ts';
import type { Clock } from '../../table/clock.ts';
import type { Table } from '../../table/table.ts';
import type { GameScreen } from '../game-screen.ts';
import { middleOf, type Rect } from '../screen/canvas.ts';
import type { Frame } from '../screen/frame.ts';
import { ACCENT, ALERT, LINE, MUTED } from '../screen/style.ts';
import { drawMessage } from '../status-line.ts';
import { CONFIRM_KEYS, drawShortcut, panel, type Shortcut } from '../widgets.ts';
import { CUBE_SIZES, drawCube } from './cubes.ts';
import { Fall } from './fall.ts';
import { drawWall, LABEL_WIDTH } from './wall.ts';

const SIDE = { width: 26, height: 17, gap: 3 };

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

  const offer = (row: number, kind: Move['kind'], shortcut: Shortcut): void => {
    const isUrgent = controls.advised?.kind === kind;
    drawShortcut(frame, isUrgent ? x : x + 1, y + row, { ...shortcut, isUrgent });
    canvas.text(x + 3, y + row + 1, controls.describePreview(kind));
    frame.onClick({ x, y: y + row, width, height: 2 }, () => controls.make(kind));
  };
  offer(11, 'paint', { key: 'Space', label: `paint ${formatCell(controls.cursor)}` });
  if (power) offer(13, 'power', { key: 'P', label: 'Power Cube' });
  drawShortcut(frame, x + 1, y + 16, { key: '←↑↓→', label: 'choose a cube' });
}

function bindKeys(frame: Frame, controls: PuzzleControls): void {
  frame.onKey('left', () => controls.moveCursor(-1, 0));
  frame.onKey('right', () => controls.moveCursor(1, 0));
  frame.onKey('up', () => controls.moveCursor(0, 1));
  frame.onKey('down', () => controls.moveCursor(0, -1));
  frame.onKey(CONFIRM_KEYS, () => controls.make('paint'));
  // It answers when it is spent too, so that the table can say so.
  frame.onKey('p', () => controls.make('power'));
}

export function puzzleScreen(table: Table<ColourMatch>, clock: Clock, redraw: () => void): GameScreen {
  const controls = new PuzzleControls(table, clock);
  const fall = new Fall(clock, redraw);
  controls.subscribe((news) => fall.follow(controls.board, news));
  return {
    controls,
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
      drawWall(
        frame,
        { x: whole.x + LABEL_WIDTH, y: whole.y + ((whole.height - wall.height - 1) >> 1), ...wall },
        controls,
        fall,
      );
      drawSide(frame, { ...whole, x: whole.x + whole.width - SIDE.width, width: SIDE.width }, controls);

      const statusY = Math.min(whole.y + whole.height + 1, area.y + area.height - 1);
      if (message) drawMessage(frame.canvas, area, statusY, message);
      else if (warning) frame.canvas.centred(area, statusY, warning, { fg: ALERT, bold: true });
      else frame.canvas.centred(area, statusY, controls.latest);
      if (controls.isPlaying) bindKeys(frame, controls);
    },

    drawResult(frame, area, spareRows) {
      const { score, reason } = controls.view;
      frame.canvas.dim(area);
      const inside = panel(frame, 'Game over', 48, spareRows + 4, area);
      frame.canvas.centred(inside, inside.y + 1, `Final score: ${grouped(score)}`, { fg: ACCENT, bold: true });
      frame.canvas.centred(inside, inside.y + 2, `${ENDINGS[reason ?? 'moves']}.`);
      return { ...inside, y: inside.y + 4, height: spareRows };
    },
  };
}
