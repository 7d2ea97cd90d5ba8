import { numberAt } from '../../engine/lists.ts';
import { type Card, COLOURS, DRAW_FOUR } from '../cards.ts';
import type { Move } from '../moves.ts';
import type { LastCardOptions } from '../options.ts';
import { movesHands, skipsNext } from '../playable.ts';
import { handOf, type State } from '../state.ts';
import { areAllies } from './choices.ts';
import { type Memory, readingOf } from './memory.ts';
import { colourOf, colourTrait, faceOf, faceTrait, traitCounts, WILD_TRAIT } from './traits.ts';

/**
 * How things would stand after a move, by the mover's own reckoning. Of the state it reads the mover's hand,
 * the sizes of the others, and what lies face up.
 */
export class Prospect {
  readonly #state: State;
  readonly #memory: Memory;
  readonly #seat: number;
  readonly #held: readonly number[];
  readonly #unseenCount: number;
  readonly hand: readonly Card[];
  readonly pending: number;
  readonly isBluffable: boolean;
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
  donor: number | null = null;

  constructor(state: State, memory: Memory) {
    this.#state = state;
    this.#memory = memory;
    this.#seat = memory.seat;
    this.hand = handOf(state, memory.seat);
    this.#held = traitCounts(this.hand);
    this.pending = state.pending;
    this.colourBefore = memory.colour;
    this.isBluffable = state.options.drawFour === 'challenge' && state.pending === 0;
    let unseen = numberAt(memory.live, WILD_TRAIT) - this.hand.length;
    for (let colour = 0; colour < COLOURS.length; colour++) unseen += numberAt(memory.live, colour);
    this.#unseenCount = Math.max(1, unseen);
  }

  /** Turns to another move of the same position. */
  after(move: Move): this {
    const { options, direction, colour, face, pending } = this.#state;
    const card = move.kind === 'play' ? move.card : null;
    const named = move.kind === 'play' || move.kind === 'colour' ? move.colour : null;
    this.card = card;
    this.colour = card?.colour ? colourOf(card) : colourTrait(named ?? colour);
    this.face = card?.colour ? faceOf(card) : faceTrait(named ? null : face);

    const step = card?.face === 'rev' ? -direction : direction;
    const along = (places: number): number => (this.#seat + (options.players + step) * places) % options.players;
    const hits = card !== null && (pending > 0 || stopsNext(options, card));
    this.victim = hits ? along(1) : null;
    this.next = move.kind === 'colour' ? this.#seat : along(hits ? 2 : 1);
    this.afterNext = along(hits ? 3 : 2);
    const takesHand = move.kind === 'play' && movesHands(options, move.card, this.hand.length);
    this.donor = takesHand ? (move.swap ?? along(options.players - 1)) : null;
    return this;
  }

  get cardsLeft(): number {
    return this.hand.length - (this.card ? 1 : 0);
  }

  get movesAgain(): boolean {
    return this.next === this.#seat;
  }

  /** Whether a card that is left fits, wild cards aside. */
  get canFollow(): boolean {
    return this.left(this.colour) > 0 || (this.face !== WILD_TRAIT && this.left(this.face) > 0);
  }

  /** The cards with a trait that stay in the hand. */
  left(trait: number): number {
    const { card } = this;
    return numberAt(this.#held, trait) - (card && (colourOf(card) === trait || faceOf(card) === trait) ? 1 : 0);
  }

  /** The share of the unseen cards that have a trait. */
  abroad(trait: number): number {
    return (numberAt(this.#memory.live, trait) - numberAt(this.#held, trait)) / this.#unseenCount;
  }

  sizeOf(seat: number): number {
    return handOf(this.#state, seat).length;
  }

  /** 1 for an opponent, -1 for a partner, 0 for the mover. */
  rivalry(seat: number): number {
    if (seat === this.#seat) return 0;
    return areAllies(this.#state.options, seat, this.#seat) ? -1 : 1;
  }

  /** How many cards with a trait a seat can be expected to hold. */
  expected(seat: number, trait: number): number {
    return Math.min(this.sizeOf(seat), numberAt(readingOf(this.#memory, seat).room, trait)) * this.abroad(trait);
  }

  /** Roughly the chance that an opponent has nothing to play; negative for a partner. */
  blocks(seat: number): number {
    const rivalry = this.rivalry(seat);
    if (rivalry === 0) return 0;
    const byFace = this.face === WILD_TRAIT ? 0 : this.expected(seat, this.face);
    const fits = this.expected(seat, this.colour) + byFace + this.expected(seat, WILD_TRAIT);
    return rivalry / (1 + fits * (1 + fits * (0.6 + fits * 0.3)));
  }
}

/** Whether a card costs the next player the turn. */
export function stopsNext(options: LastCardOptions, card: Card): boolean {
  if (card.isNumber) return false;
  return card.face === '+2' || card === DRAW_FOUR || skipsNext(options, card);
}
