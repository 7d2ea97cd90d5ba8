import './table.css';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { t } from '../../../messages/translator.ts';
import type { LastCardControls } from '../../shared/last-card/controls.ts';
import { seatsAroundTable, status } from '../../shared/last-card/text.ts';
import { KeyCap, preventFocus, useKeys } from '../components/keyboard.tsx';
import { StatusLine } from '../play/feedback.tsx';
import { GuardedButton } from '../play/guarded-button.tsx';
import { useCardAnimations } from './animations.ts';
import { Hand } from './hand.tsx';
import { HandoverCover, PassDeviceButton } from './handover.tsx';
import { PickerPanel, RevealPanel } from './panels.tsx';
import { Piles } from './piles.tsx';
import { ScoreSheet } from './score-sheet.tsx';
import { OwnSeat, Seat } from './seats.tsx';

const SENTENCES_SHOWN = 4;

export function CardTable({ controls, tip }: { controls: LastCardControls; tip: ComponentChildren }): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  useCardAnimations(root, controls);
  const { snapshot, view, picker, reveal, log } = controls;
  const { wait, seat, seats, ownSeats, record } = snapshot;
  const mustPassDevice = wait?.for === 'pass-device';
  const isCovered = Boolean(picker || reveal || view.ending);
  return (
    <>
      <div ref={root} class="card-table" inert={isCovered} data-crowded={seats.length > 6 || view.hand.length > 22}>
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
        <p class="log">
          <span>
            {log.slice(-SENTENCES_SHOWN, -1).join(' ')} <strong>{log.at(-1)}</strong>
          </span>
        </p>
        <div class="prompt">
          {tip}
          <StatusLine controls={controls} text={status(snapshot)} tone={controls.isOwnTurn ? 'turn' : undefined} />
        </div>
        {seat === null && ownSeats.length > 1 && !view.ending ? (
          <HandoverCover controls={controls} isActive={!isCovered} />
        ) : (
          <Hand key={seat} controls={controls} isActive={!isCovered && !mustPassDevice && ownSeats.length > 0} />
        )}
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
  useKeys(Object.fromEntries(actions.map(({ key, run }) => [key, run])));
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
