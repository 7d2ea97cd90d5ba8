// What the forms for creating and joining a room share.
import '../components/fields.css';
import type { InputHTMLAttributes, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { HueboxError } from '../../../core/errors.ts';
import { msg } from '../../../core/message.ts';
import { MAX_NAME_UNITS, readName } from '../../../core/names.ts';
import { errorText, format } from '../../../messages/translator.ts';
import { NAME_QUESTION } from '../../shared/online/text.ts';

type InputHints = Pick<
  InputHTMLAttributes,
  'autocomplete' | 'autocapitalize' | 'inputMode' | 'maxLength' | 'spellcheck'
>;

interface TextFieldProps extends InputHints {
  readonly label: string;
  readonly value: string;
  onChange(value: string): void;
}

export function TextField({ label, onChange, ...attributes }: TextFieldProps): JSX.Element {
  return (
    <label class="text-field">
      {label}
      <input {...attributes} type="text" dir="auto" onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}

export function NameInput({ name, onChange }: { name: string; onChange(name: string): void }): JSX.Element {
  return (
    <TextField
      label={format(NAME_QUESTION)}
      autocomplete="nickname"
      maxLength={MAX_NAME_UNITS}
      value={name}
      onChange={onChange}
    />
  );
}

export function checkedName(name: string): string {
  if (name.trim() === '') throw new HueboxError(msg('web.room.nameMissing'));
  return readName(name, msg('ui.lobby.yourName'));
}

type Submit = (work: () => Promise<void> | void) => (event?: Event) => Promise<void>;

/** Wraps event handlers so that only one runs at a time, and returns the last one's error as text. */
export function useSubmit(): [problem: string | null, submit: Submit] {
  const [problem, setProblem] = useState<string | null>(null);
  const isBusy = useRef(false);
  const submit: Submit = (work) => async (event) => {
    event?.preventDefault();
    if (isBusy.current) return;
    isBusy.current = true;
    setProblem(null);
    try {
      await work();
    } catch (error) {
      if (!(error instanceof HueboxError)) throw error;
      setProblem(errorText(error));
    } finally {
      isBusy.current = false;
    }
  };
  return [problem, submit];
}
