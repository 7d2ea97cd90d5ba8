import { type Setup, withOption, withPreset } from '../../controls/setup-form.ts';
import { at, wrap } from '../../engine/lists.ts';
import { describeValue, type OptionValue, presetNames, presetOptions, stepValue } from '../../engine/options.ts';
import { drawList } from '../list.ts';
import type { Rect } from '../screen/canvas.ts';
import type { Frame } from '../screen/frame.ts';
import { ACCENT, ALERT, LINE, TEXT } from '../screen/style.ts';
import { wrapText } from '../screen/width.ts';
import type { Focus } from '../widgets.ts';

/** A value that left and right change, with its sentence of help. */
export interface Field {
  readonly label: string;
  readonly value: string;
  readonly help: string;
  readonly isChanged?: boolean;
  step?(by: 1 | -1): void;
}

const LABEL_WIDTH = 19;
const LIST_WIDTH = 42;

export function stepThrough<Item>(items: readonly Item[], current: Item, by: number): Item {
  return at(items, wrap(items.indexOf(current) + by, items.length));
}

/** The preset, and every option of the game's table. */
export function optionFields(setup: Setup, change: ((setup: Setup) => void) | null): Field[] {
  const table = setup.game.options;
  const preset = String(setup.options.preset);
  const usual = presetOptions(table, preset);
  const stepper = (step: (by: number) => Setup): Field['step'] => (change ? (by) => change(step(by)) : undefined);
  return [
    {
      label: 'Preset',
      value: preset,
      help: `${table.presets[preset]}.`,
      step: stepper((by) => withPreset(setup, stepThrough(presetNames(table), preset, by))),
    },
    ...Object.entries(table.rows).map(([name, row]) => {
      const value = setup.options[name] as OptionValue;
      return {
        label: row.label,
        value: describeValue(value),
        help: row.help(value),
        isChanged: value !== usual[name],
        step: stepper((by) => withOption(setup, name, stepValue(row, value, by))),
      };
    }),
  ];
}

/** The fields alone, at the left of `area`. Returns the one in focus. */
export function drawFields(frame: Frame, area: Rect, fields: readonly Field[], focus: Focus): Field {
  const rows = fields.map(({ label, value, isChanged, step }, index) => ({
    label,
    detail: (index === focus.index && step ? `< ${value} >` : `  ${value}`) + (isChanged ? ' *' : ''),
    detailStyle: { fg: isChanged ? ACCENT : TEXT, bold: index === focus.index },
    onClick: (hadFocus: boolean) => hadFocus && step?.(1),
    onClickBack: () => step?.(-1),
  }));
  drawList(frame, { ...area, width: LIST_WIDTH }, rows, focus, LABEL_WIDTH);
  const field = at(fields, focus.index);
  frame.onKey('left', () => field.step?.(-1));
  frame.onKey('right', () => field.step?.(1));
  return field;
}

/** The fields on the left; on the right, the help of the one in focus, and any problem. */
export function drawForm(
  frame: Frame,
  area: Rect,
  fields: readonly Field[],
  focus: Focus,
  problem: string | null,
): void {
  const field = drawFields(frame, area, fields, focus);
  const side = { ...area, x: area.x + LIST_WIDTH + 1, width: area.width - LIST_WIDTH - 1 };
  const help = wrapText(field.help, side.width - 4);
  const complaint = problem ? ['', ...wrapText(problem, side.width - 4)] : [];
  frame.canvas.box({ ...side, height: help.length + complaint.length + 2 }, { fg: LINE });
  for (const [row, line] of [...help, ...complaint].entries()) {
    frame.canvas.text(side.x + 2, side.y + 1 + row, line, { fg: row < help.length ? TEXT : ALERT });
  }
}
