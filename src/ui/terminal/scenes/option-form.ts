import { commaList } from '../../../core/message.ts';
import { type OptionGroup, presetNames, stepValue } from '../../../core/options.ts';
import { describeValue, optionLabel, presetName } from '../../../messages/game-text.ts';
import { format, t } from '../../../messages/translator.ts';
import { optionGroups, type ShownGroup, type ShownOption, summariseGroup } from '../../shared/option-groups.ts';
import { type Setup, withOption, withPreset } from '../../shared/setup-form.ts';
import { type Field, stepThrough } from './form.ts';

/** Null makes the fields read-only. */
type Change = ((setup: Setup) => void) | null;

function presetField(setup: Setup, change: Change): Field {
  const table = setup.game.options;
  const preset = String(setup.options.preset);
  const help = table.presets[preset]?.help;
  return {
    label: t('ui.form.preset'),
    value: presetName(setup.game, preset),
    help: help ? t('terminal.form.presetHelp', { help }) : '',
    step: change ? (by) => change(withPreset(setup, stepThrough(presetNames(table), preset, by))) : undefined,
  };
}

function optionField(setup: Setup, change: Change, option: ShownOption): Field {
  const { name, row, value, isChanged, isClashing, ruledOut } = option;
  return {
    label: optionLabel(row),
    value: describeValue(row, value),
    help: format(row.help(value)),
    note: ruledOut,
    isChanged,
    isClashing,
    step: change ? (by) => change(withOption(setup, name, stepValue(row, value, by))) : undefined,
  };
}

/** The rules of a set-up screen or a lobby, under headings that fold. */
export class OptionForm {
  /** The groups that are not as they start: rare ones that are open, and others that are folded. */
  readonly #toggled = new Set<OptionGroup>();

  /** The preset comes first, and the number of players second. */
  fields(setup: Setup, change: Change): Field[] {
    const rules = optionGroups(setup).flatMap((shown) => {
      const { group, options } = shown;
      const fields = options.map((option) => optionField(setup, change, option));
      return group ? [this.#heading(group, shown), ...(this.#isOpen(group) ? fields : [])] : fields;
    });
    return [presetField(setup, change), ...rules];
  }

  #isOpen(group: OptionGroup): boolean {
    return this.#toggled.has(group) === Boolean(group.isRare);
  }

  #heading(group: OptionGroup, shown: ShownGroup): Field {
    const isOpen = this.#isOpen(group);
    const { options } = shown;
    return {
      label: `${isOpen ? '-' : '+'} ${format(group.title)}`,
      value: isOpen ? '─────' : summariseGroup(shown),
      help: t('terminal.form.groupHelp', { isOpen, rules: commaList(options.map(({ row }) => row.label)) }),
      isHeading: true,
      isChanged: !isOpen && options.some(({ isChanged }) => isChanged),
      isClashing: !isOpen && options.some(({ isClashing }) => isClashing),
      step: () => this.#toggled.delete(group) || this.#toggled.add(group),
    };
  }
}
