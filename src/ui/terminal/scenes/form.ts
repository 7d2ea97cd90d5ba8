import { at, wrap } from '../../../core/arrays.ts';
import { type OptionValue, presetNames, presetOptions, stepValue } from '../../../core/options.ts';
import { describeValue, optionLabel, presetName } from '../../../messages/game-text.ts';
import { format, t } from '../../../messages/translator.ts';
import { type Setup, withOption, withPreset } from '../../shared/setup-form.ts';
import type { Rect } from '../screen/canvas.ts';
import type { Frame } from '../screen/frame.ts';
import { ACCENT, ALERT, LINE, TEXT } from '../screen/style.ts';
import { wrapText } from '../screen/width.ts';
import type { Focus } from '../widgets.ts';
import { drawList, isNarrow } from '../widgets.ts';

/** A form row whose value the left and right keys change. */
export interface Field {
  readonly label: string;
  readonly value: string;
  readonly help: string;
  readonly isChanged?: boolean;
  step?(by: 1 | -1): void;
}

const LABEL_WIDTH = 19;
const LIST_WIDTH = 42;
/** The lines kept for help under the list of a narrow window. */
const HELP_LINES = 3;

export function stepThrough<Item>(items: readonly Item[], current: Item, by: number): Item {
  return at(items, wrap(items.indexOf(current) + by, items.length));
}

/** Fields for the preset and each option. They are read-only if `change` is null. */
export function optionFields(setup: Setup, change: ((setup: Setup) => void) | null): Field[] {
  const table = setup.game.options;
  const preset = String(setup.options.preset);
  const presetHelp = table.presets[preset]?.help;
  const presetValues = presetOptions(table, preset);
  const stepper = (step: (by: number) => Setup): Field['step'] => (change ? (by) => change(step(by)) : undefined);
  return [
    {
      label: t('ui.form.preset'),
      value: presetName(setup.game, preset),
      help: presetHelp ? t('terminal.form.presetHelp', { help: presetHelp }) : '',
      step: stepper((by) => withPreset(setup, stepThrough(presetNames(table), preset, by))),
    },
    ...Object.entries(table.rows).map(([name, row]) => {
      const value = setup.options[name] as OptionValue;
      return {
        label: optionLabel(row),
        value: describeValue(value),
        help: format(row.help(value)),
        isChanged: value !== presetValues[name],
        step: stepper((by) => withOption(setup, name, stepValue(row, value, by))),
      };
    }),
  ];
}

/** Draws the fields at the left of `area`, and returns the focused one. */
export function drawFields(frame: Frame, area: Rect, fields: readonly Field[], focus: Focus): Field {
  const rows = fields.map(({ label, value, isChanged, step }, index) => ({
    label,
    detail: (index === focus.index && step ? `< ${value} >` : `  ${value}`) + (isChanged ? ' *' : ''),
    detailStyle: { fg: isChanged ? ACCENT : TEXT, bold: index === focus.index },
    onClick: (hadFocus: boolean) => hadFocus && step?.(1),
    onClickBack: () => step?.(-1),
  }));
  drawList(frame, isNarrow(frame) ? area : { ...area, width: LIST_WIDTH }, rows, focus, LABEL_WIDTH);
  const field = at(fields, focus.index);
  frame.onKey('left', () => field.step?.(-1));
  frame.onKey('right', () => field.step?.(1));
  return field;
}

/** For a narrow window: the fields, and under them any error, or else the focused field's help. */
function drawStackedForm(
  frame: Frame,
  area: Rect,
  fields: readonly Field[],
  focus: Focus,
  problem: string | null,
): void {
  const lines = wrapText(problem ?? fields[focus.index]?.help ?? '', area.width - 4);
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
  const field = drawFields(frame, area, fields, focus);
  const side = { ...area, x: area.x + LIST_WIDTH + 1, width: area.width - LIST_WIDTH - 1 };
  const help = wrapText(field.help, side.width - 4);
  const problemLines = problem ? ['', ...wrapText(problem, side.width - 4)] : [];
  frame.canvas.box({ ...side, height: help.length + problemLines.length + 2 }, { fg: LINE });
  for (const [row, line] of [...help, ...problemLines].entries()) {
    frame.canvas.text(side.x + 2, side.y + 1 + row, line, { fg: row < help.length ? TEXT : ALERT });
  }
}
