import { at } from '../../../core/arrays.ts';
import { colourName, describeEnding } from '../../../games/colour-match/describe.ts';
import type { ColourMatch } from '../../../games/colour-match/game.ts';
import { formatCell, LETTERS } from '../../../games/colour-match/rules/board.ts';
import type { Move } from '../../../games/colour-match/rules/moves.ts';
import { format, t } from '../../../messages/translator.ts';
import type { Clock, Table } from '../../../session/table.ts';
import { ColourMatchControls } from '../../shared/colour-match/controls.ts';
import { drawCube } from '../cube.ts';
import { middleOf, type Rect } from '../screen/canvas.ts';
import type { Frame } from '../screen/frame.ts';
import { ACCENT, ALERT, LINE, MUTED } from '../screen/style.ts';
import { widthOf, wrapText } from '../screen/width.ts';
import type { GameScreen } from '../terminal-game.ts';
import {
  CONFIRM_KEYS,
  drawShortcut,
  drawStatusLines,
  feedbackStyle,
  isNarrow,
  panel,
  type Shortcut,
} from '../widgets.ts';
import { CUBE_SIZES, drawBoard, LABEL_WIDTH, Viewport } from './board.ts';
import { FallAnimation } from './fall-animation.ts';

const SIDEBAR = { width: 26, height: 17, gap: 3 };
const RESULT_WIDTH = 48;

function drawSidebar(frame: Frame, { x, y, width, height }: Rect, controls: ColourMatchControls): void {
  const { canvas } = frame;
  const { next, score, lives, movesLeft, power, options } = controls.view;
  const gap = height >= SIDEBAR.height ? 1 : 0;
  canvas.box({ x, y, width, height: 5 }, { fg: LINE });
  canvas.text(x + 2, y, ` ${t('colourMatch.nextColour')} `, { fg: MUTED });
  drawCube(canvas, { x: x + 3, y: y + 1, width: 7, height: 3 }, LETTERS.indexOf(next));
  canvas.text(x + 12, y + 2, format(colourName(next)), { bold: true });

  const stats = [
    { label: t('colourMatch.score'), value: t('ui.number', { value: score }) },
    {
      label: t('colourMatch.lives'),
      value: `${'♥'.repeat(lives)}${'·'.repeat(options.lives - lives)} ${lives}`,
      style: { fg: ALERT },
    },
    { label: t('colourMatch.movesLeft'), value: String(movesLeft) },
    { label: t('colourMatch.powerCube'), value: t('colourMatch.terminal.powerState', { power }) },
  ];
  for (const [row, { label, value, style }] of stats.entries()) {
    canvas.text(x + 1, y + 5 + gap + row, label, { fg: MUTED });
    canvas.text(x + width - 1 - widthOf(value), y + 5 + gap + row, value, { bold: true, ...style });
  }
  if (!controls.isPlaying) return;

  const drawMove = (row: number, kind: Move['kind'], shortcut: Shortcut): void => {
    const isUrgent = controls.hintedMove?.kind === kind;
    drawShortcut(frame, isUrgent ? x : x + 1, y + row, { ...shortcut, isUrgent });
    canvas.text(x + 3, y + row + 1, controls.describePreview(kind));
    frame.onClick({ x, y: y + row, width, height: 2 }, () => controls.make(kind));
  };
  drawMove(9 + 2 * gap, 'paint', {
    key: t('ui.key.space'),
    label: t('colourMatch.terminal.key.paint', { cell: formatCell(controls.cursor) }),
  });
  if (power) drawMove(11 + 2 * gap, 'power', { key: 'P', label: t('colourMatch.powerCube') });
  const lastRow = 13 + 3 * gap;
  if (lastRow < height)
    drawShortcut(frame, x + 1, y + lastRow, { key: '←↑↓→', label: t('colourMatch.terminal.key.choose') });
}

function bindKeys(frame: Frame, controls: ColourMatchControls): void {
  frame.onKey('left', () => controls.moveCursor(-1, 0));
  frame.onKey('right', () => controls.moveCursor(1, 0));
  frame.onKey('up', () => controls.moveCursor(0, 1));
  frame.onKey('down', () => controls.moveCursor(0, -1));
  frame.onKey(CONFIRM_KEYS, () => controls.make('paint'));
  // Bound even after it is used, so that the table reports the refusal.
  frame.onKey('p', () => controls.make('power'));
}

export function colourMatchScreen(table: Table<ColourMatch>, clock: Clock, redraw: () => void): GameScreen {
  const controls = new ColourMatchControls(table, clock);
  const fall = new FallAnimation(clock, redraw);
  const viewport = new Viewport();
  controls.subscribe((events) => fall.start(controls.board, events));
  return {
    controls,
    detail: () => '',
    hasOpenDialog: () => false,

    draw(frame, area) {
      const { board, feedback, warning } = controls;
      const statusLines = wrapText(feedback?.text ?? warning ?? controls.latest, area.width);
      // Most sentences take two lines in a narrow window. Keeping both free stops the wall from jumping.
      const statusRows = isNarrow(frame) ? Math.max(2, statusLines.length) : 1;
      const otherWidth = LABEL_WIDTH + SIDEBAR.gap + SIDEBAR.width;
      const available = { ...area, height: area.height - statusRows };
      const room = { width: available.width - otherWidth, height: available.height - 1 };
      const size =
        CUBE_SIZES.find(
          ({ width, height }) => board.width * width <= room.width && board.height * height <= room.height,
        ) ?? at(CUBE_SIZES, CUBE_SIZES.length - 1);
      const wall = {
        width: Math.min(board.width, Math.floor(room.width / size.width)) * size.width,
        height: Math.min(board.height, Math.floor(room.height / size.height)) * size.height,
      };
      const whole = middleOf(available, wall.width + otherWidth, Math.max(wall.height + 1, SIDEBAR.height));
      const wallArea = { x: whole.x + LABEL_WIDTH, y: whole.y + ((whole.height - wall.height - 1) >> 1), ...wall };
      drawBoard(frame, wallArea, size, controls, fall, viewport);
      drawSidebar(frame, { ...whole, x: whole.x + whole.width - SIDEBAR.width, width: SIDEBAR.width }, controls);

      const statusY = Math.min(whole.y + whole.height + statusRows, area.y + area.height - 1);
      const style = feedback ? feedbackStyle(feedback) : warning ? { fg: ALERT, bold: true } : {};
      drawStatusLines(frame.canvas, area, statusY, statusLines, style);
      if (controls.isPlaying) bindKeys(frame, controls);
    },

    drawResult(frame, area, footerRows) {
      const { score, reason } = controls.view;
      const footerHeight = footerRows(RESULT_WIDTH);
      frame.canvas.dim(area);
      const inside = panel(frame, t('colourMatch.gameOver'), RESULT_WIDTH, footerHeight + 4, area);
      frame.canvas.centred(inside, inside.y + 1, t('colourMatch.terminal.finalScore', { score }), {
        fg: ACCENT,
        bold: true,
      });
      frame.canvas.centred(inside, inside.y + 2, format(describeEnding(reason ?? 'moves')));
      return { ...inside, y: inside.y + 4, height: footerHeight };
    },
  };
}
