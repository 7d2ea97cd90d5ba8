import { seatName } from '../../../core/perspective.ts';
import { cardHelp } from '../../../games/last-card/describe.ts';
import type { LastCard } from '../../../games/last-card/game.ts';
import { cardOf, sorted } from '../../../games/last-card/rules/cards.ts';
import { capitalised, format, t } from '../../../messages/translator.ts';
import type { Snapshot } from '../../../session/table.ts';
import type { LastCardControls } from '../../shared/last-card/controls.ts';
import type { Choice, Picker } from '../../shared/last-card/picker.ts';
import { describeReveal, type Reveal } from '../../shared/last-card/text.ts';
import type { Rect } from '../screen/canvas.ts';
import type { Frame } from '../screen/frame.ts';
import { ACCENT } from '../screen/style.ts';
import { fit, wrapText } from '../screen/width.ts';
import {
  BACK_KEYS,
  type Button,
  backShortcut,
  buttonLines,
  buttonRow,
  CONFIRM_KEYS,
  drawCentredLines,
  Focus,
  keyBar,
  panel,
  panelWidth,
} from '../widgets.ts';
import { chipLines, colourStyle, drawChips } from './card-art.ts';

const REVEAL_WIDTH = 72;
const HANDOVER_WIDTH = 56;
/** Short names put one more seat on each line, where the panel would cover the hand. */
const NAME_WIDTHS = { usual: 11, short: 6 };
const PICKER_WIDTHS = { colours: 56, seats: 72 };

/** Dims the table, and draws a panel over it. One that is taller than the table extends downwards. */
function panelOverTable(frame: Frame, title: string, width: number, height: number, table: Rect): Rect {
  frame.canvas.dim(table);
  const within = { ...table, height: Math.min(Math.max(table.height, height + 2), frame.area.height - table.y) };
  return panel(frame, title, width, height, within);
}

function buttonFor(
  { label, colour, seat, choose }: Choice,
  index: number,
  nameWidth: number,
  { perspective, view }: Snapshot<LastCard>,
): Button & { key: string } {
  if (colour) return { key: colour.charAt(0), label: capitalised(label), style: colourStyle(colour), run: choose };
  const key = String((index + 1) % 10);
  const cards = `(${view.counts[seat ?? 0]})`.padStart(5);
  return {
    key,
    label: `${key} ${fit(format(seatName(perspective.names, seat ?? 0)), nameWidth)}${cards}`,
    run: choose,
  };
}

/** Drawn over the table only, so that the hand stays visible. */
export function drawPicker(frame: Frame, within: Rect, controls: LastCardControls, picker: Picker, focus: Focus): void {
  const isColours = Boolean(picker.choices[0]?.colour);
  const width = panelWidth(isColours ? PICKER_WIDTHS.colours : PICKER_WIDTHS.seats, within);
  const buttonsWith = (nameWidth: number): (Button & { key: string })[] =>
    picker.choices.map((choice, index) => buttonFor(choice, index, nameWidth, controls.snapshot));
  const spacious = buttonsWith(NAME_WIDTHS.usual);
  const buttons = buttonLines(spacious, width).length + 3 <= within.height ? spacious : buttonsWith(NAME_WIDTHS.short);
  const rows = buttonLines(buttons, width).length;
  // A choice that cannot be cancelled is about the top discard, which the panel covers.
  const help = !picker.mayCancel && picker.card && cardHelp(controls.view.options, picker.card);
  const helpLines = help ? wrapText(format(help), width) : [];
  const gap = rows + helpLines.length + 5 <= within.height ? 1 : 0;
  if (picker.mayCancel) frame.clearBindings();
  const inside = panelOverTable(frame, picker.title, width, helpLines.length + rows + 1 + 2 * gap, within);
  for (const [row, line] of helpLines.entries()) frame.canvas.centred(inside, inside.y + row, line, { fg: ACCENT });
  buttonRow(frame, inside, inside.y + helpLines.length + gap, buttons, focus);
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
  const width = panelWidth(REVEAL_WIDTH, within);
  const verdict = wrapText(describeReveal(controls.snapshot, reveal), width);
  const lines = chipLines(sorted(reveal.hand.map(cardOf)), width);
  frame.clearBindings();
  const gap = verdict.length + lines.length + 5 <= within.height ? 1 : 0;
  const otherRows = verdict.length + 1 + 2 * gap;
  const inside = panelOverTable(frame, t('lastCard.revealTitle'), width, lines.length + otherRows, within);
  drawCentredLines(frame.canvas, inside, inside.y, verdict, { bold: true });
  drawChips(frame.canvas, inside.x + 2, inside.y + verdict.length + gap, inside.height - otherRows, lines);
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
  const lines = wrapText(t('lastCard.terminal.passKeyboard', { name }), HANDOVER_WIDTH);
  const inside = panel(frame, '', HANDOVER_WIDTH, lines.length + 2, within);
  drawCentredLines(frame.canvas, inside, inside.y, lines, { bold: true });
  const show = {
    label: t('lastCard.terminal.showHand'),
    run: () => controls.whenAcceptingInput(() => controls.continueGame()),
  };
  buttonRow(frame, inside, inside.y + lines.length + 1, [show], new Focus(), controls.acceptsInput);
}
