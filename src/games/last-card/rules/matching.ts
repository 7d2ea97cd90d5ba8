// Which cards fit the discard pile, as the rule sheet says it. `rule-tables.ts` compiles these predicates into sets.

import { type Card, COLOURS, type Colour, type Face, KINDS } from './cards.ts';
import { CardSet } from './hand.ts';
import type { LastCardOptions } from './options.ts';

/** What must be matched, with the cards that do. There is one object for each pair of colour and face. */
export interface Match {
  readonly colour: Colour | null;
  readonly face: Face | null;
  readonly cards: CardSet;
}

function matches(card: Card, colour: Colour | null, face: Face | null): boolean {
  return card.colour === null || colour === null || card.colour === colour || card.face === face;
}

function createMatch(colour: Colour | null, face: Face | null): Match {
  return { colour, face, cards: CardSet.where((card) => matches(card, colour, face)) };
}

export const ANY_CARD = createMatch(null, null);
const BY_COLOUR = COLOURS.map((colour) => createMatch(colour, null));
const byRank: (Match | undefined)[] = Array.from(KINDS, () => undefined);

export function matchOfColour(colour: Colour): Match {
  return BY_COLOUR[COLOURS.indexOf(colour)] as Match;
}

/** For a coloured card. */
export function matchOfCard(card: Card): Match {
  return byRank[card.rank] ?? rememberMatch(card);
}

/** Matches are made on first use, to keep them off the time to the first frame. */
function rememberMatch(card: Card): Match {
  const match = createMatch(card.colour, card.face);
  byRank[card.rank] = match;
  return match;
}

/** Under a penalty, colour and face no longer decide what may be played. `last` is the last penalty card. */
export function answersPenalty(options: LastCardOptions, card: Card, last: Card, colour: Colour | null): boolean {
  return stacksOn(options, card, last, colour) || (options.deflect && card.deflects && fitsColour(card, colour));
}

function stacksOn({ stacking }: LastCardOptions, card: Card, last: Card, colour: Colour | null): boolean {
  if (card.penalty === 0 || stacking === 'off') return false;
  if (stacking === 'same') return card.face === last.face;
  return card.penalty >= last.penalty || (stacking === 'any' && fitsColour(card, colour));
}

/** A wild card fits any colour, and where none is in force any card does. */
function fitsColour(card: Card, colour: Colour | null): boolean {
  return card.colour === null || colour === null || card.colour === colour;
}
