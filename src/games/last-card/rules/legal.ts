import type { Card } from './cards.ts';
import { CardSet, COLOURED_CARDS, cardsOfColour } from './hand.ts';
import { type Move, movesOfSeat, type Play, playWithMore } from './moves.ts';
import { cardsLeftAfter, cardsOfFace, jumpInCard, mayFinishWith, playableCards } from './playable.ts';
import { handOf, isInRound, type Phase, type State, seatsInRound } from './state.ts';

/** A round is stalled after this many small reshuffles in a row. */
const STALLED_AFTER = 20;

/**
 * What one seat may do, calls and catches aside. It tells only of that seat's hand and of public facts, so a bot may
 * read it. A play-out reuses one for every move, and so runs with no list of moves and no view.
 */
export class Choices {
  seat = 0;
  readonly cards = new CardSet();
  private readonly state: State;

  constructor(state: State) {
    this.state = state;
  }

  /** For the seat on turn. */
  setToTurn(): this {
    const { state, cards } = this;
    const { phase, turn } = state;
    this.seat = turn;
    if (phase === 'playing' || phase === 'drawn' || phase === 'run') playableCards(state, handOf(state, turn), cards);
    else cards.delete(cards);
    return this;
  }

  /** For any other seat, which can only jump in. */
  setToJumpIn(seat: number): this {
    const { state, cards } = this;
    const [card, hand] = [jumpInCard(state), handOf(state, seat)];
    this.seat = seat;
    cards.delete(cards);
    if (card && hand.has(card) && mayFinishWith(state, card, hand)) cards.add(card);
    return this;
  }

  // These five are for the seat on turn.

  get phase(): Phase {
    return this.state.phase;
  }

  get canDraw(): boolean {
    const { phase, options, pending } = this.state;
    return phase === 'playing' && !(options.mustPlay && pending === 0 && this.cards.has(COLOURED_CARDS));
  }

  get canPass(): boolean {
    return this.state.phase === 'drawn' && this.state.options.playDrawn === 'may';
  }

  get canChallenge(): boolean {
    return this.state.challengeable !== null;
  }

  get canEnd(): boolean {
    return this.state.smallReshuffles >= STALLED_AFTER && this.state.phase === 'playing';
  }

  /** The plays of one of `cards` that end the turn. A play with the call comes straight after the same without it. */
  plays(card: Card): readonly Play[] {
    const state = this.state;
    const plays = state.tables.plays(this.seat, card, cardsLeftAfter(card, handOf(state, this.seat)));
    return plays.length === 1 ? plays : withSeatsInRound(state, plays);
  }

  /** Whether one of `cards` may be played with `more`. */
  allowsMore(card: Card): boolean {
    const { options, phase, turn } = this.state;
    const mayStartRun = options.multiPlay && card.isNumber && phase !== 'drawn' && this.seat === turn;
    return mayStartRun && handOf(this.state, turn).count(cardsOfFace(card)) > 1;
  }

  /** Whether playing one of `cards` would lose a challenge. */
  isBluff(card: Card): boolean {
    const state = this.state;
    if (card.penalty === 0 || state.pending > 0 || !state.tables.behaviour(card).isChallengeable) return false;
    return handOf(state, this.seat).has(cardsOfColour(state.match.colour));
  }
}

function withSeatsInRound(state: State, plays: readonly Play[]): readonly Play[] {
  if (seatsInRound(state) === state.options.players) return plays;
  return plays.filter(({ swap }) => swap === null || isInRound(state, swap));
}

/** The choices of the seat on turn. */
export function choicesOf(state: State): Choices {
  return new Choices(state).setToTurn();
}

/** Every legal move of one seat, each once: plays first, in the order of a sorted hand. */
export function legalMoves(state: State, seat: number): Move[] {
  const onTurn = seat === state.turn;
  const own = onTurn ? choicesOf(state) : new Choices(state).setToJumpIn(seat);
  const fixed = movesOfSeat(seat);
  const moves: Move[] = [];
  for (const card of own.cards.toArray()) {
    for (const play of own.plays(card)) moves.push(play);
    if (own.allowsMore(card)) moves.push(playWithMore(seat, card));
  }
  if (onTurn) {
    if (own.canDraw) moves.push(fixed.draw);
    if (own.canPass) moves.push(fixed.pass);
    if (own.canChallenge) moves.push(fixed.challenge);
    if (own.canEnd) moves.push(fixed.end);
    if (namesColour(state.phase)) moves.push(...fixed.colours);
    if (state.phase === 'dealing') moves.push(fixed.deal);
  }
  if (state.exposed !== null && isInRound(state, seat)) moves.push(state.exposed === seat ? fixed.call : fixed.catch);
  return moves;
}

/** Whether the one turn move in this phase is `colour`. */
export function namesColour(phase: Phase): boolean {
  return phase === 'naming' || phase === 'roulette';
}

export function raceIsOpen(state: State): boolean {
  return state.exposed !== null || jumpInCard(state) !== null;
}
