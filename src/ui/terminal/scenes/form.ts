import { at, clamp, wrap } from '../../../core/arrays.ts';
import type { Rect } from '../screen/canvas.ts';
import type { Frame } from '../screen/frame.ts';
import { ACCENT, ALERT, LINE, MUTED, TEXT } from '../screen/style.ts';
import { widestOf, wrapText } from '../screen/width.ts';
import type { Focus, Shortcut } from '../widgets.ts';
import { drawList, isNarrow, labelWidthOf } from '../widgets.ts';

/** A form row whose value the left and right keys change. */
export interface Field {
  readonly label: string;
  readonly value: string;
  readonly help: string;
  /** Follows the help, where there is room for it. */
  readonly note?: string;
  readonly isChanged?: boolean;
  readonly isClashing?: boolean;
  readonly isHeading?: boolean;
  /** Keys that work while it has the focus. */
  readonly shortcuts?: readonly Shortcut[];
  step?(by: 1 | -1): void;
}

const LABEL_WIDTH = { min: 19, max: 24 };
export const LIST_WIDTH = { min: 42, max: 52 };
/** The columns of a row besides its label and value: the list's margins and the arrows. */
const ROW_EXTRAS = 8;
/** The lines kept for help under the list of a narrow window. */
const HELP_LINES = 3;

export function stepThrough<Item>(items: readonly Item[], current: Item, by: number): Item {
  return at(items, wrap(items.indexOf(current) + by, items.length));
}

function labelWidth(fields: readonly Field[]): number {
  return Math.min(labelWidthOf(fields, LABEL_WIDTH.min), LABEL_WIDTH.max);
}

/** The width of the fields where there is something beside them. */
export function fieldsWidth(fields: readonly Field[]): number {
  const values = fields.map(({ value, isChanged, isClashing }) => (isChanged || isClashing ? `${value} *` : value));
  const wanted = labelWidth(fields) + widestOf(values) + ROW_EXTRAS;
  return clamp(wanted, LIST_WIDTH.min, LIST_WIDTH.max);
}

/** Draws the fields, and returns the focused one. */
export function drawFields(frame: Frame, area: Rect, fields: readonly Field[], focus: Focus): Field {
  const rows = fields.map(({ label, value, isChanged, isClashing, isHeading, step }, index) => ({
    label,
    labelStyle: isHeading ? { fg: MUTED, bold: true } : undefined,
    detail:
      (index === focus.index && step ? `< ${value} >` : `  ${value}`) + (isClashing ? ' !' : isChanged ? ' *' : ''),
    detailStyle: {
      fg: isClashing ? ALERT : isChanged ? ACCENT : isHeading ? MUTED : TEXT,
      bold: index === focus.index,
    },
    onClick: (hadFocus: boolean) => hadFocus && step?.(1),
    onClickBack: () => step?.(-1),
  }));
  drawList(frame, area, rows, focus, labelWidth(fields));
  const field = at(fields, focus.index);
  frame.onKey('left', () => field.step?.(-1));
  frame.onKey('right', () => field.step?.(1));
  return field;
}

function helpOf(field: Field | undefined): string {
  return [field?.help, field?.note].filter(Boolean).join(' ');
}

/** The help, with its note if both fit. */
export function helpWithin(field: Field, width: number, height: number): string {
  return wrapText(helpOf(field), width).length <= height ? helpOf(field) : field.help;
}

/** For a narrow window: the fields, and under them any error, or else the focused field's help. */
function drawStackedForm(
  frame: Frame,
  area: Rect,
  fields: readonly Field[],
  focus: Focus,
  problem: string | null,
): void {
  const lines = wrapText(problem ?? helpOf(fields[focus.index]), area.width - 4);
  const height = Math.max(HELP_LINES, lines.length) + 2;
  const below = { ...area, y: area.y + area.height - height, height };
  drawFields(frame, { ...area, height: area.height - height }, fields, focus);
  frame.canvas.box(below, { fg: LINE });
  for (const [row, line] of lines.entries())
    frame.canvas.text(below.x + 2, below.y + 1 + row, line, { fg: problem ? ALERT : TEXT });
}

/** Draws the fields on the left, and the focused field's help and any error on the right. */
export function drawForm(
  frame: Frame,
  area: Rect,
  fields: readonly Field[],
  focus: Focus,
  problem: string | null,
): void {
  if (isNarrow(frame)) {
    drawStackedForm(frame, area, fields, focus, problem);
    return;
  }
  const width = fieldsWidth(fields);
  const field = drawFields(frame, { ...area, width }, fields, focus);
  const side = { ...area, x: area.x + width + 1, width: area.width - width - 1 };
  const help = wrapText(helpOf(field), side.width - 4);
  const problemLines = problem ? ['', ...wrapText(problem, side.width - 4)] : [];
  frame.canvas.box({ ...side, height: help.length + problemLines.length + 2 }, { fg: LINE });
  for (const [row, line] of [...help, ...problemLines].entries()) {
    frame.canvas.text(side.x + 2, side.y + 1 + row, line, { fg: row < help.length ? TEXT : ALERT });
  }
}
