import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../../../messages/translator.ts';

/** Read-only text with a Copy button. */
export function Copyable({ label, text, rows = 3 }: { label: string; text: string; rows?: number }): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState('');

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome(t('web.copy.done'));
    } catch {
      // Plain HTTP on a home network has no `navigator.clipboard`.
      field.current?.select();
      setOutcome(document.execCommand('copy') ? t('web.copy.done') : t('web.copy.selected'));
    }
  }

  return (
    <div class="copyable">
      <label>
        {label}
        <textarea ref={field} dir="auto" readOnly rows={rows} value={text} />
      </label>
      <span role="status">{outcome}</span>
      <button type="button" class="button" onClick={copy}>
        {t('web.copy.button')}
      </button>
    </div>
  );
}
