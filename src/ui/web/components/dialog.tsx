import './dialog.css';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../../messages/translator.ts';
import { IconButton } from './icons.tsx';
import { arrowsMoveFocus } from './keyboard.tsx';

interface DialogProps {
  readonly title: string;
  readonly children: ComponentChildren;
  onClose(): void;
}

/** The backdrop's events go to the dialog element, as do those of its padding. */
function isOnBackdrop({ target, currentTarget, clientX, clientY }: MouseEvent & { currentTarget: Element }): boolean {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return target === currentTarget && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}

/** A modal dialog. Its button, Escape and a click outside it all close it. */
export function Dialog({ title, children, onClose }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  // The `close` event is asynchronous, and must not close a dialog that has replaced this one.
  const isUnmounted = useRef(false);
  // Safari has no `closedby`. The press must start outside too, or dragging a selection out would close the dialog.
  const isPressOutside = useRef(false);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => {
      isUnmounted.current = true;
      // `close()` restores the previous focus; removing the element does not.
      element?.close();
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a modal dialog natively
    <dialog
      ref={dialog}
      class="dialog"
      aria-labelledby={titleId}
      onClose={() => isUnmounted.current || onClose()}
      onPointerDown={(event) => {
        isPressOutside.current = isOnBackdrop(event);
      }}
      onClick={(event) => isPressOutside.current && isOnBackdrop(event) && onClose()}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label={t('web.close')} onPress={onClose} />
      </header>
      {children}
    </dialog>
  );
}

interface ConfirmationProps extends DialogProps {
  readonly confirmLabel: string;
  onConfirm(): void;
}

/** Confirms an action that cannot be undone. The default answer is no. */
export function Confirmation({ title, children, confirmLabel, onConfirm, onClose }: ConfirmationProps): JSX.Element {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <div class="buttons">
        <button type="button" class="button primary" autofocus onClick={onClose}>
          {t('web.cancel')}
        </button>
        <button type="button" class="button" onClick={onConfirm}>
          {confirmLabel}
        </button>
      </div>
    </Dialog>
  );
}

interface PanelProps {
  readonly title: string;
  /** A result fades in after the last move's animation, and dims the game. */
  readonly isResult?: boolean;
  readonly children: ComponentChildren;
}

/** A non-modal dialog over the game. The top bar stays usable, so that the player can always leave. */
export function Panel({ title, isResult, children }: PanelProps): JSX.Element {
  const panel = useRef<HTMLDivElement>(null);
  const titleId = useId();
  useLayoutEffect(() => panel.current?.querySelector('button')?.focus({ preventScroll: true }), []);
  return (
    <div class={isResult ? 'overlay result' : 'overlay'}>
      <div ref={panel} class="dialog" role="dialog" aria-labelledby={titleId} onKeyDown={arrowsMoveFocus}>
        <h2 id={titleId}>{title}</h2>
        {children}
      </div>
    </div>
  );
}
