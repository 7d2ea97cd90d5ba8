import { numberAt } from '../../../core/arrays.ts';
import { type Card, COLOURS } from '../rules/cards.ts';
import { cardsOfColour, type Hand } from '../rules/hand.ts';
import type { Move, Play } from '../rules/moves.ts';
import { returnsTurn } from '../rules/play-card.ts';
import { cardsLeftAfter, cardsOfFace } from '../rules/playable.ts';
import { areAllies } from '../rules/scoring.ts';
import { handOf, type State, seatAfter, seatsInRound } from '../rules/state.ts';
import { type Belief, handBelief } from './belief.ts';
import { playsForPoints } from './match.ts';
import { addTraits, colourOf, colourTrait, faceOf, faceTrait, hasTrait, traitCounts, WILD_TRAIT } from './traits.ts';

/**
 * The position just after a move, as the policy and the hints read it. It uses only the mover's hand and public
 * information. One instance serves every move of a position, to avoid allocation.
 */
export class Afterstate {
  readonly #state: State;
  readonly #belief: Belief;
  readonly #seat: number;
  readonly #hand: Hand;
  readonly #held: readonly number[];
  readonly #left: number[];
  readonly #unseenCount: number;
  readonly cardsBefore: readonly Card[];
  readonly pending: number;
  readonly colourBefore: number;
  /** Whether the cards left in hand count towards a match. */
  readonly countsPoints: boolean;

  /** The card played, if any. */
  card: Card | null = null;
  /** The cards that stay in the hand, before any hands move. */
  readonly kept: Card[] = [];
  isBluff = false;
  /** The traits to match afterwards. */
  colour = WILD_TRAIT;
  face = WILD_TRAIT;
  /** The seat that loses its turn, the next that gets one, and the one after that. */
  victim: number | null = null;
  next = 0;
  afterNext = 0;
  /** The size of the hand that the mover gets instead, where hands move. */
  newHandSize: number | null = null;
  /** Whether the card's penalty falls on its own player. */
  hitsSelf = false;
  /** The cards that the mover is then bound to take. */
  cardsToTake = 0;

  constructor(state: State, belief: Belief) {
    this.#state = state;
    this.#belief = belief;
    this.#seat = belief.seat;
    this.#hand = handOf(state, belief.seat);
    this.cardsBefore = this.#hand.toArray();
    this.#left = traitCounts(this.cardsBefore);
    this.#held = this.#left.slice();
    this.pending = state.pending;
    this.colourBefore = belief.colour;
    this.countsPoints = playsForPoints(state.options);
    let unseen = numberAt(belief.undiscarded, WILD_TRAIT) - this.#hand.size;
    for (let colour = 0; colour < COLOURS.length; colour++) unseen += numberAt(belief.undiscarded, colour);
    this.#unseenCount = Math.max(1, unseen);
  }

  /** Recomputes the fields for another move. With `endsRun`, every card of its number has been played before it. */
  setMove(move: Move, endsRun = false): this {
    const state = this.#state;
    const card = move.kind === 'play' ? move.card : null;
    const named = move.kind === 'play' || move.kind === 'colour' ? move.colour : null;
    const isCleared = card?.colourRule === 'cleared';
    this.card = card;
    this.colour = card?.colour ? colourOf(card) : colourTrait(isCleared ? null : (named ?? state.match.colour));
    this.face = card?.colour ? faceOf(card) : faceTrait(named || isCleared ? null : state.match.face);
    this.#shed(card, endsRun);

    this.victim = this.newHandSize = null;
    this.isBluff = this.hitsSelf = false;
    this.cardsToTake = move.kind === 'draw' ? Math.max(1, this.pending) : 0;
    this.next = seatAfter(state, this.#seat);
    this.afterNext = seatAfter(state, this.next);
    if (move.kind === 'colour') this.next = this.#seat;
    else if (move.kind === 'play') this.#setPlay(move);
    return this;
  }

  #shed(card: Card | null, endsRun: boolean): void {
    const { kept } = this;
    const left = this.#left;
    const takesColour = card !== null && cardsLeftAfter(card, this.#hand) < this.#hand.size - 1;
    for (let trait = 0; trait < left.length; trait++) left[trait] = numberAt(this.#held, trait);
    let played = card;
    let count = 0;
    for (const held of this.cardsBefore) {
      if (held === played || (takesColour && held.colour === card.colour) || (endsRun && held.face === card?.face)) {
        addTraits(left, held, -1);
        if (held === played) played = null;
      } else kept[count++] = held;
    }
    if (kept.length !== count) kept.length = count;
  }

  #setPlay({ card, swap, colour }: Play): void {
    const state = this.#state;
    const seat = this.#seat;
    const { effect, movesHands, isChallengeable } = state.tables.behaviour(card);
    const direction = card.reverses ? -state.direction : state.direction;
    const neighbour = seatAfter(state, seat, direction);
    const returns = returnsTurn(state, seat, card);
    const stops = effect === 'skip' || effect === 'again' || effect === 'roulette';
    this.isBluff = isChallengeable && this.pending === 0 && this.#hand.has(cardsOfColour(state.match.colour));
    this.hitsSelf = returns && card.penalty > 0 && this.cardsLeft > 0;
    this.next = neighbour;
    if (this.hitsSelf) {
      const answers = state.tables.answers(card, colour);
      if (!this.kept.some((held) => answers.has(held) && !returnsTurn(state, seat, held))) {
        this.cardsToTake = this.pending + card.penalty;
      }
    } else if (this.pending > 0 || card.penalty > 0 || returns || stops) {
      this.victim = neighbour;
      this.next = effect === 'again' ? seat : seatAfter(state, neighbour, direction);
    }
    this.afterNext = seatAfter(state, this.next, direction);
    if (!movesHands || this.cardsLeft === 0) return;
    if (effect !== 'shuffle') this.newHandSize = this.sizeOf(swap ?? seatAfter(state, seat, -direction));
    // The card played is not dealt out, and its player is dealt to last.
    else this.newHandSize = Math.floor(state.hands.reduce((total, { size }) => total + size, -1) / seatsInRound(state));
  }

  /** The plays that could end a run begun with `card`, once every card of its number is down. */
  runEndings(card: Card): Play[] {
    const sameFace = cardsOfFace(card);
    const cardsLeft = this.#hand.size - this.#hand.count(sameFace);
    const others = this.cardsBefore.toSpliced(this.cardsBefore.indexOf(card), 1);
    return others
      .filter((held) => sameFace.has(held))
      .flatMap((held) => this.#state.tables.plays(this.#seat, held, cardsLeft))
      .filter(({ swap }) => swap === null || this.sizeOf(swap) > 0);
  }

  get cardsLeft(): number {
    return this.kept.length;
  }

  get movesAgain(): boolean {
    return this.next === this.#seat;
  }

  /** Whether the cards that the mover is bound to take reach the hand limit. */
  get reachesLimit(): boolean {
    const { handLimit } = this.#state.options;
    return handLimit > 0 && this.cardsLeft + this.cardsToTake >= handLimit;
  }

  /** Whether a coloured card that stays in the hand matches afterwards. */
  get canFollow(): boolean {
    return this.countLeft(this.colour) > 0 || (this.face !== WILD_TRAIT && this.countLeft(this.face) > 0);
  }

  /** How many cards with a trait stay in the hand. */
  countLeft(trait: number): number {
    return this.#left[trait] as number;
  }

  /** The share of the unseen cards that have a trait. */
  unseenShare(trait: number): number {
    return ((this.#belief.undiscarded[trait] as number) - (this.#held[trait] as number)) / this.#unseenCount;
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
  #expectedCount(seat: number, trait: number): number {
    const { maxHeld, known } = handBelief(this.#belief, seat);
    const unknown = Math.max(0, this.sizeOf(seat) - known.length);
    let count = Math.min(unknown, maxHeld[trait] as number) * this.unseenShare(trait);
    for (const card of known) if (hasTrait(card, trait)) count++;
    return count;
  }

  /** The approximate probability that an opponent has no playable card; negated for a partner. */
  blockProbability(seat: number): number {
    const opposition = this.opposition(seat);
    if (opposition === 0) return 0;
    const byFace = this.face === WILD_TRAIT ? 0 : this.#expectedCount(seat, this.face);
    const playable = this.#expectedCount(seat, this.colour) + byFace + this.#expectedCount(seat, WILD_TRAIT);
    return opposition / (1 + playable * (1 + playable * (0.6 + playable * 0.3)));
  }
}
