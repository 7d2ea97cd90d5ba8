import type { CardCode, Colour } from './cards.ts';
import type { Ending } from './state.ts';

/** Why cards were taken: by choice, for a penalty card, for a missed call, or for losing a challenge. */
export type DrawCause = 'turn' | 'penalty' | 'caught' | 'challenge';

export type LastCardEvent =
  | { readonly kind: 'dealt'; readonly round: number }
  /** A card that cannot open went under the pile: a Draw 4, or with `only` anything but a number. */
  | { readonly kind: 'buried'; readonly only?: 'number' }
  | { readonly kind: 'opened'; readonly card: CardCode }
  | { readonly kind: 'named'; readonly seat: number; readonly colour: Colour }
  | {
      readonly kind: 'played';
      readonly seat: number;
      readonly card: CardCode;
      readonly colour: Colour | null;
      readonly jumped: boolean;
      readonly more?: true;
    }
  /** `cards` is private to that seat. */
  | {
      readonly kind: 'drew';
      readonly seat: number;
      readonly count: number;
      readonly cause: DrawCause;
      readonly cards?: readonly CardCode[];
    }
  | { readonly kind: 'passed' | 'skipped' | 'called' | 'again' | 'roulette' | 'stalled'; readonly seat: number }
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
  /** The cards that went on the pile beneath a Discard All. */
  | { readonly kind: 'discarded'; readonly seat: number; readonly cards: readonly CardCode[] }
  | { readonly kind: 'shuffled'; readonly seat: number; readonly counts: readonly number[] }
  /** A seat's hand after Shuffle Hands. Private to that seat. */
  | { readonly kind: 'received'; readonly seat: number; readonly cards: readonly CardCode[] }
  /** The cards that a Roulette made a seat take face up, in order. */
  | { readonly kind: 'turned-up'; readonly seat: number; readonly colour: Colour; readonly cards: readonly CardCode[] }
  /** A seat has played its last card under `playOn`. Places count from 1. */
  | { readonly kind: 'finished'; readonly seat: number; readonly place: number }
  | { readonly kind: 'knocked-out'; readonly seat: number; readonly place: number; readonly cards: readonly CardCode[] }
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
    case 'received':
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
    case 'again':
    case 'roulette':
    case 'stalled':
    case 'discarded':
    case 'shuffled':
    case 'turned-up':
    case 'finished':
    case 'knocked-out':
    case 'round-ended':
    case 'match-ended':
      return event;
  }
}
