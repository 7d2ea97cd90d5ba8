import type { JSX } from 'preact';
import type { Controls } from '../../controls/controls.ts';

interface StatusProps {
  readonly controls: Controls;
  readonly text: string;
  readonly tone?: 'turn' | 'refusal';
}

/** What there is to do, unless a refusal or a hint has something more pressing to say. */
export function StatusLine({ controls: { message }, text, tone }: StatusProps): JSX.Element {
  return (
    <p class="status-line" role="status">
      <span class={message?.tone ?? tone}>{message?.text ?? text}</span>
    </p>
  );
}
