import '../ui/fields.css';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { HueboxError } from '../../engine/errors.ts';
import { LIMITS } from '../../engine/limits.ts';
import { readName } from '../../engine/seats.ts';
import { NAME_QUESTION } from '../../online/client/words.ts';

export function NameInput({ name, onChange }: { name: string; onChange(name: string): void }): JSX.Element {
  return (
    <label class="entry">
      {NAME_QUESTION}
      <input
        type="text"
        autocomplete="nickname"
        maxLength={LIMITS.nameLength}
        value={name}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function checkedName(name: string): string {
  if (name.trim() === '') throw new HueboxError('Type your name first.');
  return readName('Your name', name);
}

type Attempt = (work: () => Promise<void> | void) => (event?: Event) => Promise<void>;

/** Makes handlers that run one at a time, and gives the reason why the last one failed. */
export function useAttempt(): [problem: string | null, attempt: Attempt] {
  const [problem, setProblem] = useState<string | null>(null);
  const isBusy = useRef(false);
  const attempt: Attempt = (work) => async (event) => {
    event?.preventDefault();
    if (isBusy.current) return;
    isBusy.current = true;
    setProblem(null);
    try {
      await work();
    } catch (error) {
      if (!(error instanceof HueboxError)) throw error;
      setProblem(error.message);
    } finally {
      isBusy.current = false;
    }
  };
  return [problem, attempt];
}
