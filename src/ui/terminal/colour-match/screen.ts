import { at } from '../../../core/arrays.ts';
import { seatName } from '../../../core/perspective.ts';
import type { ColourMatch } from '../../../games/colour-match/game.ts';
import { format, t } from '../../../messages/translator.ts';
import type { Clock, Table } from '../../../session/table.ts';
import { ColourMatchControls } from '../../shared/colour-match/controls.ts';
import { resultOf } from '../../shared/colour-match/result.ts';
import { middleOf, type Rect } from '../screen/canvas.ts';
import type { Frame } from '../screen/frame.ts';
import { ACCENT, ALERT } from '../screen/style.ts';
import { alignRight, fit, wrapText } from '../screen/width.ts';
import type { GameScreen } from '../terminal-game.ts';
import { CONFIRM_KEYS, drawStatusLines, feedbackStyle, isNarrow, panel, panelWidth } from '../widgets.ts';
import { CUBE_SIZES, drawBoard, LABEL_WIDTH, type Size, Viewport } from './board.ts';
import { FallAnimation } from './fall-animation.ts';
import { drawSidebar, SIDEBAR_WIDTH, sidebarHeight } from './sidebar.ts';
import { starText } from './star-text.ts';
import { TypedCell } from './typed-cell.ts';

const SIDEBAR_GAP = 3;
const RESULT_WIDTH = 56;

/** A duel's players, highest score first. */
function standings({ view, snapshot }: ColourMatchControls): string[] {
  return view.seats
    .map(({ score }, seat) => ({ score, name: format(seatName(snapshot.perspective.names, seat)) }))
    .sort((first, second) => second.score - first.score)
    .map(({ name, score }) => fit(name, 24) + alignRight(t('ui.number', { value: score }), 8));
}

interface Layout {
  /** Of one cube. */
  readonly size: Size;
  readonly wall: Size;
  /** The wall with its labels, and the sidebar. */
  readonly whole: Rect;
}

function layOut(area: Rect, statusRows: number, controls: ColourMatchControls): Layout {
  const { board } = controls;
  const otherWidth = LABEL_WIDTH + SIDEBAR_GAP + SIDEBAR_WIDTH;
  const available = { ...area, height: area.height - statusRows };
  const room = { width: available.width - otherWidth, height: available.height - 1 };
  const size =
    CUBE_SIZES.find(({ width, height }) => board.width * width <= room.width && board.height * height <= room.height) ??
    at(CUBE_SIZES, CUBE_SIZES.length - 1);
  const wall = {
    width: Math.min(board.width, Math.floor(room.width / size.width)) * size.width,
    height: Math.min(board.height, Math.floor(room.height / size.height)) * size.height,
  };
  const whole = middleOf(available, wall.width + otherWidth, Math.max(wall.height + 1, sidebarHeight(controls)));
  return { size, wall, whole };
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
  const typedCell = new TypedCell(controls);
  controls.subscribe((events) => fall.start(events.length > 0 && !controls.view.over ? controls.falls : []));
  return {
    controls,
    details: () => [],
    hasOpenDialog: () => false,

    draw(frame, area) {
      const { feedback, warning } = controls;
      const prompt = typedCell.awaitsColumn ? t('colourMatch.terminal.typeCell') : null;
      const statusLines = wrapText(prompt ?? feedback?.text ?? warning ?? controls.latest, area.width);
      // Most sentences take two lines in a narrow window. Keeping both free stops the wall from jumping.
      const usualRows = isNarrow(frame) ? 2 : 1;
      const usual = layOut(area, usualRows, controls);
      const bottom = area.y + area.height;
      const hasRoom = usual.whole.y + usual.whole.height + statusLines.length <= bottom;
      const { size, wall, whole } = hasRoom ? usual : layOut(area, statusLines.length, controls);
      const wallArea = { x: whole.x + LABEL_WIDTH, y: whole.y + ((whole.height - wall.height - 1) >> 1), ...wall };
      drawBoard(frame, wallArea, size, controls, fall, viewport);
      drawSidebar(frame, { ...whole, x: whole.x + whole.width - SIDEBAR_WIDTH, width: SIDEBAR_WIDTH }, controls);

      const statusY = Math.min(whole.y + whole.height + Math.max(usualRows, statusLines.length - 1), bottom - 1);
      const style = feedback ? feedbackStyle(feedback) : warning ? { fg: ALERT, bold: true } : {};
      drawStatusLines(frame.canvas, area, statusY, statusLines, style);
      if (!controls.isPlaying) return;
      bindKeys(frame, controls);
      typedCell.bind(frame);
    },

    drawResult(frame, area, footerRows) {
      const { title, score, stars, lines } = resultOf(controls.snapshot);
      const headline = score === undefined ? [] : [t('colourMatch.terminal.finalScore', { score })];
      if (stars) headline.push([...starText(stars)].join(' '));
      const width = panelWidth(RESULT_WIDTH, area);
      const text = [...(controls.isDuel ? standings(controls) : []), ...lines.flatMap((line) => wrapText(line, width))];
      const footerHeight = footerRows(width);
      const margin = headline.length + text.length + footerHeight + 4 <= area.height ? 1 : 0;
      const top = margin + headline.length + text.length + margin;
      frame.canvas.dim(area);
      const inside = panel(frame, title, width, top + footerHeight, area);
      for (const [row, line] of [...headline, ...text].entries()) {
        frame.canvas.centred(
          inside,
          inside.y + margin + row,
          line,
          row < headline.length ? { fg: ACCENT, bold: true } : {},
        );
      }
      return { ...inside, y: inside.y + top, height: footerHeight };
    },
  };
}
