import type { JSX } from 'preact';
import type { Controls } from '../../shared/controls.ts';

interface GuardedButtonProps {
  readonly controls: Controls;
  readonly label: string;
  readonly isPrimary?: boolean;
  onPress(): void;
}

/** Ignores presses during the controls' input guard, so that a key or tap meant for the game does not activate it. */
export function GuardedButton({ controls, label, isPrimary, onPress }: GuardedButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={isPrimary ? 'button primary' : 'button'}
      aria-disabled={!controls.acceptsInput}
      onClick={() => controls.whenAcceptingInput(onPress)}
    >
      {label}
    </button>
  );
}
