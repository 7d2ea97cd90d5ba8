import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { allValues, type OptionValue } from '../../../core/options.ts';
import { describeValue, optionLabel } from '../../../messages/game-text.ts';
import { capitalised, format, t } from '../../../messages/translator.ts';
import { optionGroups, type ShownGroup, type ShownOption, summariseGroup } from '../../shared/option-groups.ts';
import { type Setup, withOption, withPreset } from '../../shared/setup-form.ts';
import { Field, NumberInput, SwitchField } from './fields.tsx';

interface FormProps {
  readonly setup: Setup;
  onChange(setup: Setup): void;
}

export function PresetChoice({ setup, onChange }: FormProps): JSX.Element {
  return (
    <fieldset class="presets">
      <legend>{t('ui.form.preset')}</legend>
      {Object.entries(setup.game.options.presets).map(([name, { label, help }]) => (
        <label key={name} class="tile">
          <input
            type="radio"
            name="preset"
            checked={name === setup.options.preset}
            onChange={() => onChange(withPreset(setup, name))}
          />
          <strong>{capitalised(format(label))}</strong>
          <small>{format(help)}</small>
        </label>
      ))}
    </fieldset>
  );
}

/** A field for each of the game's options, in groups. */
export function OptionFields({ setup, onChange }: FormProps): JSX.Element {
  return (
    <>
      {optionGroups(setup).map((shown) => {
        const title = shown.group ? format(shown.group.title) : t('web.rules');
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
