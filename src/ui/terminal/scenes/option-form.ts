import { commaList } from '../../../core/message.ts';
import { type OptionGroup, stepValue } from '../../../core/options.ts';
import { describeOptions, describeValue, optionLabel, presetName } from '../../../messages/game-text.ts';
import { capitalised, format, t } from '../../../messages/translator.ts';
import type { RuleSet } from '../../../storage/rule-set-file.ts';
import { listRuleSets } from '../../../storage/rule-sets.ts';
import { optionGroups, type ShownGroup, type ShownOption, summariseGroup } from '../../shared/option-groups.ts';
import { chosenRuleSet } from '../../shared/rule-sets.ts';
import { offeredPresets, type Setup, withOption, withPreset, withRules } from '../../shared/setup-form.ts';
import type { App } from '../app.ts';
import type { Shortcut } from '../widgets.ts';
import { type Field, stepThrough } from './form.ts';
import { importDialog } from './import-export.ts';
import { deleteRulesDialog, saveRulesDialog, sendRulesDialog } from './rule-set-dialogs.ts';

/** Null makes the fields read-only. */
type Change = ((setup: Setup) => void) | null;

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
  readonly #app: App;
  readonly #basics: OptionGroup | undefined;
  /** The rule set last picked, or null after a preset. */
  #picked: string | null | undefined;

  /** `basics` heads the options that have no group, after the number of players. */
  constructor(app: App, basics?: OptionGroup) {
    this.#app = app;
    this.#basics = basics;
  }

  /** The preset comes first, and the number of players second. */
  fields(setup: Setup, change: Change): Field[] {
    const rules = this.#groups(setup).flatMap((shown) => {
      const { group, options } = shown;
      const fields = options.map((option) => optionField(setup, change, option));
      return group ? [this.#heading(group, shown), ...(this.#isOpen(group) ? fields : [])] : fields;
    });
    return [this.#presetField(setup, change), ...rules];
  }

  #groups(setup: Setup): ShownGroup[] {
    return optionGroups(setup).flatMap(({ group, options }): ShownGroup[] => {
      if (group || options.length === 1) return [{ group, options }];
      return [{ options: options.slice(0, 1) }, { group: this.#basics, options: options.slice(1) }];
    });
  }

  /** Steps through the presets, and then this device's rule sets. */
  #presetField(setup: Setup, change: Change): Field {
    const { game, options } = setup;
    const preset = String(options.preset);
    const ruleSets = listRuleSets(this.#app.profile.store, game);
    const chosen = chosenRuleSet(setup, ruleSets, this.#picked);
    const help = chosen ? capitalised(describeOptions(game, chosen.options)) : game.options.presets[preset]?.help;
    const step = (by: number): void => {
      const presets = offeredPresets(setup).map(([name]) => name);
      const next = stepThrough<string | RuleSet>([...presets, ...ruleSets], chosen ?? preset, by);
      this.#picked = typeof next === 'string' ? null : next.name;
      change?.(typeof next === 'string' ? withPreset(setup, next) : withRules(setup, next.options));
    };
    return {
      label: t('ui.form.preset'),
      value: chosen?.name ?? presetName(game, preset),
      help: help ? t('terminal.form.presetHelp', { help }) : '',
      step: change ? step : undefined,
      shortcuts: this.#ruleSetShortcuts(setup, chosen),
    };
  }

  #ruleSetShortcuts(setup: Setup, chosen?: RuleSet): Shortcut[] {
    const app = this.#app;
    const save = (): void => {
      const suggestion = this.#picked ?? t('ruleSets.usualName');
      app.push(
        saveRulesDialog(app, setup, suggestion, (name) => {
          this.#picked = name;
        }),
      );
    };
    if (chosen) {
      return [
        { key: 'e', label: t('terminal.key.send'), run: () => app.push(sendRulesDialog(app, chosen)) },
        { key: 'x', label: t('terminal.key.delete'), run: () => app.push(deleteRulesDialog(app, chosen)) },
      ];
    }
    return [
      { key: 's', label: t('terminal.key.saveRules'), run: save },
      { key: 'i', label: t('terminal.key.import'), run: () => app.push(importDialog(app, () => {})) },
    ];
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
