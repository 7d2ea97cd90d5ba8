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
import { HandoverCover, PickerPanel, RevealPanel } from './panels.tsx';
import { Piles } from './piles.tsx';
import { ScoreSheet } from './score-sheet.tsx';
import { OwnSeat, Seat } from './seats.tsx';

const SENTENCES_SHOWN = 4;

export function CardTable({ controls, tip }: { controls: LastCardControls; tip: ComponentChildren }): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  useCardAnimations(root, controls);
  const { snapshot, view, picker, reveal, log } = controls;
  const { wait, seats, record } = snapshot;
  const isCovered = Boolean(picker || reveal || view.ending);
  return (
    <>
      <div ref={root} class="card-table" inert={isCovered} data-crowded={seats.length > 6 || view.hand.length > 22}>
        <div class="table-top">
          {Object.entries(seatsAroundTable(snapshot)).map(([side, sideSeats]) => (
            <div key={side} class={`side ${side}`}>
              {sideSeats.map((seat) => (
                <Seat key={seat} snapshot={snapshot} seat={seat} />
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
        {wait?.for === 'handover' && !reveal ? (
          <HandoverCover controls={controls} seat={wait.seat} />
        ) : (
          <Hand key={snapshot.seat} controls={controls} isActive={!isCovered && snapshot.ownSeats.length > 0} />
        )}
        <div class="own-row">
          <OwnSeat snapshot={snapshot} />
          <Actions controls={controls} isActive={!isCovered} />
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
    <div class="actions">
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
    </div>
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
