import { at, sum } from '../../../core/arrays.ts';
import { seatName } from '../../../core/perspective.ts';
import type { LastCard } from '../../../games/last-card/game.ts';
import { type Card, cardOf, sorted } from '../../../games/last-card/rules/cards.ts';
import { capitalised, format, t } from '../../../messages/translator.ts';
import type { Snapshot } from '../../../session/table.ts';
import type { Choice, LastCardControls, Picker, Reveal } from '../../shared/last-card/controls.ts';
import { describeReveal, type ScoreSheetData } from '../../shared/last-card/text.ts';
import type { Rect } from '../screen/canvas.ts';
import type { Frame } from '../screen/frame.ts';
import { ACCENT, MUTED } from '../screen/style.ts';
import { alignRight, fit, widthOf } from '../screen/width.ts';
import { BACK_KEYS, type Button, backShortcut, buttonRow, CONFIRM_KEYS, Focus, keyBar, panel } from '../widgets.ts';
import { chipLines, colourStyle, drawChips } from './card-art.ts';

const SHEET_WIDTH = 74;
const MIN_COLUMN_WIDTH = 6;
const REVEAL_WIDTH = 72;
const PICKER = { colours: { width: 54, perLine: 4 }, seats: { width: 72, perLine: 3 } };

function buttonFor(
  { label, colour, seat, choose }: Choice,
  index: number,
  { perspective, view }: Snapshot<LastCard>,
): Button & { key: string } {
  if (colour) return { key: colour.charAt(0), label: capitalised(label), style: colourStyle(colour), run: choose };
  const key = String((index + 1) % 10);
  const cards = `(${view.counts[seat ?? 0]})`.padStart(5);
  return { key, label: `${key} ${fit(format(seatName(perspective.names, seat ?? 0)), 11)}${cards}`, run: choose };
}

/** Drawn over the table only, so that the hand stays visible. */
export function drawPicker(frame: Frame, within: Rect, controls: LastCardControls, picker: Picker, focus: Focus): void {
  const buttons = picker.choices.map((choice, index) => buttonFor(choice, index, controls.snapshot));
  const isColours = Boolean(picker.choices[0]?.colour);
  const { width, perLine } = isColours ? PICKER.colours : PICKER.seats;
  if (picker.mayCancel) frame.clearBindings();
  frame.canvas.dim(within);
  const inside = panel(frame, picker.title, width, Math.ceil(buttons.length / perLine) + 3, within);
  buttonRow(frame, inside, inside.y + 1, buttons, focus);
  for (const { key, run } of buttons) frame.onKey(key, run);
  keyBar(frame, inside, inside.y + inside.height - 1, [
    { key: '←→', label: t('ui.key.choose') },
    {
      key: isColours ? t('lastCard.terminal.pickColourKeys', { keys: 'r g b y' }) : t('lastCard.terminal.pickSeatKeys'),
      label: t('terminal.key.pick'),
    },
    ...(picker.mayCancel ? [backShortcut(() => controls.dismiss(), t('terminal.key.cancel'))] : []),
  ]);
}

export function drawReveal(frame: Frame, within: Rect, controls: LastCardControls, reveal: Reveal): void {
  const lines = chipLines(sorted(reveal.hand.map(cardOf)), REVEAL_WIDTH);
  frame.clearBindings();
  frame.canvas.dim(within);
  const inside = panel(frame, t('lastCard.revealTitle'), REVEAL_WIDTH, lines.length + 4, within);
  frame.canvas.centred(inside, inside.y, describeReveal(controls.snapshot, reveal), { bold: true });
  drawChips(frame.canvas, inside.x + 2, inside.y + 2, inside.height - 4, lines);
  keyBar(frame, inside, inside.y + inside.height - 1, [
    {
      key: 'Enter',
      keys: [...CONFIRM_KEYS, ...BACK_KEYS],
      label: t('terminal.key.goOn'),
      run: () => controls.dismiss(),
    },
  ]);
}

export function drawHandover(frame: Frame, within: Rect, controls: LastCardControls, seat: number): void {
  const name = seatName(controls.snapshot.perspective.names, seat);
  const inside = panel(frame, '', 56, 3, within);
  frame.canvas.centred(inside, inside.y, t('lastCard.terminal.passKeyboard', { name }), { bold: true });
  const show = {
    label: t('lastCard.terminal.showHand'),
    run: () => controls.whenAcceptingInput(() => controls.continueGame()),
  };
  buttonRow(frame, inside, inside.y + 2, [show], new Focus(), controls.acceptsInput);
}

/** The largest per-hand line limit with which all hands fit in `room` rows. */
function maxLinesPerHand(hands: readonly Card[][][], room: number): number {
  let most = Math.max(...hands.map((lines) => lines.length));
  while (most > 1 && sum(hands.map((lines) => Math.min(most, lines.length))) > room) most--;
  return most;
}

/** Returns the area of `footerRows` rows left free at the bottom. */
export function drawScoreSheet(
  frame: Frame,
  within: Rect,
  { headline, reason, rows }: ScoreSheetData,
  footerRows: number,
): Rect {
  const { canvas } = frame;
  const nameWidth = Math.min(14, Math.max(...rows.map(({ name }) => widthOf(name)))) + 2;
  const headings = [t('lastCard.terminal.sheet.held'), t('lastCard.terminal.sheet.score')];
  const columnWidth = Math.max(MIN_COLUMN_WIDTH, ...headings.map((heading) => widthOf(heading) + 1));
  const columns = (cells: readonly string[]): string => cells.map((cell) => alignRight(cell, columnWidth)).join('');
  const handWidth = SHEET_WIDTH - nameWidth - 2 - headings.length * columnWidth;
  const hands = rows.map(({ cards }) => chipLines(cards, handWidth));
  const otherRows = footerRows + 4;
  const most = maxLinesPerHand(hands, within.height - 2 - otherRows);
  const heights = hands.map((lines) => Math.min(most, lines.length));

  const inside = panel(frame, headline, SHEET_WIDTH, sum(heights) + otherRows, within);
  const handX = inside.x + nameWidth + 2;
  canvas.centred(inside, inside.y, reason);
  canvas.text(handX + handWidth, inside.y + 2, columns(headings), { fg: MUTED });
  for (const [index, { name, won, cards, held, score }] of rows.entries()) {
    const y = inside.y + 3 + sum(heights.slice(0, index));
    const style = won ? { fg: ACCENT, bold: true } : {};
    canvas.text(inside.x, y, fit(`${won ? '*' : ' '} ${name}`, nameWidth), style);
    if (cards.length === 0) canvas.text(handX, y, t('lastCard.sheet.out'), { fg: MUTED });
    drawChips(canvas, handX, y, most, at(hands, index));
    canvas.text(handX + handWidth, y, columns([held, score].map(String)), style);
  }
  return { ...inside, y: inside.y + inside.height - footerRows, height: footerRows };
}
