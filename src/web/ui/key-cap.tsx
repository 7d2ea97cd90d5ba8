import type { JSX } from 'preact';

/** A button's key, which is no part of its name: a screen reader has it from `aria-keyshortcuts`. */
export function KeyCap({ name }: { name: string }): JSX.Element {
  return (
    <span class="key-cap" aria-hidden="true">
      {name}
    </span>
  );
}
