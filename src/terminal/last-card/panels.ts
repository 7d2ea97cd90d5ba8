import type { CardControls, Choice, Picker, Reveal } from '../../controls/last-card/card-controls.ts';
import { revealVerdict, type Sheet } from '../../controls/last-card/words.ts';
import { at, sum } from '../../engine/lists.ts';
import { capitalised } from '../../engine/text.ts';
import { type Card, cardOf, sorted } from '../../last-card/cards.ts';
import type { LastCard } from '../../last-card/game.ts';
import type { Snapshot } from '../../table/table.ts';
import type { Rect } from '../screen/canvas.ts';
import type { Frame } from '../screen/frame.ts';
import { ACCENT, MUTED } from '../screen/style.ts';
import { fit, widthOf } from '../screen/width.ts';
import { BACK_KEYS, type Button, backShortcut, buttonRow, CONFIRM_KEYS, Focus, keyBar, panel } from '../widgets.ts';
import { chipLines, colourStyle, drawChips } from './card-art.ts';

const SHEET_WIDTH = 74;
const FIGURES = '  held score';
const REVEAL_WIDTH = 72;
const PICKER = { colours: { width: 54, perLine: 4 }, seats: { width: 72, perLine: 3 } };

function buttonFor(
  { colour, seat, choose }: Choice,
  index: number,
  { seats, view }: Snapshot<LastCard>,
): Button & { key: string } {
  if (colour) return { key: colour.charAt(0), label: capitalised(colour), style: colourStyle(colour), run: choose };
  const key = String(index + 1);
  const cards = `(${view.counts[seat ?? 0]})`.padStart(5);
  return { key, label: `${key} ${fit(at(seats, seat ?? 0).name, 11)}${cards}`, run: choose };
}

/** Drawn over the table, so that the hand stays in sight. */
export function drawPicker(frame: Frame, within: Rect, controls: CardControls, picker: Picker, focus: Focus): void {
  const buttons = picker.choices.map((choice, index) => buttonFor(choice, index, controls.snapshot));
  const isColours = Boolean(picker.choices[0]?.colour);
  const { width, perLine } = isColours ? PICKER.colours : PICKER.seats;
  if (picker.mayCancel) frame.takeOver();
  frame.canvas.dim(within);
  const inside = panel(frame, picker.title, width, Math.ceil(buttons.length / perLine) + 3, within);
  buttonRow(frame, inside, inside.y + 1, buttons, focus);
  for (const { key, run } of buttons) frame.onKey(key, run);
  keyBar(frame, inside, inside.y + inside.height - 1, [
    { key: '←→', label: 'choose' },
    { key: `Enter or ${isColours ? 'r g b y' : 'a number'}`, label: 'pick' },
    ...(picker.mayCancel ? [backShortcut(() => controls.dismiss(), 'cancel')] : []),
  ]);
}

export function drawReveal(frame: Frame, within: Rect, controls: CardControls, reveal: Reveal): void {
  const lines = chipLines(sorted(reveal.hand.map(cardOf)), REVEAL_WIDTH);
  frame.takeOver();
  frame.canvas.dim(within);
  const inside = panel(frame, 'The challenged hand', REVEAL_WIDTH, lines.length + 4, within);
  frame.canvas.centred(inside, inside.y, revealVerdict(controls.snapshot, reveal), { bold: true });
  drawChips(frame.canvas, inside.x + 2, inside.y + 2, inside.height - 4, lines);
  keyBar(frame, inside, inside.y + inside.height - 1, [
    { key: 'Enter', keys: [...CONFIRM_KEYS, ...BACK_KEYS], label: 'go on', run: () => controls.dismiss() },
  ]);
}

export function drawCover(frame: Frame, within: Rect, controls: CardControls, name: string): void {
  const inside = panel(frame, '', 56, 3, within);
  frame.canvas.centred(inside, inside.y, `Pass the keyboard to ${name}.`, { bold: true });
  const show = { label: 'Show my hand', run: () => controls.whenSettled(() => controls.goOn()) };
  buttonRow(frame, inside, inside.y + 2, [show], new Focus(), controls.isSettled);
}

/** The most lines that any one hand may take, for all of them to fit in `room`. */
function linesAHand(hands: readonly Card[][][], room: number): number {
  let most = Math.max(...hands.map((lines) => lines.length));
  while (most > 1 && sum(hands.map((lines) => Math.min(most, lines.length))) > room) most--;
  return most;
}

/** Returns the rows that it leaves at the bottom. */
export function drawSheet(frame: Frame, within: Rect, { headline, reason, rows }: Sheet, spareRows: number): Rect {
  const { canvas } = frame;
  const nameWidth = Math.min(14, Math.max(...rows.map(({ name }) => widthOf(name)))) + 2;
  const handWidth = SHEET_WIDTH - nameWidth - 2 - FIGURES.length;
  const hands = rows.map(({ cards }) => chipLines(cards, handWidth));
  const otherRows = spareRows + 4;
  const most = linesAHand(hands, within.height - 2 - otherRows);
  const heights = hands.map((lines) => Math.min(most, lines.length));

  const inside = panel(frame, headline, SHEET_WIDTH, sum(heights) + otherRows, within);
  const handX = inside.x + nameWidth + 2;
  canvas.centred(inside, inside.y, reason);
  canvas.text(handX + handWidth, inside.y + 2, FIGURES, { fg: MUTED });
  for (const [index, { name, won, cards, held, score }] of rows.entries()) {
    const y = inside.y + 3 + sum(heights.slice(0, index));
    const style = won ? { fg: ACCENT, bold: true } : {};
    canvas.text(inside.x, y, fit(`${won ? '*' : ' '} ${name}`, nameWidth), style);
    if (cards.length === 0) canvas.text(handX, y, 'out', { fg: MUTED });
    drawChips(canvas, handX, y, most, at(hands, index));
    canvas.text(handX + handWidth, y, String(held).padStart(6) + String(score).padStart(6), style);
  }
  return { ...inside, y: inside.y + inside.height - spareRows, height: spareRows };
}
