import './seats.css';
import type { JSX } from 'preact';
import { seatNotes } from '../../controls/last-card/words.ts';
import { at, range } from '../../engine/lists.ts';
import { counted } from '../../engine/text.ts';
import type { LastCard } from '../../last-card/game.ts';
import type { Snapshot } from '../../table/table.ts';

const MOST_BACKS = 9;

interface SeatProps {
  readonly snapshot: Snapshot<LastCard>;
  readonly seat: number;
}

function Notes({ notes }: { notes: readonly string[] }): JSX.Element {
  return (
    <small class="notes">
      {notes.map((note) => (
        <span key={note} class={note.endsWith('!') ? 'pressing' : undefined}>
          {note}
        </span>
      ))}
    </small>
  );
}

/** Another player: the backs of their cards, their name, and a ring while they are on turn. */
export function Seat({ snapshot, seat }: SeatProps): JSX.Element {
  const count = at(snapshot.view.counts, seat);
  const backs = Math.min(count, MOST_BACKS);
  return (
    <div class="seat" data-seat={seat} aria-current={snapshot.turn === seat}>
      <strong>{at(snapshot.seats, seat).name}</strong>
      <span class="backs" role="img" aria-label={counted(count, 'card')}>
        {range(backs).map((index) => (
          <i key={index} style={{ '--place': index - (backs - 1) / 2 }} />
        ))}
        <b>{count}</b>
      </span>
      <Notes notes={seatNotes(snapshot, seat)} />
    </div>
  );
}

/** The player whose hand is shown. */
export function OwnSeat({ snapshot }: Pick<SeatProps, 'snapshot'>): JSX.Element | null {
  const { seat, seats, view, turn } = snapshot;
  if (seat === null) return null;
  return (
    <div class="seat own" aria-current={turn === seat}>
      <strong>{at(seats, seat).name}</strong>
      <Notes notes={[counted(view.hand.length, 'card'), ...seatNotes(snapshot, seat)]} />
    </div>
  );
}
