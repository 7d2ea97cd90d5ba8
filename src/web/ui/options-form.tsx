import type { JSX } from 'preact';
import { type Setup, withOption, withPreset } from '../../controls/setup-form.ts';
import { clamp } from '../../engine/lists.ts';
import { type OptionRow, type OptionValue, presetOptions } from '../../engine/options.ts';
import { capitalised } from '../../engine/text.ts';
import { Field, SwitchField } from './fields.tsx';

interface FormProps {
  readonly setup: Setup;
  onChange(setup: Setup): void;
}

export function PresetChoice({ setup, onChange }: FormProps): JSX.Element {
  return (
    <fieldset class="presets">
      <legend>Preset</legend>
      {Object.entries(setup.game.options.presets).map(([name, help]) => (
        <label key={name} class="tile">
          <input
            type="radio"
            name="preset"
            checked={name === setup.options.preset}
            onChange={() => onChange(withPreset(setup, name))}
          />
          <strong>{capitalised(name)}</strong>
          <small>{help}</small>
        </label>
      ))}
    </fieldset>
  );
}

/** Every option of the game's table, each with its sentence of help. */
export function OptionFields({ setup, onChange }: FormProps): JSX.Element {
  const { game, options } = setup;
  const usual = presetOptions(game.options, String(options.preset));
  return (
    <fieldset>
      <legend>Rules</legend>
      <div class="tile fields">
        {Object.entries(game.options.rows).map(([name, row]) => (
          <OptionField
            key={name}
            row={row}
            value={options[name] as OptionValue}
            isChanged={options[name] !== usual[name]}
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
  const { label, values } = row;
  const field = { label, help: row.help(value), isChanged };
  if (typeof value === 'boolean') return <SwitchField {...field} isOn={value} onChange={onChange} />;
  return (
    <Field {...field}>
      {(ties) =>
        'min' in values ? (
          <input
            {...ties}
            {...values}
            type="number"
            inputMode="numeric"
            value={value}
            onChange={({ currentTarget: { valueAsNumber } }) =>
              onChange(Number.isNaN(valueAsNumber) ? value : clamp(Math.round(valueAsNumber), values.min, values.max))
            }
          />
        ) : (
          <select {...ties} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
            {values.map((choice) => (
              <option key={choice}>{choice}</option>
            ))}
          </select>
        )
      }
    </Field>
  );
}
