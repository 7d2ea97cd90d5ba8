import './table.css';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { CardControls } from '../../controls/last-card/card-controls.ts';
import { seatsRoundTable, status } from '../../controls/last-card/words.ts';
import { SettledButton } from '../play/settled-button.tsx';
import { StatusLine } from '../play/status-line.tsx';
import { KeyCap } from '../ui/key-cap.tsx';
import { keepFocus, useKeys } from '../ui/keys.ts';
import { useFlights } from './flights.ts';
import { Hand } from './hand.tsx';
import { Cover, PickerPanel, RevealPanel } from './panels.tsx';
import { Piles } from './piles.tsx';
import { ScoreSheet } from './score-sheet.tsx';
import { OwnSeat, Seat } from './seats.tsx';

const SENTENCES_SHOWN = 4;

export function CardTable({ controls, tip }: { controls: CardControls; tip: ComponentChildren }): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  useFlights(root, controls);
  const { snapshot, view, picker, reveal, log } = controls;
  const { wait, seats, record } = snapshot;
  const isCovered = Boolean(picker || reveal || view.ending);
  return (
    <>
      <div ref={root} class="card-table" inert={isCovered} data-crowded={seats.length > 6 || view.hand.length > 22}>
        <div class="table-top">
          {Object.entries(seatsRoundTable(snapshot)).map(([side, sitting]) => (
            <div key={side} class={`side ${side}`}>
              {sitting.map((seat) => (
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
          <Cover controls={controls} seat={wait.seat} />
        ) : (
          <Hand key={snapshot.seat} controls={controls} isLive={!isCovered && snapshot.ownSeats.length > 0} />
        )}
        <div class="own-row">
          <OwnSeat snapshot={snapshot} />
          <Actions controls={controls} isLive={!isCovered} />
        </div>
      </div>
      {reveal && <RevealPanel controls={controls} reveal={reveal} />}
      {picker && !reveal && <PickerPanel key={picker.title} controls={controls} picker={picker} />}
      {!record && <Interval controls={controls} />}
    </>
  );
}

function Actions({ controls, isLive }: { controls: CardControls; isLive: boolean }): JSX.Element {
  const actions = isLive ? controls.actions : [];
  useKeys(Object.fromEntries(actions.map(({ key, run }) => [key, run])));
  return (
    <div class="actions">
      {actions.map((action) => (
        <button
          key={action.name}
          type="button"
          class={controls.standsOut(action) ? 'button urgent' : 'button'}
          aria-keyshortcuts={action.key}
          onMouseDown={keepFocus}
          // Pass comes up where Draw was, under the second half of a double click.
          onClick={({ detail }) => (detail < 2 || action.name !== 'pass') && action.run()}
        >
          <span>{action.label}</span> <KeyCap name={action.key.toUpperCase()} />
        </button>
      ))}
    </div>
  );
}

function Interval({ controls }: { controls: CardControls }): JSX.Element {
  const { snapshot } = controls;
  return (
    <ScoreSheet controls={controls}>
      {snapshot.wait && controls.mayGoOn ? (
        <footer>
          <SettledButton controls={controls} label="Next round" isPrimary onPress={() => controls.goOn()} />
        </footer>
      ) : (
        <small>{status(snapshot)}</small>
      )}
    </ScoreSheet>
  );
}
