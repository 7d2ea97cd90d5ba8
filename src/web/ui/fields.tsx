import './fields.css';
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { PACE, PACE_STEPS } from '../../table/computers.ts';

interface FieldProps {
  readonly label: string;
  readonly help?: string;
  readonly isChanged?: boolean;
  /** The control, given the attributes that tie it to its label and help. */
  children(ties: { id: string; 'aria-describedby': string }): ComponentChildren;
}

/** One row of a form: a label, a control, and a sentence about its value. */
export function Field({ label, help, isChanged, children }: FieldProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>
        {label} {isChanged && <span class="tag">changed</span>}
      </label>
      {children({ id, 'aria-describedby': `${id}-help` })}
      <small id={`${id}-help`}>{help}</small>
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
      {(ties) => (
        <input {...ties} type="checkbox" checked={isOn} onChange={(event) => onChange(event.currentTarget.checked)} />
      )}
    </Field>
  );
}

export function PaceField({ pace, onChange }: { pace: number; onChange(pace: number): void }): JSX.Element {
  const help = pace === 0 ? 'Computers move at once.' : `Computers wait ${pace / 1000} s before each move.`;
  return (
    <Field label="Pace" help={help}>
      {(ties) => (
        <input
          {...ties}
          type="range"
          max={PACE_STEPS.length - 1}
          value={PACE_STEPS.findIndex((step) => step >= pace)}
          aria-valuetext={`${pace / 1000} seconds`}
          onInput={(event) => onChange(PACE_STEPS[event.currentTarget.valueAsNumber] ?? PACE.usual)}
        />
      )}
    </Field>
  );
}
