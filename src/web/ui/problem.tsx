import type { JSX } from 'preact';

/** What is wrong with a form. It is there even when empty, so that a screen reader is watching it. */
export function Problem({ text }: { text: string | null }): JSX.Element {
  return (
    <p class="refusal" role="alert">
      {text}
    </p>
  );
}
