import type { JSX, Ref } from 'preact';
import type { Controls } from '../../shared/controls.ts';

interface GuardedButtonProps {
  readonly controls: Controls;
  readonly label: string;
  readonly isPrimary?: boolean;
  readonly buttonRef?: Ref<HTMLButtonElement>;
  onPress(): void;
}

/** Ignores presses during the controls' input guard, so that a key or tap meant for the game does not activate it. */
export function GuardedButton({ controls, label, isPrimary, buttonRef, onPress }: GuardedButtonProps): JSX.Element {
  return (
    <button
      ref={buttonRef}
      type="button"
      class={isPrimary ? 'button primary' : 'button'}
      aria-disabled={!controls.acceptsInput}
      onClick={() => controls.whenAcceptingInput(onPress)}
    >
      {label}
    </button>
  );
}
