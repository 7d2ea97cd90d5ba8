// What each card does under one set of options. It is worked out once, on first use, and shared by all games.

import { range } from '../../../core/arrays.ts';
import { type Card, COLOURS, type Colour, type EffectName, KINDS } from './cards.ts';
import { CardSet } from './hand.ts';
import { answersPenalty } from './matching.ts';
import type { Play } from './moves.ts';
import type { LastCardOptions } from './options.ts';

/** A card's row, with the options applied. */
export interface Behaviour {
  readonly effect: EffectName | null;
  /** Whether it does nothing but set what must be matched. */
  readonly isPlain: boolean;
  readonly namesColour: boolean;
  /** Both are false of a last card, whatever these say. */
  readonly movesHands: boolean;
  readonly namesSeat: boolean;
  /** Whether its victim may challenge it, unless it answered a penalty. */
  readonly isChallengeable: boolean;
  /** Whether it needs a hand with no card of the colour in force, unless it answers a penalty. */
  readonly isStrict: boolean;
  readonly canOpen: boolean;
}

export function behaviourOf(options: LastCardOptions, card: Card): Behaviour {
  const effect = (options.sevenZero && card.sevenZero) || card.effect;
  const drawFour = card.colourRule === 'drawFour' ? options.drawFour : null;
  return {
    effect,
    isPlain: effect === null && card.penalty === 0 && !card.reverses,
    namesColour: card.colourRule === 'named' || (drawFour !== null && drawFour !== 'plain'),
    movesHands: effect === 'swap' || effect === 'rotate' || effect === 'shuffle',
    namesSeat: effect === 'swap',
    isChallengeable: drawFour === 'challenge',
    isStrict: drawFour === 'strict',
    canOpen: onlyNumbersOpen(options) ? card.isNumber : drawFour === null || drawFour === 'plain',
  };
}

export function onlyNumbersOpen({ deck }: LastCardOptions): boolean {
  return deck === 'ruthless';
}

/** Whether a play that leaves `cardsLeft` in hand needs the call. */
export function needsCall(options: LastCardOptions, behaviour: Behaviour, cardsLeft: number): boolean {
  return cardsLeft === 1 && options.callPenalty > 0 && !behaviour.movesHands;
}

/** Plays are the same for any number of cards left from this one up. */
const MANY_CARDS = 2;

export class RuleTables {
  readonly options: LastCardOptions;
  readonly strictCards: CardSet;
  /** Whether anything but the match and a penalty decides what may be played. */
  readonly restrictsPlay: boolean;
  readonly noScores: readonly number[];
  readonly #behaviours: readonly Behaviour[];
  readonly #answers: (CardSet | null)[] = new Array(KINDS.length * (COLOURS.length + 1)).fill(null);
  readonly #plays: (readonly Play[] | null)[];

  constructor(options: LastCardOptions) {
    this.options = options;
    this.#behaviours = KINDS.map((card) => behaviourOf(options, card));
    this.strictCards = CardSet.where((card) => this.behaviour(card).isStrict);
    this.restrictsPlay = options.multiPlay || options.finish === 'number' || !this.strictCards.isEmpty;
    this.noScores = range(options.players).map(() => 0);
    this.#plays = Array.from({ length: options.players * KINDS.length * (MANY_CARDS + 1) }, () => null);
  }

  behaviour(card: Card): Behaviour {
    return this.#behaviours[card.rank] as Behaviour;
  }

  /** The cards that answer a penalty whose last card is `last`. */
  answers(last: Card, colour: Colour | null): CardSet {
    const index = last.rank * (COLOURS.length + 1) + (colour === null ? COLOURS.length : COLOURS.indexOf(colour));
    this.#answers[index] ??= CardSet.where((card) => answersPenalty(this.options, card, last, colour));
    return this.#answers[index];
  }

  /** Every colour and seat that a play of the card can name, each without the call and then with it. */
  plays(seat: number, card: Card, cardsLeft: number): readonly Play[] {
    const index = (seat * KINDS.length + card.rank) * (MANY_CARDS + 1) + Math.min(cardsLeft, MANY_CARDS);
    this.#plays[index] ??= this.#listPlays(seat, card, cardsLeft);
    return this.#plays[index];
  }

  #listPlays(seat: number, card: Card, cardsLeft: number): Play[] {
    const behaviour = this.behaviour(card);
    const others = range(this.options.players).filter((other) => other !== seat);
    const calls = needsCall(this.options, behaviour, cardsLeft) ? [false, true] : [false];
    const plays: Play[] = [];
    for (const colour of behaviour.namesColour ? COLOURS : [null]) {
      for (const swap of behaviour.namesSeat && cardsLeft > 0 ? others : [null]) {
        for (const call of calls) plays.push({ kind: 'play', seat, card, colour, swap, call, more: false });
      }
    }
    // A copy has no spare capacity, which keeps the table small enough for the processor's cache.
    return plays.slice();
  }
}

/** A server's players choose the options, so the cache needs a bound. */
const MAX_CACHED = 200;
const byValue = new Map<string, RuleTables>();
const byIdentity = new WeakMap<LastCardOptions, RuleTables>();

export function tablesFor(options: LastCardOptions): RuleTables {
  const known = byIdentity.get(options);
  if (known) return known;
  const key = JSON.stringify(options);
  // A parsed copy has a stable hidden class and interned strings, which merged options or a thread's copy may lack.
  const tables = byValue.get(key) ?? new RuleTables(JSON.parse(key));
  if (byValue.size >= MAX_CACHED) byValue.clear();
  byValue.set(key, tables);
  byIdentity.set(options, tables);
  return tables;
}
