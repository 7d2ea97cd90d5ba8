import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { allValues, type OptionValue } from '../../../core/options.ts';
import { describeOptions, describeValue, optionLabel } from '../../../messages/game-text.ts';
import { capitalised, format, t } from '../../../messages/translator.ts';
import { profile } from '../../../platform/browser/profile.ts';
import type { RuleSet } from '../../../storage/rule-set-file.ts';
import { listRuleSets } from '../../../storage/rule-sets.ts';
import { optionGroups, type ShownGroup, type ShownOption, summariseGroup } from '../../shared/option-groups.ts';
import { chosenRuleSet } from '../../shared/rule-sets.ts';
import { offeredPresets, type Setup, withOption, withPreset, withRules } from '../../shared/setup-form.ts';
import { Field, NumberInput, SwitchField } from './fields.tsx';
import { useStorageUpdates } from './hooks.ts';
import { RuleSetButtons } from './rule-set-buttons.tsx';

interface FormProps {
  readonly setup: Setup;
  onChange(setup: Setup): void;
}

interface ChoiceProps {
  readonly title: string;
  readonly help: string;
  readonly isChosen: boolean;
  onChoose(): void;
}

function Choice({ title, help, isChosen, onChoose }: ChoiceProps): JSX.Element {
  return (
    <label class="tile">
      <input type="radio" name="preset" checked={isChosen} onChange={onChoose} />
      <strong>
        <bdi>{title}</bdi>
      </strong>
      <small>{help}</small>
    </label>
  );
}

/** The presets, and this device's rule sets. */
export function PresetChoice({ setup, onChange }: FormProps): JSX.Element {
  const { game, options } = setup;
  // An object, so that saving under the same name renders again.
  const [picked, setPicked] = useState<{ name?: string | null }>({});
  useStorageUpdates();
  const ruleSets = listRuleSets(profile.store, game);
  const chosen = chosenRuleSet(setup, ruleSets, picked.name);

  function pick(name: string | null, changed: Setup): void {
    setPicked({ name });
    onChange(changed);
  }

  const pickRuleSet = (ruleSet: RuleSet): void => pick(ruleSet.name, withRules(setup, ruleSet.options));
  return (
    <>
      <fieldset class="presets">
        <legend>{t('ui.form.preset')}</legend>
        {offeredPresets(setup).map(([name, { label, help }]) => (
          <Choice
            key={name}
            title={capitalised(format(label))}
            help={format(help)}
            isChosen={!chosen && name === options.preset}
            onChoose={() => pick(null, withPreset(setup, name))}
          />
        ))}
        {ruleSets.map((ruleSet) => (
          <Choice
            key={ruleSet.key}
            title={ruleSet.name}
            help={capitalised(describeOptions(game, ruleSet.options))}
            isChosen={ruleSet === chosen}
            onChoose={() => pickRuleSet(ruleSet)}
          />
        ))}
      </fieldset>
      <RuleSetButtons
        setup={setup}
        chosen={chosen}
        lastName={picked.name ?? ''}
        onStored={pickRuleSet}
        onDeleted={() => setPicked({ name: null })}
      />
    </>
  );
}

/** A field for each of the game's options, in groups. */
export function OptionFields({ setup, onChange }: FormProps): JSX.Element {
  return (
    <>
      {optionGroups(setup).map((shown) => {
        const title = shown.group ? format(shown.group.title) : t('ui.form.rules');
        const fields = shown.options.map((option) => (
          <OptionField
            key={option.name}
            option={option}
            onChange={(value) => onChange(withOption(setup, option.name, value))}
          />
        ));
        return shown.group?.isRare ? (
          <FoldedGroup key={title} title={title} shown={shown}>
            {fields}
          </FoldedGroup>
        ) : (
          <fieldset key={title}>
            <legend>{title}</legend>
            <div class="tile fields">{fields}</div>
          </fieldset>
        );
      })}
    </>
  );
}

/** It unfolds by itself when one of its rules clashes with another. */
function FoldedGroup({
  title,
  shown,
  children,
}: {
  title: string;
  shown: ShownGroup;
  children: ComponentChildren;
}): JSX.Element {
  const details = useRef<HTMLDetailsElement>(null);
  const hasClash = shown.options.some(({ isClashing }) => isClashing);
  useLayoutEffect(() => {
    if (hasClash && details.current) details.current.open = true;
  }, [hasClash]);
  return (
    <details ref={details} class="tile fields">
      <summary>
        {title}{' '}
        <small class={shown.options.some(({ isChanged }) => isChanged) ? 'tag' : undefined}>
          {summariseGroup(shown)}
        </small>
      </summary>
      {children}
    </details>
  );
}

function OptionField({ option, onChange }: { option: ShownOption; onChange(value: OptionValue): void }): JSX.Element {
  const { row, value, isChanged, isClashing, ruledOut } = option;
  const { values } = row;
  const field = { label: optionLabel(row), help: format(row.help(value)), note: ruledOut, isChanged, isClashing };
  if (typeof value === 'boolean') return <SwitchField {...field} isOn={value} onChange={onChange} />;
  const read = typeof value === 'number' ? Number : String;
  return (
    <Field {...field}>
      {(attributes) =>
        // A number input cannot step over the gap between `none` and `min`.
        'min' in values && values.none === undefined ? (
          <NumberInput
            {...attributes}
            min={values.min}
            max={values.max}
            step={values.step}
            value={Number(value)}
            onChange={onChange}
          />
        ) : (
          <select {...attributes} value={value} onChange={(event) => onChange(read(event.currentTarget.value))}>
            {allValues(row).map((choice) => (
              <option key={choice} value={String(choice)}>
                {capitalised(describeValue(row, choice))}
              </option>
            ))}
          </select>
        )
      }
    </Field>
  );
}
