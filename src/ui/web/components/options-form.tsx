import type { JSX } from 'preact';
import { clamp, range } from '../../../core/arrays.ts';
import { type OptionRow, type OptionValue, presetOptions } from '../../../core/options.ts';
import { optionLabel } from '../../../messages/game-text.ts';
import { capitalised, format, t } from '../../../messages/translator.ts';
import { type Setup, withOption, withPreset } from '../../shared/setup-form.ts';
import { Field, SwitchField } from './fields.tsx';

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

/** A field for each of the game's options. */
export function OptionFields({ setup, onChange }: FormProps): JSX.Element {
  const { game, options } = setup;
  const preset = presetOptions(game.options, String(options.preset));
  return (
    <fieldset>
      <legend>{t('web.rules')}</legend>
      <div class="tile fields">
        {Object.entries(game.options.rows).map(([name, row]) => (
          <OptionField
            key={name}
            row={row}
            value={options[name] as OptionValue}
            isChanged={options[name] !== preset[name]}
            onChange={(value) => onChange(withOption(setup, name, value))}
          />
        ))}
      </div>
    </fieldset>
  );
}

interface OptionProps {
  readonly row: OptionRow;
  readonly value: OptionValue;
  readonly isChanged: boolean;
  onChange(value: OptionValue): void;
}

function OptionField({ row, value, isChanged, onChange }: OptionProps): JSX.Element {
  const { values } = row;
  const field = { label: optionLabel(row), help: format(row.help(value)), isChanged };
  if (typeof value === 'boolean') return <SwitchField {...field} isOn={value} onChange={onChange} />;
  // A number input cannot step over the gap between `none` and `min`.
  if ('min' in values && values.none !== undefined) {
    return (
      <Field {...field}>
        {(attributes) => (
          <select {...attributes} value={value} onChange={(event) => onChange(Number(event.currentTarget.value))}>
            <option value={values.none}>{t('web.setup.none')}</option>
            {range(values.max - values.min + 1).map((step) => (
              <option key={step}>{values.min + step}</option>
            ))}
          </select>
        )}
      </Field>
    );
  }
  return (
    <Field {...field}>
      {(attributes) =>
        'min' in values ? (
          <input
            {...attributes}
            {...values}
            type="number"
            inputMode="numeric"
            value={value}
            onChange={({ currentTarget: { valueAsNumber } }) =>
              onChange(Number.isNaN(valueAsNumber) ? value : clamp(Math.round(valueAsNumber), values.min, values.max))
            }
          />
        ) : (
          <select {...attributes} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
            {values.map((choice) => (
              <option key={choice}>{choice}</option>
            ))}
          </select>
        )
      }
    </Field>
  );
}
