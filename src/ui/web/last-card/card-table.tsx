import './table.css';
import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../../../messages/translator.ts';
import type { LastCardControls } from '../../shared/last-card/controls.ts';
import { isOut, limitWarning, seatsAroundTable, status } from '../../shared/last-card/text.ts';
import { KeyCap, useKeys } from '../components/keyboard.tsx';
import { preventFocus } from '../components/prevent-focus.ts';
import { StatusLine } from '../play/feedback.tsx';
import { GuardedButton } from '../play/guarded-button.tsx';
import { useCardAnimations } from './animations.ts';
import { Commentary } from './commentary.tsx';
import { Hand } from './hand.tsx';
import { HandoverCover, PassDeviceButton } from './handover.tsx';
import { PickerPanel, RevealPanel } from './panels.tsx';
import { Piles } from './piles.tsx';
import { ScoreSheet } from './score-sheet.tsx';
import { OutCover, OwnSeat, Seat } from './seats.tsx';

/** More cards than this take a third row on a small phone. */
const LARGE_HAND = 18;

export function CardTable({ controls, tip }: { controls: LastCardControls; tip: ComponentChildren }): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  useCardAnimations(root, controls);
  const { snapshot, view, picker, reveal } = controls;
  const { wait, seat, seats, ownSeats, record } = snapshot;
  const mustPassDevice = wait?.for === 'pass-device';
  const isCovered = Boolean(picker || reveal || view.ending);
  const warning = limitWarning(snapshot);
  // A card's help is about whichever came last: the player's choice, or the top discard.
  const pile = `${seat} ${view.discard.length} ${view.discard.at(-1)}`;
  const [pileAtChoice, setPileAtChoice] = useState('');
  const hasChosen = pileAtChoice === pile;
  return (
    <>
      <div
        ref={root}
        class="card-table"
        inert={isCovered}
        data-crowded={seats.length > 6 || view.hand.length > LARGE_HAND}
      >
        <div class="table-top">
          {Object.entries(seatsAroundTable(snapshot)).map(([side, sideSeats]) => (
            <div key={side} class={`side ${side}`}>
              {sideSeats.map((other) => (
                <Seat key={other} snapshot={snapshot} seat={other} />
              ))}
            </div>
          ))}
          <Piles controls={controls} />
        </div>
        <Commentary controls={controls} hasChosen={hasChosen} />
        <div class="prompt">
          {tip}
          <StatusLine controls={controls} text={controls.status} tone={controls.isOwnTurn ? 'turn' : undefined} />
        </div>
        {seat === null && ownSeats.length > 1 && !view.ending ? (
          <HandoverCover controls={controls} isActive={!isCovered} />
        ) : seat !== null && isOut(view, seat) && !view.ending ? (
          <OutCover snapshot={snapshot} seat={seat} />
        ) : (
          <Hand
            key={seat}
            controls={controls}
            isActive={!isCovered && !mustPassDevice && ownSeats.length > 0}
            hasChosen={hasChosen}
            onChoose={() => setPileAtChoice(pile)}
          />
        )}
        <p class="limit-warning" role="status">
          {warning && <span>{warning}</span>}
        </p>
        <div class="own-row">
          <OwnSeat snapshot={snapshot} />
          <div class="actions">
            <Actions controls={controls} isActive={!isCovered} />
            {mustPassDevice && <PassDeviceButton controls={controls} isActive={!isCovered} />}
          </div>
        </div>
      </div>
      {reveal && <RevealPanel controls={controls} reveal={reveal} />}
      {picker && !reveal && <PickerPanel key={picker.title} controls={controls} picker={picker} />}
      {!record && <RoundResult controls={controls} />}
    </>
  );
}

function Actions({ controls, isActive }: { controls: LastCardControls; isActive: boolean }): JSX.Element {
  const actions = isActive ? controls.actions : [];
  useKeys({
    ...Object.fromEntries(actions.map(({ key, run }) => [key, run])),
    escape: isActive && controls.isPicking && (() => controls.dismiss()),
  });
  return (
    <>
      {actions.map((action) => (
        <button
          key={action.name}
          type="button"
          class={controls.isHighlighted(action) ? 'button urgent' : 'button'}
          aria-keyshortcuts={action.key}
          onMouseDown={preventFocus}
          // Pass replaces Draw in the same place, so it ignores the second click of a double click.
          onClick={({ detail }) => (detail < 2 || action.name !== 'pass') && action.run()}
        >
          <span>{action.label}</span> <KeyCap name={action.key.toUpperCase()} />
        </button>
      ))}
    </>
  );
}

function RoundResult({ controls }: { controls: LastCardControls }): JSX.Element {
  const { snapshot } = controls;
  return (
    <ScoreSheet controls={controls}>
      {snapshot.wait && controls.canContinue ? (
        <footer>
          <GuardedButton
            controls={controls}
            label={t('lastCard.nextRound')}
            isPrimary
            onPress={() => controls.continueGame()}
          />
        </footer>
      ) : (
        <small>{status(snapshot)}</small>
      )}
    </ScoreSheet>
  );
}
