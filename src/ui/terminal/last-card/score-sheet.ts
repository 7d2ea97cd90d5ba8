import { at, clamp, sum } from '../../../core/arrays.ts';
import type { Card } from '../../../games/last-card/rules/cards.ts';
import { t } from '../../../messages/translator.ts';
import type { ScoreSheetData } from '../../shared/last-card/text.ts';
import type { Rect } from '../screen/canvas.ts';
import type { Frame } from '../screen/frame.ts';
import { ACCENT, MUTED } from '../screen/style.ts';
import { alignRight, fit, widthOf, wrapText } from '../screen/width.ts';
import { panel, panelWidth } from '../widgets.ts';
import { chipLines, drawChips } from './card-art.ts';

const SHEET_WIDTH = 74;
const MIN_COLUMN_WIDTH = 6;

export interface Scroll {
  /** The first row shown. Until the player scrolls it is null, and the winner's row is in view. */
  first: number | null;
}

/** The largest per-hand line limit with which all hands fit in `room` rows. */
function maxLinesPerHand(hands: readonly Card[][][], room: number): number {
  let most = Math.max(...hands.map((lines) => lines.length));
  while (most > 1 && sum(hands.map((lines) => Math.min(most, lines.length))) > room) most--;
  return most;
}

/** Returns the rows left free at the bottom. Where the players do not fit, the blank lines go, and then they scroll. */
export function drawScoreSheet(
  frame: Frame,
  within: Rect,
  { headline, reason, rows }: ScoreSheetData,
  footerRows: (width: number) => number,
  scroll: Scroll,
): Rect {
  const { canvas } = frame;
  const width = panelWidth(SHEET_WIDTH, within);
  const nameWidth = Math.min(14, Math.max(...rows.map(({ name }) => widthOf(name)))) + 2;
  const headings = [t('lastCard.terminal.sheet.held'), t('lastCard.terminal.sheet.score')];
  const columnWidth = Math.max(MIN_COLUMN_WIDTH, ...headings.map((heading) => widthOf(heading) + 1));
  const columns = (cells: readonly string[]): string => cells.map((cell) => alignRight(cell, columnWidth)).join('');
  const noteWidth = Math.max(...rows.map(({ note }) => (note ? widthOf(note) + 2 : 0)));
  const handWidth = width - nameWidth - noteWidth - 2 - headings.length * columnWidth;
  const hands = rows.map(({ cards }) => chipLines(cards, handWidth));

  const reasonLines = wrapText(reason, width);
  const footerHeight = footerRows(width);
  const free = within.height - 3 - footerHeight;
  const gap = Math.max(2, reasonLines.length) + rows.length < free ? 1 : 0;
  const headingRow = Math.max(1 + gap, reasonLines.length);
  const room = Math.max(1, free - headingRow - gap);
  const most = maxLinesPerHand(hands, room);
  const hidden = Math.max(0, rows.length - room);
  const first = clamp(scroll.first ?? rows.findIndex(({ won }) => won) + 1 - room, 0, hidden);
  const heights = hands.slice(first, first + room).map((lines) => Math.min(most, lines.length));

  const inside = panel(frame, headline, width, headingRow + 1 + sum(heights) + gap + footerHeight, within);
  const handX = inside.x + nameWidth + noteWidth + 2;
  for (const [row, line] of reasonLines.entries()) canvas.centred(inside, inside.y + row, line);
  canvas.text(handX + handWidth, inside.y + headingRow, columns(headings), { fg: MUTED });
  for (const [place, { name, note, won, cards, held, score }] of rows.slice(first, first + room).entries()) {
    const y = inside.y + headingRow + 1 + sum(heights.slice(0, place));
    const style = won ? { fg: ACCENT, bold: true } : {};
    canvas.text(inside.x, y, fit(`${won ? '*' : ' '} ${name}`, nameWidth), style);
    if (note) canvas.text(handX - noteWidth, y, note, { fg: MUTED, ...style });
    else if (cards.length === 0) canvas.text(handX, y, t('lastCard.sheet.out'), { fg: MUTED });
    drawChips(canvas, handX, y, most, at(hands, first + place));
    canvas.text(handX + handWidth, y, columns([held, score].map(String)), style);
  }
  if (hidden > 0) {
    const more = t('lastCard.terminal.sheet.scroll', { count: hidden });
    canvas.text(inside.x + 2, inside.y + headingRow, more, { fg: ACCENT });
    frame.onKey(['up', 'wheel-up'], () => (scroll.first = first - 1));
    frame.onKey(['down', 'wheel-down'], () => (scroll.first = first + 1));
  }
  return { ...inside, y: inside.y + inside.height - footerHeight, height: footerHeight };
}
