import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';

/** Text to give to somebody, with a button that copies it. */
export function Copyable({ label, text }: { label: string; text: string }): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState('');

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('Copied.');
    } catch {
      // Plain HTTP on a home network has no `navigator.clipboard`.
      field.current?.select();
      setOutcome(document.execCommand('copy') ? 'Copied.' : 'It is selected, ready for you to copy.');
    }
  }

  return (
    <div class="copyable">
      <label>
        {label}
        <textarea ref={field} readOnly rows={3} value={text} />
      </label>
      <span role="status">{outcome}</span>
      <button type="button" class="button" onClick={copy}>
        Copy
      </button>
    </div>
  );
}
