import { type CardCode, type Colour, codesOf, type Face } from './cards.ts';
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
  /** Reshuffles in a row that made a pile of one or two cards. */
  readonly smallReshuffles: number;
  /** The seats that went out of this round, and that were put out, each in order. */
  readonly finished: readonly number[];
  readonly knockedOut: readonly number[];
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
    hand: seat === null ? [] : codesOf(handOf(state, seat).toArray()),
    drawn: seat === state.turn && state.drawn ? state.drawn.code : null,
    counts: state.hands.map((hand) => hand.size),
    drawCount: state.drawPile.length,
    discard: codesOf(state.discard),
    colour: state.match.colour,
    face: state.match.face,
    pending: state.pending,
    penaltyFace: state.penaltyCard?.face ?? null,
    challengeable: challengeable && { seat: challengeable.seat, colourBefore: challengeable.colourBefore },
    exposed: state.exposed,
    jumpIn: jumpInCard(state)?.code ?? null,
    emptyDraws: state.emptyDraws,
    smallReshuffles: state.smallReshuffles,
    finished: state.finished,
    knockedOut: state.knockedOut,
    scores: state.scores,
    ending: ending && { ...ending, hands: state.hands.map((hand) => codesOf(hand.toArray())) },
    winners: gameWinners(state),
  };
}

export function reportOf(state: State): object {
  return {
    over: state.phase === 'over',
    winners: gameWinners(state),
    turn: turnOf(state),
    direction: state.direction,
    colour: state.match.colour,
    pending: state.pending,
    hands: state.hands.map((hand) => codesOf(hand.toArray())),
    draw: codesOf(state.drawPile).reverse(),
    discard: codesOf(state.discard),
    scores: state.scores,
    finished: state.finished,
    knockedOut: state.knockedOut,
  };
}
