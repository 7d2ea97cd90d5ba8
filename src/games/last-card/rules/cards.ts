import { allOf, type List, type Message, msg, type Phrase } from '../../../core/message.ts';
import { normalise } from '../../../core/text.ts';

export const COLOURS = ['red', 'green', 'blue', 'yellow'] as const;
export type Colour = (typeof COLOURS)[number];

const NUMBERS = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9'] as const;
const ACTIONS = ['skip', 'rev', '+2'] as const;
export type Face = (typeof NUMBERS)[number] | (typeof ACTIONS)[number] | 'wild' | '+4';

/** A card in notation: `r7`, `gskip`, `wild`, `+4`. Views and events hold these. */
export type CardCode = string;

/** There is one object for each kind of card, so cards compare with `===`. */
export interface Card {
  /** Null for a Wild and a Draw 4. */
  readonly colour: Colour | null;
  readonly face: Face;
  readonly code: CardCode;
  /** Its index in `KINDS`, and its sort key in a hand. */
  readonly rank: number;
  readonly isNumber: boolean;
  readonly points: number;
  /** One bit for its colour, if it has one, and one for its face, so that matching is one bitwise AND. */
  readonly matchBits: number;
}

const FACE_NAMES: Partial<Record<Face, Message>> = {
  skip: msg('lastCard.face.skip'),
  rev: msg('lastCard.face.reverse'),
  '+2': msg('lastCard.face.drawTwo'),
  wild: msg('lastCard.face.wild'),
  '+4': msg('lastCard.face.drawFour'),
};

const BIT_ORDER = [...COLOURS, ...NUMBERS, ...ACTIONS, 'wild', '+4'];

export function bitOf(name: Colour | Face | null): number {
  return name === null ? 0 : 1 << BIT_ORDER.indexOf(name);
}

function makeCard([colour, face]: readonly [Colour | null, Face], rank: number): Card {
  const isNumber = NUMBERS.some((number) => number === face);
  const actionPoints = colour ? 20 : 50;
  const code = `${colour?.[0] ?? ''}${face}`;
  const points = isNumber ? Number(face) : actionPoints;
  return { colour, face, code, rank, isNumber, points, matchBits: bitOf(colour) | bitOf(face) };
}

export const KINDS: readonly Card[] = [
  ...COLOURS.flatMap((colour) => [...NUMBERS, ...ACTIONS].map((face) => [colour, face] as const)),
  [null, 'wild'] as const,
  [null, '+4'] as const,
].map(makeCard);

const BY_CODE = new Map(KINDS.map((card) => [card.code, card]));

/** The card for a trusted code. Unchecked. */
export function cardOf(code: CardCode): Card {
  return BY_CODE.get(code) as Card;
}

/** The card for a code from user input, if it is valid. */
export function parseCard(text: string): Card | undefined {
  return BY_CODE.get(normalise(text));
}

export function codesOf(cards: readonly Card[]): CardCode[] {
  return cards.map((card) => card.code);
}

export const WILD = cardOf('wild');
export const DRAW_FOUR = cardOf('+4');

function copiesInFullDeck(card: Card): number {
  if (!card.colour) return 4;
  return card.face === '0' ? 1 : 2;
}

const FULL_DECK = KINDS.flatMap((card) => Array.from({ length: copiesInFullDeck(card) }, () => card));

/** The order of these lists is part of the record format: it is what the seed shuffles. */
export const DECKS: Readonly<Record<'simple' | 'full', readonly Card[]>> = {
  simple: FULL_DECK.filter((card) => card.isNumber || card === DRAW_FOUR),
  full: FULL_DECK,
};

export function colourName(colour: Colour): Message {
  return msg('lastCard.colour', { colour });
}

export function faceName(face: Face): Phrase {
  return FACE_NAMES[face] ?? face;
}

/** "red 7", "Draw 4". */
export function cardName({ colour, face }: Card): Phrase {
  return colour ? msg('lastCard.colouredCard', { colour, face: faceName(face) }) : faceName(face);
}

/** "red 7, blue 2 and Wild". */
export function cardNames(codes: readonly CardCode[]): List {
  return allOf(codes.map((code) => cardName(cardOf(code))));
}

/** Insertion sort: for a hand it is several times faster than the built-in sort. */
export function sorted(cards: readonly Card[]): Card[] {
  const list = cards.slice();
  for (let next = 1; next < list.length; next++) {
    const card = list[next] as Card;
    let place = next;
    for (; place > 0 && (list[place - 1] as Card).rank > card.rank; place--) list[place] = list[place - 1] as Card;
    list[place] = card;
  }
  return list;
}

export function pointsOf(cards: readonly Card[]): number {
  let points = 0;
  for (const card of cards) points += card.points;
  return points;
}
