import type { Card, Colour } from './cards.ts';
import { CardSet, COLOURED_CARDS, cardsOfColour, Hand } from './hand.ts';
import { type Move, movesOfSeat, type Play } from './moves.ts';
import { cardsLeftAfter, cardsOfFace, jumpInCard, mayFinishWith, playableCards } from './playable.ts';
import type { RuleTables } from './rule-tables.ts';
import { handOf, type Phase, type State } from './state.ts';

/** A round is stalled after this many small reshuffles in a row. */
const STALLED_AFTER = 20;

const NO_SEATS: readonly number[] = [];

/**
 * What one seat may do, calls and catches aside. It holds that seat's hand and public facts only, so a bot may read
 * it. One object is reused for every move, which lets a play-out run with no list of moves and no view.
 */
export class Choices {
  seat = 0;
  phase: Phase = 'playing';
  readonly cards = new CardSet();
  canDraw = false;
  canPass = false;
  canChallenge = false;
  canEnd = false;
  #canStartRun = false;
  #hand = new Hand();
  #tables!: RuleTables;
  #seatsOut = NO_SEATS;
  /** The colour by which a challenge would judge a card played now. */
  #colourAtStake: Colour | null = null;

  /** For the seat on turn. */
  setToTurn(state: State): this {
    const { phase, options, pending } = state;
    const hand = this.#setSeat(state, state.turn);
    const isFree = phase === 'playing';
    if (isFree || phase === 'drawn' || phase === 'run') playableCards(state, hand, this.cards);
    else this.cards.delete(this.cards);
    this.#canStartRun = options.multiPlay && phase !== 'drawn';
    this.canDraw = isFree && !(options.mustPlay && pending === 0 && this.cards.has(COLOURED_CARDS));
    this.canPass = phase === 'drawn' && options.playDrawn === 'may';
    this.canChallenge = state.challengeable !== null;
    this.canEnd = isFree && state.smallReshuffles >= STALLED_AFTER;
    return this;
  }

  /** For any other seat, which can only jump in. */
  setToJumpIn(state: State, seat: number): this {
    const hand = this.#setSeat(state, seat);
    const card = jumpInCard(state);
    this.cards.delete(this.cards);
    if (card && hand.has(card) && mayFinishWith(state, card, hand)) this.cards.add(card);
    this.#canStartRun = this.canDraw = this.canPass = this.canChallenge = this.canEnd = false;
    return this;
  }

  /** The plays of one of `cards` that end the turn. A play with the call comes straight after the same without it. */
  plays(card: Card): readonly Play[] {
    const plays = this.#tables.plays(this.seat, card, cardsLeftAfter(card, this.#hand));
    const out = this.#seatsOut;
    return out.length === 0 ? plays : plays.filter(({ swap }) => swap === null || !out.includes(swap));
  }

  /** Whether one of `cards` may be played with `more`. */
  allowsMore(card: Card): boolean {
    return this.#canStartRun && card.isNumber && this.#hand.count(cardsOfFace(card)) > 1;
  }

  /** Whether playing one of `cards` would lose a challenge. */
  isBluff(card: Card): boolean {
    return this.#tables.behaviour(card).isChallengeable && this.#hand.has(cardsOfColour(this.#colourAtStake));
  }

  #setSeat(state: State, seat: number): Hand {
    const { finished, knockedOut } = state;
    this.seat = seat;
    this.phase = state.phase;
    this.#tables = state.tables;
    this.#seatsOut = finished.length + knockedOut.length === 0 ? NO_SEATS : [...finished, ...knockedOut];
    this.#colourAtStake = state.pending === 0 ? state.match.colour : null;
    this.#hand = handOf(state, seat);
    return this.#hand;
  }
}

const choices = new Choices();

/** The choices of the seat on turn. They are valid until the next call of this or of `legalMoves`. */
export function choicesOf(state: State): Choices {
  return choices.setToTurn(state);
}

/** Every legal move of one seat, each once: plays first, in the order of a sorted hand. */
export function legalMoves(state: State, seat: number): Move[] {
  const onTurn = seat === state.turn;
  const own = onTurn ? choices.setToTurn(state) : choices.setToJumpIn(state, seat);
  const fixed = movesOfSeat(seat);
  const moves: Move[] = [];
  for (const card of own.cards.toArray()) {
    for (const play of own.plays(card)) moves.push(play);
    if (own.allowsMore(card))
      moves.push({ kind: 'play', seat, card, colour: null, swap: null, call: false, more: true });
  }
  if (own.canDraw) moves.push(fixed.draw);
  if (own.canPass) moves.push(fixed.pass);
  if (own.canChallenge) moves.push(fixed.challenge);
  if (own.canEnd) moves.push(fixed.end);
  if (onTurn && namesColour(state.phase)) moves.push(...fixed.colours);
  if (onTurn && state.phase === 'dealing') moves.push(fixed.deal);
  if (state.exposed !== null && handOf(state, seat).size > 0)
    moves.push(state.exposed === seat ? fixed.call : fixed.catch);
  return moves;
}

/** Whether the one turn move in this phase is `colour`. */
export function namesColour(phase: Phase): boolean {
  return phase === 'naming' || phase === 'roulette';
}

export function raceIsOpen(state: State): boolean {
  return state.exposed !== null || jumpInCard(state) !== null;
}
