import './seats.css';
import type { JSX } from 'preact';
import { at, range } from '../../../core/arrays.ts';
import { displayName, subject } from '../../../core/perspective.ts';
import type { LastCard } from '../../../games/last-card/game.ts';
import { format, t } from '../../../messages/translator.ts';
import type { Snapshot } from '../../../session/table.ts';
import { isOut, limitWarning, seatAlerts, seatNotes } from '../../shared/last-card/text.ts';
import { SeatFace } from '../components/face.tsx';
import { Icon } from '../components/icons.tsx';

const MAX_BACKS = 9;

interface SeatProps {
  readonly snapshot: Snapshot<LastCard>;
  readonly seat: number;
}

function Notes({ snapshot, seat, first }: SeatProps & { first?: string }): JSX.Element {
  const { counts, ending } = snapshot.view;
  // The alert about a last card comes last, and is shown as a badge.
  const badge = counts[seat] === 1 && !ending && seatAlerts(snapshot, seat).at(-1);
  // The reader's own hand has a warning of its own, which replaces the first note.
  const isWarned = seat === snapshot.seat && limitWarning(snapshot) !== null;
  const notes = [...(first ? [first] : []), ...seatNotes(snapshot, seat).slice(isWarned ? 1 : 0)];
  return (
    <small class="notes">
      {notes.map((note) => (
        <span key={note} class={note === badge ? 'badge' : undefined}>
          {note}
        </span>
      ))}
    </small>
  );
}

/** Stands where the cards of a seat that has left the round were. Its notes say the same in words. */
function OutMark({ snapshot, seat }: SeatProps): JSX.Element {
  const hasFinished = snapshot.view.finished.includes(seat);
  return (
    <span class={hasFinished ? 'out-mark finished' : 'out-mark'}>
      <Icon name={hasFinished ? 'flag' : 'close'} />
    </span>
  );
}

/** Takes the hand's place once its player has left the round. */
export function OutCover({ snapshot, seat }: SeatProps): JSX.Element {
  const { view, perspective } = snapshot;
  const hasFinished = view.finished.includes(seat);
  return (
    <div class="hand out">
      <OutMark snapshot={snapshot} seat={seat} />
      <strong>{t('lastCard.web.out', { ...subject(perspective, seat), hasFinished })}</strong>
      <small>{t('lastCard.web.watch', { canSkip: Boolean(snapshot.canSkip) })}</small>
    </div>
  );
}

/** An opponent's name and card backs, highlighted on their turn. */
export function Seat({ snapshot, seat }: SeatProps): JSX.Element {
  const count = at(snapshot.view.counts, seat);
  const backs = Math.min(count, MAX_BACKS);
  return (
    <div class="seat" data-seat={seat} aria-current={snapshot.turn === seat}>
      <SeatFace seat={at(snapshot.seats, seat)} />
      <strong class="name" dir="auto">
        {format(displayName(at(snapshot.seats, seat).name))}
      </strong>
      {isOut(snapshot.view, seat) ? (
        <span class="backs">
          <OutMark snapshot={snapshot} seat={seat} />
        </span>
      ) : (
        <span class="backs" role="img" aria-label={t('lastCard.cardCount', { count })}>
          {range(backs).map((index) => (
            <i key={index} style={{ '--place': index - (backs - 1) / 2 }} />
          ))}
          <b>{count}</b>
        </span>
      )}
      <Notes snapshot={snapshot} seat={seat} />
    </div>
  );
}

/** The player whose hand is shown. */
export function OwnSeat({ snapshot }: Pick<SeatProps, 'snapshot'>): JSX.Element | null {
  const { seat, seats, view, turn } = snapshot;
  if (seat === null) return null;
  return (
    <div class="seat own" aria-current={turn === seat}>
      <SeatFace seat={at(seats, seat)} />
      <strong class="name" dir="auto">
        {format(displayName(at(seats, seat).name))}
      </strong>
      <Notes
        snapshot={snapshot}
        seat={seat}
        first={isOut(view, seat) ? '' : t('lastCard.cardCount', { count: view.hand.length })}
      />
    </div>
  );
}
