import type { CardControls, Choice, Picker, Reveal } from '../../controls/last-card/card-controls.ts';
import { revealVerdict, type Sheet } from '../../controls/last-card/words.ts';
import { at } from '../../engine/lists.ts';
import { capitalised } from '../../engine/text.ts';
import { cardOf, sorted } from '../../last-card/cards.ts';
import type { LastCard } from '../../last-card/game.ts';
import type { Snapshot } from '../../table/table.ts';
import type { Rect } from '../screen/canvas.ts';
import type { Frame } from '../screen/frame.ts';
import { ACCENT, MUTED } from '../screen/style.ts';
import { fit, widthOf } from '../screen/width.ts';
import {
  BACK_KEYS,
  type Button,
  backShortcut,
  buttonRow,
  CONFIRM_KEYS,
  type Focus,
  keyBar,
  panel,
} from '../widgets.ts';
import { colourStyle, drawChips } from './card-art.ts';

const SHEET_WIDTH = 74;
const CHIPS_A_LINE = 8;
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
  const cards = sorted(reveal.hand.map(cardOf));
  const lines = Math.ceil(cards.length / CHIPS_A_LINE);
  frame.takeOver();
  frame.canvas.dim(within);
  const inside = panel(frame, 'The challenged hand', 68, lines + 4, within);
  frame.canvas.centred(inside, inside.y, revealVerdict(controls.snapshot, reveal), { bold: true });
  for (let line = 0; line < lines; line++) {
    drawChips(
      frame.canvas,
      inside.x + 2,
      inside.y + 2 + line,
      frame.area.width,
      cards.slice(line * CHIPS_A_LINE, (line + 1) * CHIPS_A_LINE),
    );
  }
  keyBar(frame, inside, inside.y + inside.height - 1, [
    { key: 'Enter', keys: [...CONFIRM_KEYS, ...BACK_KEYS], label: 'go on', run: () => controls.dismiss() },
  ]);
}

export function drawCover(frame: Frame, within: Rect, controls: CardControls, name: string): void {
  const inside = panel(frame, '', 56, 3, within);
  frame.canvas.centred(inside, inside.y, `Pass the keyboard to ${name}.`, { bold: true });
  keyBar(frame, inside, inside.y + 2, [
    { key: 'Enter', keys: CONFIRM_KEYS, label: 'show my hand', run: () => controls.goOn() },
  ]);
}

/** Returns the rows that it leaves at the bottom. */
export function drawSheet(frame: Frame, within: Rect, { headline, reason, rows }: Sheet, spareRows: number): Rect {
  const { canvas } = frame;
  const inside = panel(frame, headline, SHEET_WIDTH, rows.length + spareRows + 4, within);
  const nameWidth = Math.min(14, Math.max(...rows.map(({ name }) => widthOf(name)))) + 2;
  const figuresX = inside.x + inside.width - 12;
  canvas.centred(inside, inside.y, reason);
  canvas.text(figuresX, inside.y + 2, '  held score', { fg: MUTED });
  for (const [index, { name, won, cards, held, score }] of rows.entries()) {
    const y = inside.y + 3 + index;
    const style = won ? { fg: ACCENT, bold: true } : {};
    const cardsX = canvas.text(inside.x, y, fit(`${won ? '*' : ' '} ${name}`, nameWidth), style) + 2;
    if (cards.length === 0) canvas.text(cardsX, y, 'out', { fg: MUTED });
    drawChips(canvas, cardsX, y, figuresX - cardsX, cards);
    canvas.text(figuresX, y, String(held).padStart(6) + String(score).padStart(6), style);
  }
  return { ...inside, y: inside.y + inside.height - spareRows, height: spareRows };
}
