import './fields.css';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { clamp } from '../../../core/arrays.ts';
import { t } from '../../../messages/translator.ts';
import { PACE, PACE_STEPS } from '../../../session/computers.ts';

interface FieldProps {
  readonly label: string;
  readonly help?: string;
  /** A second line of help, which stands out. */
  readonly note?: string;
  readonly isChanged?: boolean;
  readonly isClashing?: boolean;
  /** Renders the control, with the attributes that link it to its label and help text. */
  children(attributes: { id: string; 'aria-describedby': string }): ComponentChildren;
}

/** One row of a form: a label, a control, and a sentence about its value. */
export function Field({ label, help, note, isChanged, isClashing, children }: FieldProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>
        {label} {isChanged && <span class="tag">{t('web.changed')}</span>}{' '}
        {isClashing && <span class="tag clash">{t('web.setup.clashes')}</span>}
      </label>
      {children({ id, 'aria-describedby': `${id}-help` })}
      <small id={`${id}-help`}>
        {help} {note && <em>{note}</em>}
      </small>
    </div>
  );
}

interface SwitchProps extends Omit<FieldProps, 'children'> {
  readonly isOn: boolean;
  onChange(isOn: boolean): void;
}

export function SwitchField({ isOn, onChange, ...field }: SwitchProps): JSX.Element {
  return (
    <Field {...field}>
      {(attributes) => (
        <input
          {...attributes}
          type="checkbox"
          checked={isOn}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
      )}
    </Field>
  );
}

interface NumberProps {
  readonly min: number;
  readonly max: number;
  readonly step?: number;
  readonly value: number;
  onChange(value: number): void;
}

/** A whole number. What is being typed is kept here, so that a render for another reason does not replace it. */
export function NumberInput({ value, onChange, ...attributes }: NumberProps): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      {...attributes}
      type="number"
      inputMode="numeric"
      value={typed ?? value}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onBlur={() => setTyped(null)}
      onChange={({ currentTarget: { valueAsNumber } }) => {
        setTyped(null);
        if (!Number.isNaN(valueAsNumber)) onChange(clamp(Math.round(valueAsNumber), attributes.min, attributes.max));
      }}
    />
  );
}

export function PaceField({ pace, onChange }: { pace: number; onChange(pace: number): void }): JSX.Element {
  const seconds = pace / 1000;
  return (
    <Field label={t('ui.lobby.pace')} help={t('web.pace.help', { seconds })}>
      {(attributes) => (
        <input
          {...attributes}
          type="range"
          max={PACE_STEPS.length - 1}
          value={PACE_STEPS.findIndex((step) => step >= pace)}
          aria-valuetext={t('web.pace.value', { seconds })}
          onInput={(event) => onChange(PACE_STEPS[event.currentTarget.valueAsNumber] ?? PACE.usual)}
        />
      )}
    </Field>
  );
}

/** Rendered even when empty: a screen reader announces changes only in a live region that already exists. */
export function FormError({ text }: { text: string | null }): JSX.Element {
  return (
    <p class="refusal" role="alert">
      {text}
    </p>
  );
}
