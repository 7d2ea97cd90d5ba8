import type { JSX } from 'preact';
import type { Controls } from '../../controls/controls.ts';

interface SettledButtonProps {
  readonly controls: Controls;
  readonly label: string;
  readonly isPrimary?: boolean;
  onPress(): void;
}

/** A button on an end screen, which a key or a tap left over from play does not press. */
export function SettledButton({ controls, label, isPrimary, onPress }: SettledButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={isPrimary ? 'button primary' : 'button'}
      aria-disabled={!controls.isSettled}
      onClick={() => controls.whenSettled(onPress)}
    >
      {label}
    </button>
  );
}
