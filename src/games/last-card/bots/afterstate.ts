import { numberAt } from '../../../core/arrays.ts';
import { type Card, COLOURS } from '../rules/cards.ts';
import type { Move } from '../rules/moves.ts';
import type { LastCardOptions } from '../rules/options.ts';
import { areAllies } from '../rules/scoring.ts';
import { handOf, type State } from '../rules/state.ts';
import { type Belief, handBelief } from './belief.ts';
import { colourOf, colourTrait, faceOf, faceTrait, traitCounts, WILD_TRAIT } from './traits.ts';

/**
 * The position just after a move, as the policy's features read it. It uses only the mover's hand and public
 * information. One instance serves every move of a position, to avoid allocation.
 */
export class Afterstate {
  readonly #state: State;
  readonly #belief: Belief;
  readonly #seat: number;
  readonly #held: readonly number[];
  readonly #unseenCount: number;
  readonly hand: readonly Card[];
  readonly pending: number;
  readonly isChallengeable: boolean;
  readonly colourBefore: number;

  /** The card played, if any. */
  card: Card | null = null;
  /** The traits to match afterwards. */
  colour = WILD_TRAIT;
  face = WILD_TRAIT;
  /** The seat that loses its turn, the next that gets one, and the one after that. */
  victim: number | null = null;
  next = 0;
  afterNext = 0;
  /** The seat whose hand the mover would take. */
  handSource: number | null = null;

  constructor(state: State, belief: Belief) {
    this.#state = state;
    this.#belief = belief;
    this.#seat = belief.seat;
    this.hand = handOf(state, belief.seat).toArray();
    this.#held = traitCounts(this.hand);
    this.pending = state.pending;
    this.colourBefore = belief.colour;
    this.isChallengeable = state.options.drawFour === 'challenge' && state.pending === 0;
    let unseen = numberAt(belief.undiscarded, WILD_TRAIT) - this.hand.length;
    for (let colour = 0; colour < COLOURS.length; colour++) unseen += numberAt(belief.undiscarded, colour);
    this.#unseenCount = Math.max(1, unseen);
  }

  /** Recomputes the fields for another move of the same position. */
  setMove(move: Move): this {
    const { options, direction, match, pending, tables } = this.#state;
    const { colour, face } = match;
    const card = move.kind === 'play' ? move.card : null;
    const named = move.kind === 'play' || move.kind === 'colour' ? move.colour : null;
    this.card = card;
    this.colour = card?.colour ? colourOf(card) : colourTrait(named ?? colour);
    this.face = card?.colour ? faceOf(card) : faceTrait(named ? null : face);

    const step = card?.reverses ? -direction : direction;
    const seatAhead = (places: number): number => (this.#seat + (options.players + step) * places) % options.players;
    const hits = card !== null && (pending > 0 || stopsNext(options, card));
    this.victim = hits ? seatAhead(1) : null;
    this.next = move.kind === 'colour' ? this.#seat : seatAhead(hits ? 2 : 1);
    this.afterNext = seatAhead(hits ? 3 : 2);
    const takesHand = move.kind === 'play' && this.hand.length > 1 && tables.behaviour(move.card).movesHands;
    this.handSource = takesHand ? (move.swap ?? seatAhead(options.players - 1)) : null;
    return this;
  }

  get cardsLeft(): number {
    return this.hand.length - (this.card ? 1 : 0);
  }

  get movesAgain(): boolean {
    return this.next === this.#seat;
  }

  /** Whether a coloured card that stays in the hand matches afterwards. */
  get canFollow(): boolean {
    return this.countLeft(this.colour) > 0 || (this.face !== WILD_TRAIT && this.countLeft(this.face) > 0);
  }

  /** How many cards with a trait stay in the hand. */
  countLeft(trait: number): number {
    const { card } = this;
    return numberAt(this.#held, trait) - (card && (colourOf(card) === trait || faceOf(card) === trait) ? 1 : 0);
  }

  /** The share of the unseen cards that have a trait. */
  unseenShare(trait: number): number {
    return (numberAt(this.#belief.undiscarded, trait) - numberAt(this.#held, trait)) / this.#unseenCount;
  }

  sizeOf(seat: number): number {
    return handOf(this.#state, seat).size;
  }

  /** 1 for an opponent, -1 for a partner, 0 for the mover. */
  opposition(seat: number): number {
    if (seat === this.#seat) return 0;
    return areAllies(this.#state.options, seat, this.#seat) ? -1 : 1;
  }

  /** How many cards with a trait a seat can be expected to hold. */
  expectedCount(seat: number, trait: number): number {
    return (
      Math.min(this.sizeOf(seat), numberAt(handBelief(this.#belief, seat).maxHeld, trait)) * this.unseenShare(trait)
    );
  }

  /** The approximate probability that an opponent has no playable card; negated for a partner. */
  blockProbability(seat: number): number {
    const opposition = this.opposition(seat);
    if (opposition === 0) return 0;
    const byFace = this.face === WILD_TRAIT ? 0 : this.expectedCount(seat, this.face);
    const playable = this.expectedCount(seat, this.colour) + byFace + this.expectedCount(seat, WILD_TRAIT);
    return opposition / (1 + playable * (1 + playable * (0.6 + playable * 0.3)));
  }
}

/** Whether a card costs the next player the turn. */
export function stopsNext(options: LastCardOptions, card: Card): boolean {
  if (card.isNumber) return false;
  return card.penalty > 0 || card.effect === 'skip' || (card.reverses && options.players === 2);
}
