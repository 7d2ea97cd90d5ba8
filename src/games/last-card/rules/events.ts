import type { CardCode, Colour } from './cards.ts';
import type { Ending } from './state.ts';

/** Why cards were taken: by choice, for a Draw 2 or 4, for a missed call, or for losing a challenge. */
export type DrawCause = 'turn' | 'penalty' | 'caught' | 'challenge';

export type LastCardEvent =
  | { readonly kind: 'dealt'; readonly round: number }
  /** A Draw 4 was turned as the opening card, and went under the pile. */
  | { readonly kind: 'buried' }
  | { readonly kind: 'opened'; readonly card: CardCode }
  | { readonly kind: 'named'; readonly seat: number; readonly colour: Colour }
  | {
      readonly kind: 'played';
      readonly seat: number;
      readonly card: CardCode;
      readonly colour: Colour | null;
      readonly jumped: boolean;
    }
  /** `cards` is private to that seat. */
  | {
      readonly kind: 'drew';
      readonly seat: number;
      readonly count: number;
      readonly cause: DrawCause;
      readonly cards?: readonly CardCode[];
    }
  | { readonly kind: 'passed' | 'skipped' | 'called'; readonly seat: number }
  | { readonly kind: 'reversed' | 'reshuffled' }
  | { readonly kind: 'threatened'; readonly seat: number; readonly pending: number }
  /** `hand` is private to the challenger. */
  | {
      readonly kind: 'challenged';
      readonly seat: number;
      readonly target: number;
      readonly bluff: boolean;
      readonly hand?: readonly CardCode[];
    }
  | { readonly kind: 'caught' | 'swapped'; readonly seat: number; readonly target: number }
  | { readonly kind: 'rotated'; readonly direction: 1 | -1 }
  /** The hand that a seat gave away in a swap or a rotation. Private to that seat. */
  | { readonly kind: 'gave'; readonly seat: number; readonly target: number; readonly cards: readonly CardCode[] }
  | ({ readonly kind: 'round-ended'; readonly isMatch: boolean } & Ending)
  | { readonly kind: 'match-ended'; readonly winners: readonly number[]; readonly score: number };

/** The event log. Undefined when events are not needed, so that `events?.push(...)` allocates nothing. */
export type Events = LastCardEvent[] | undefined;

/** Removes what a seat may not know. The switch is exhaustive, so a new kind of event cannot leak by default. */
export function eventFor(event: LastCardEvent, seat: number | null): LastCardEvent | null {
  switch (event.kind) {
    case 'drew':
      return event.seat === seat
        ? event
        : { kind: event.kind, seat: event.seat, count: event.count, cause: event.cause };
    case 'challenged':
      return event.seat === seat
        ? event
        : { kind: event.kind, seat: event.seat, target: event.target, bluff: event.bluff };
    case 'gave':
      return event.seat === seat ? event : null;
    case 'dealt':
    case 'buried':
    case 'opened':
    case 'named':
    case 'played':
    case 'passed':
    case 'skipped':
    case 'called':
    case 'reversed':
    case 'reshuffled':
    case 'threatened':
    case 'caught':
    case 'swapped':
    case 'rotated':
    case 'round-ended':
    case 'match-ended':
      return event;
  }
}
