// The steps of passing a shared device from one person to the next.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { seatName } from '../../../core/perspective.ts';
import { t } from '../../../messages/translator.ts';
import type { LastCardControls } from '../../shared/last-card/controls.ts';
import { useKeys } from '../components/keyboard.tsx';
import { GuardedButton } from '../play/guarded-button.tsx';

interface StepProps {
  readonly controls: LastCardControls;
  /** False while a panel covers the table. */
  readonly isActive: boolean;
}

function ContinueButton({ controls, isActive, label }: StepProps & { label: string }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  const proceed = (): void => controls.continueGame();
  const press = (): void => controls.whenAcceptingInput(proceed);
  useKeys(isActive && { enter: press, ' ': press });
  useLayoutEffect(() => {
    if (isActive) button.current?.focus({ preventScroll: true });
  }, [isActive, label]);
  return <GuardedButton buttonRef={button} controls={controls} label={label} isPrimary onPress={proceed} />;
}

/** Shown beside a hand that stays up after its turn, so that its owner can read the new cards. */
export function PassDeviceButton(props: StepProps): JSX.Element {
  return <ContinueButton {...props} label={t('lastCard.action.passDevice')} />;
}

/** Takes the hand's place while a computer moves, and until the next person confirms that they have the device. */
export function HandoverCover(props: StepProps): JSX.Element {
  const { wait, perspective } = props.controls.snapshot;
  const name = wait?.for === 'handover' && seatName(perspective.names, wait.seat);
  return (
    <div class="hand handover">
      {name ? (
        <>
          <p>{t('lastCard.web.handover', { name })}</p>
          <ContinueButton {...props} label={t('lastCard.web.showHand', { name })} />
        </>
      ) : (
        <small>{t('lastCard.web.handsHidden')}</small>
      )}
    </div>
  );
}
