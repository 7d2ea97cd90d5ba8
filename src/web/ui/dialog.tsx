import './dialog.css';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './icons.tsx';
import { arrowsMoveFocus } from './keys.ts';

interface DialogProps {
  readonly title: string;
  readonly children: ComponentChildren;
  onClose(): void;
}

/** Covers the screen until it is closed, by its button, by Escape or by a click outside it. */
export function Dialog({ title, children, onClose }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  // The `close` event comes a moment late, when another dialog may be open in this one's place.
  const isGone = useRef(false);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.setAttribute('closedby', 'any');
    element?.showModal();
    return () => {
      isGone.current = true;
      // Closing, unlike being removed, gives the focus back to where it was.
      element?.close();
    };
  }, []);
  return (
    <dialog ref={dialog} class="sheet" aria-labelledby={titleId} onClose={() => isGone.current || onClose()}>
      <header>
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label="Close" onPress={onClose} />
      </header>
      {children}
    </dialog>
  );
}

interface ConfirmationProps extends DialogProps {
  readonly yes: string;
  onYes(): void;
}

/** Asks before something that cannot be taken back. */
export function Confirmation({ title, children, yes, onYes, onClose }: ConfirmationProps): JSX.Element {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <div class="buttons">
        <button type="button" class="button" onClick={onClose}>
          Cancel
        </button>
        <button type="button" class="button primary" onClick={onYes}>
          {yes}
        </button>
      </div>
    </Dialog>
  );
}

interface PanelProps {
  readonly title: string;
  /** A result waits for the last move to be seen, and dims what is behind it. */
  readonly isResult?: boolean;
  readonly children: ComponentChildren;
}

/** A question or a result that lies over the game. The bar above it still works, so one can always leave. */
export function Panel({ title, isResult, children }: PanelProps): JSX.Element {
  const panel = useRef<HTMLDivElement>(null);
  const titleId = useId();
  useLayoutEffect(() => panel.current?.querySelector('button')?.focus({ preventScroll: true }), []);
  return (
    <div class={isResult ? 'veil result' : 'veil'}>
      <div ref={panel} class="sheet" role="dialog" aria-labelledby={titleId} onKeyDown={arrowsMoveFocus}>
        <h2 id={titleId}>{title}</h2>
        {children}
      </div>
    </div>
  );
}
