import type { Card } from '../../../games/last-card/rules/cards.ts';

/** The cards that a player picks to play together, as indexes into their hand. */
export class Picking {
  /** In the order of picking. */
  readonly picked: number[] = [];
  readonly #hand: readonly Card[];
  readonly #leads: readonly Card[];

  /** `leads` are the cards that may be played with `more`. */
  constructor(hand: readonly Card[], leads: readonly Card[]) {
    this.#hand = hand;
    this.#leads = leads;
  }

  allows(index: number): boolean {
    const face = this.#hand[index]?.face;
    const [first] = this.picked;
    return first === undefined ? this.#leads.some((lead) => lead.face === face) : this.#hand[first]?.face === face;
  }

  /** A card's place among the picked, from 1. */
  placeOf(index: number): number | null {
    return this.picked.includes(index) ? this.picked.indexOf(index) + 1 : null;
  }

  toggle(index: number): void {
    if (this.picked.includes(index)) this.picked.splice(this.picked.indexOf(index), 1);
    else this.picked.push(index);
  }

  /** The picked cards in an order that can be played, as near to that of picking as may be. Null if none of them fits. */
  get run(): Card[] | null {
    const cards = this.picked.map((index) => this.#hand[index] as Card);
    const lead = cards.findIndex((card) => this.#leads.includes(card));
    return lead < 0 ? null : [...cards.splice(lead, 1), ...cards];
  }
}
