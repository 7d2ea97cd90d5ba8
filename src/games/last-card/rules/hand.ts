import type { Rng } from '../../../core/rng.ts';
import { type Card, type CardBits, COLOURS, type Colour, KINDS, RANKS_PER_WORD } from './cards.ts';

function bitCount(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The card of the `index`-th set bit of a word, from the lowest. */
function cardAt(word: number, firstRank: number, index: number): Card {
  let rest = word;
  for (let skipped = 0; skipped < index; skipped++) rest &= rest - 1;
  return KINDS[firstRank + 31 - Math.clz32(rest & -rest)] as Card;
}

function pointsIn(word: number, firstRank: number): number {
  let points = 0;
  for (let rest = word; rest !== 0; rest &= rest - 1) points += cardAt(rest, firstRank, 0).points;
  return points;
}

/** A set of kinds of card, as a bit mask. A card serves wherever a set of one is wanted. */
export class CardSet implements CardBits {
  low = 0;
  high = 0;
  wild = 0;

  static where(test: (card: Card) => boolean): CardSet {
    const set = new CardSet();
    for (const card of KINDS) if (test(card)) set.add(card);
    return set;
  }

  get isEmpty(): boolean {
    return (this.low | this.high | this.wild) === 0;
  }

  /** Whether it has any of `cards`. */
  has(cards: CardBits): boolean {
    return ((this.low & cards.low) | (this.high & cards.high) | (this.wild & cards.wild)) !== 0;
  }

  add(cards: CardBits): void {
    this.low |= cards.low;
    this.high |= cards.high;
    this.wild |= cards.wild;
  }

  delete(cards: CardBits): void {
    this.low &= ~cards.low;
    this.high &= ~cards.high;
    this.wild &= ~cards.wild;
  }

  /** Becomes the cards that are in both. */
  setToCommon(first: CardBits, second: CardBits): void {
    this.low = first.low & second.low;
    this.high = first.high & second.high;
    this.wild = first.wild & second.wild;
  }

  /** One of its cards, each as likely. It must not be empty. */
  pick(rng: Rng): Card {
    const { low, high, wild } = this;
    const inLow = bitCount(low);
    const coloured = inLow + bitCount(high);
    const index = rng.nextInt(coloured + bitCount(wild));
    if (index >= coloured) return cardAt(wild, 2 * RANKS_PER_WORD, index - coloured);
    return index < inLow ? cardAt(low, 0, index) : cardAt(high, RANKS_PER_WORD, index - inLow);
  }

  /** In order of rank. */
  toArray(): Card[] {
    const cards: Card[] = [];
    for (let rest = this.low; rest !== 0; rest &= rest - 1) cards.push(cardAt(rest, 0, 0));
    for (let rest = this.high; rest !== 0; rest &= rest - 1) cards.push(cardAt(rest, RANKS_PER_WORD, 0));
    for (let rest = this.wild; rest !== 0; rest &= rest - 1) cards.push(cardAt(rest, 2 * RANKS_PER_WORD, 0));
    return cards;
  }
}

const NO_CARDS: CardBits = new CardSet();
export const COLOURED_CARDS: CardBits = CardSet.where((card) => card.colour !== null);

const BY_COLOUR = COLOURS.map((colour) => CardSet.where((card) => card.colour === colour));

export function cardsOfColour(colour: Colour | null): CardBits {
  return colour === null ? NO_CARDS : (BY_COLOUR[COLOURS.indexOf(colour)] as CardSet);
}

/** The cards of one seat, in no order. */
export class Hand {
  /** The kinds of which it has at least one. */
  readonly kinds = new CardSet();
  size = 0;
  /** The second and later copies, as a hand of their own. */
  private extras: Hand | null = null;

  static of(cards: readonly Card[]): Hand {
    const hand = new Hand();
    for (const card of cards) hand.add(card);
    return hand;
  }

  get points(): number {
    const { low, high, wild } = this.kinds;
    const points = pointsIn(low, 0) + pointsIn(high, RANKS_PER_WORD) + pointsIn(wild, 2 * RANKS_PER_WORD);
    return points + (this.extras?.points ?? 0);
  }

  clone(): Hand {
    const copy = new Hand();
    copy.kinds.add(this.kinds);
    copy.size = this.size;
    copy.extras = this.extras?.clone() ?? null;
    return copy;
  }

  /** Whether it holds any of `cards`. */
  has(cards: CardBits): boolean {
    return this.kinds.has(cards);
  }

  /** How many of its cards are among `cards`, every copy counted. */
  count(cards: CardBits): number {
    const { low, high, wild } = this.kinds;
    const kinds = bitCount(low & cards.low) + bitCount(high & cards.high) + bitCount(wild & cards.wild);
    return kinds + (this.extras?.count(cards) ?? 0);
  }

  add(card: Card): void {
    this.size++;
    if (this.kinds.has(card)) {
      this.extras ??= new Hand();
      this.extras.add(card);
    } else {
      this.kinds.add(card);
    }
  }

  /** The card must be in the hand. */
  remove(card: Card): void {
    this.size--;
    if (this.extras?.has(card)) this.extras.remove(card);
    else this.kinds.delete(card);
  }

  /** Every copy, in order of rank. */
  toArray(): Card[] {
    const cards = this.kinds.toArray();
    for (const card of this.extras?.toArray() ?? []) cards.splice(cards.indexOf(card), 0, card);
    return cards;
  }
}
