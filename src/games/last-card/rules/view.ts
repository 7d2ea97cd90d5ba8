import { type CardCode, type Colour, codesOf, type Face, sorted } from './cards.ts';
import type { LastCardOptions } from './options.ts';
import { jumpInCard } from './playable.ts';
import { gameWinners } from './scoring.ts';
import { type Ending, handOf, type Phase, type State } from './state.ts';

/** All that one seat may know. */
export interface LastCardView {
  /** Null for a spectator. */
  readonly seat: number | null;
  readonly options: LastCardOptions;
  readonly round: number;
  readonly phase: Phase;
  readonly turn: number | null;
  readonly direction: 1 | -1;
  /** Sorted. */
  readonly hand: readonly CardCode[];
  /** The card that this seat has just drawn and may still play. */
  readonly drawn: CardCode | null;
  /** Cards in each hand. */
  readonly counts: readonly number[];
  readonly drawCount: number;
  /** Top last. */
  readonly discard: readonly CardCode[];
  readonly colour: Colour | null;
  readonly face: Face | null;
  readonly pending: number;
  readonly penaltyFace: Face | null;
  /** Who played the Draw 4 that can be challenged, and the colour it will be judged by. */
  readonly challengeable: { readonly seat: number; readonly colourBefore: Colour | null } | null;
  readonly exposed: number | null;
  /** The card that anybody may jump in with. */
  readonly jumpIn: CardCode | null;
  readonly emptyDraws: number;
  readonly scores: readonly number[];
  /** Once a round has ended, every hand is public. */
  readonly ending: (Ending & { readonly hands: readonly (readonly CardCode[])[] }) | null;
  readonly winners: readonly number[];
}

export function turnOf(state: State): number | null {
  return state.phase === 'over' ? null : state.turn;
}

/** The only source of a seat's view. Anything not copied here is secret. */
export function viewOf(state: State, seat: number | null): LastCardView {
  const { challengeable, ending } = state;
  return {
    seat,
    options: state.options,
    round: state.round,
    phase: state.phase,
    turn: turnOf(state),
    direction: state.direction,
    hand: seat === null ? [] : codesOf(sorted(handOf(state, seat))),
    drawn: seat === state.turn && state.drawn ? state.drawn.code : null,
    counts: state.hands.map((hand) => hand.length),
    drawCount: state.drawPile.length,
    discard: codesOf(state.discard),
    colour: state.colour,
    face: state.face,
    pending: state.pending,
    penaltyFace: state.penaltyFace,
    challengeable: challengeable && { seat: challengeable.seat, colourBefore: challengeable.colourBefore },
    exposed: state.exposed,
    jumpIn: jumpInCard(state)?.code ?? null,
    emptyDraws: state.emptyDraws,
    scores: state.scores,
    ending: ending && { ...ending, hands: state.hands.map((hand) => codesOf(sorted(hand))) },
    winners: gameWinners(state),
  };
}

export function reportOf(state: State): object {
  return {
    over: state.phase === 'over',
    winners: gameWinners(state),
    turn: turnOf(state),
    direction: state.direction,
    colour: state.colour,
    pending: state.pending,
    hands: state.hands.map((hand) => codesOf(sorted(hand))),
    draw: codesOf(state.drawPile).reverse(),
    discard: codesOf(state.discard),
    scores: state.scores,
  };
}
