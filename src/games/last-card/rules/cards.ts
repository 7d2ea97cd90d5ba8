// The table of cards. Rules, bots, hints and both front ends read a card's row, and none asks for a card by name.

import { allOf, type List, type Message, msg, type Phrase } from '../../../core/message.ts';
import { normalise } from '../../../core/text.ts';

export const COLOURS = ['red', 'green', 'blue', 'yellow'] as const;
export type Colour = (typeof COLOURS)[number];

const DECK_NAMES = ['simple', 'full', 'modern', 'ruthless'] as const;
export type DeckName = (typeof DECK_NAMES)[number];

/** `effects.ts` has what each one does. */
export type EffectName = 'skip' | 'again' | 'discardColour' | 'swap' | 'rotate' | 'shuffle' | 'roulette';

/** What a card does besides matching. */
interface Traits {
  /** What it adds to the pending penalty. */
  readonly penalty: number;
  readonly reverses: boolean;
  /** Whether it hands a penalty on under the option `deflect`. */
  readonly deflects: boolean;
  readonly effect: EffectName | null;
  /** Its effect under the option `sevenZero`. */
  readonly sevenZero: EffectName | null;
  /** A wild card's player names a colour, or it leaves none in force, or the option `drawFour` decides. */
  readonly colourRule: 'own' | 'named' | 'cleared' | 'drawFour';
  /** Null for a number. */
  readonly name: Message | null;
  /** What it does, as a sentence. */
  readonly help: Message | null;
}

interface Row extends Partial<Traits> {
  readonly face: string;
  /** In each deck, in the order of `DECK_NAMES`. For a coloured card, of each colour. */
  readonly copies: readonly [number, number, number, number];
  readonly points: number;
}

// The order of the rows is part of the record format: it is the order of a deck before the seed shuffles it.
// A `CardSet` has room for 16 coloured rows and 31 wild ones.

// biome-ignore format: a table
const COLOURED_ROWS = [
  { face: '0', copies: [1, 1, 1, 2], points: 0, sevenZero: 'rotate', help: msg('lastCard.help.rotate') },
  { face: '1', copies: [2, 2, 2, 2], points: 1 },
  { face: '2', copies: [2, 2, 2, 2], points: 2 },
  { face: '3', copies: [2, 2, 2, 2], points: 3 },
  { face: '4', copies: [2, 2, 2, 2], points: 4 },
  { face: '5', copies: [2, 2, 2, 2], points: 5 },
  { face: '6', copies: [2, 2, 2, 2], points: 6 },
  { face: '7', copies: [2, 2, 2, 2], points: 7, sevenZero: 'swap', help: msg('lastCard.help.swap') },
  { face: '8', copies: [2, 2, 2, 2], points: 8 },
  { face: '9', copies: [2, 2, 2, 2], points: 9 },
  { face: 'skip', copies: [0, 2, 2, 3], points: 20, effect: 'skip', deflects: true,
    name: msg('lastCard.face.skip'), help: msg('lastCard.help.skip') },
  { face: 'rev', copies: [0, 2, 2, 3], points: 20, reverses: true, deflects: true,
    name: msg('lastCard.face.reverse'), help: msg('lastCard.help.reverse') },
  { face: '+2', copies: [0, 2, 2, 3], points: 20, penalty: 2,
    name: msg('lastCard.face.drawTwo') },
  { face: '+4', copies: [0, 0, 0, 2], points: 20, penalty: 4,
    name: msg('lastCard.face.drawFour') },
  { face: 'all', copies: [0, 0, 0, 3], points: 20, effect: 'discardColour',
    name: msg('lastCard.face.discardAll'), help: msg('lastCard.help.discardAll') },
  { face: 'again', copies: [0, 0, 0, 2], points: 20, effect: 'again',
    name: msg('lastCard.face.skipEveryone'), help: msg('lastCard.help.skipEveryone') },
] as const satisfies readonly Row[];

// biome-ignore format: a table
const WILD_ROWS = [
  { face: 'wild', copies: [0, 4, 4, 0], points: 50, colourRule: 'named',
    name: msg('lastCard.face.wild'), help: msg('lastCard.help.wild') },
  { face: '+4', copies: [4, 4, 4, 0], points: 50, colourRule: 'drawFour', penalty: 4,
    name: msg('lastCard.face.drawFour') },
  { face: 'trade', copies: [0, 0, 2, 0], points: 40, colourRule: 'named', effect: 'swap',
    name: msg('lastCard.face.trade'), help: msg('lastCard.help.trade') },
  { face: 'shuffle', copies: [0, 0, 2, 0], points: 40, colourRule: 'named', effect: 'shuffle',
    name: msg('lastCard.face.shuffle'), help: msg('lastCard.help.shuffle') },
  { face: 'rev+4', copies: [0, 0, 0, 8], points: 50, colourRule: 'named', penalty: 4, reverses: true,
    name: msg('lastCard.face.reverseDrawFour'), help: msg('lastCard.help.reverseDrawFour') },
  { face: '+6', copies: [0, 0, 0, 4], points: 50, colourRule: 'named', penalty: 6,
    name: msg('lastCard.face.drawSix') },
  { face: '+10', copies: [0, 0, 0, 4], points: 50, colourRule: 'named', penalty: 10,
    name: msg('lastCard.face.drawTen') },
  { face: 'roulette', copies: [0, 0, 0, 8], points: 50, colourRule: 'cleared', effect: 'roulette',
    name: msg('lastCard.face.roulette'), help: msg('lastCard.help.roulette') },
] as const satisfies readonly Row[];

export type Face = (typeof COLOURED_ROWS | typeof WILD_ROWS)[number]['face'];

/** A card in notation: `r7`, `gskip`, `wild`, `+4`. Views and events hold these. */
export type CardCode = string;

/** Kinds of card as bits: those of the first two colours, of the other two, and the wild ones. */
export interface CardBits {
  readonly low: number;
  readonly high: number;
  readonly wild: number;
}

/** There is one object for each kind of card, so cards compare with `===`. */
export interface Card extends Traits, CardBits {
  /** Null for a wild card. */
  readonly colour: Colour | null;
  readonly face: Face;
  readonly code: CardCode;
  /** Its index in `KINDS`, and so its place in a sorted hand. */
  readonly rank: number;
  readonly isNumber: boolean;
  readonly points: number;
  readonly copies: Row['copies'];
}

export const RANKS_PER_WORD = 32;

function makeCard([colour, row]: readonly [Colour | null, Row], rank: number): Card {
  const bitIn = (word: number): number => (Math.floor(rank / RANKS_PER_WORD) === word ? 1 << rank : 0);
  // Every field is written out, so that all cards have one hidden class.
  return {
    low: bitIn(0),
    high: bitIn(1),
    wild: bitIn(2),
    rank,
    colour,
    face: row.face as Face,
    code: `${colour?.[0] ?? ''}${row.face}`,
    isNumber: row.name === undefined,
    points: row.points,
    copies: row.copies,
    penalty: row.penalty ?? 0,
    reverses: row.reverses ?? false,
    deflects: row.deflects ?? false,
    effect: row.effect ?? null,
    sevenZero: row.sevenZero ?? null,
    colourRule: row.colourRule ?? 'own',
    name: row.name ?? null,
    help: row.help ?? null,
  };
}

export const KINDS: readonly Card[] = [
  ...COLOURS.flatMap((colour) => COLOURED_ROWS.map((row) => [colour, row] as const)),
  ...WILD_ROWS.map((row) => [null, row] as const),
].map(makeCard);

/** What a challenger who is wrong draws on top of the penalty. */
const FAILED_CHALLENGE_EXTRA = 2;

/** What a challenge costs the player of a bluff, and a challenger who is wrong. */
export function challengeCost(isBluff: boolean): number {
  const { penalty } = KINDS.find(({ colourRule }) => colourRule === 'drawFour') as Card;
  return isBluff ? penalty : penalty + FAILED_CHALLENGE_EXTRA;
}

export function copiesIn(deck: DeckName, card: Card): number {
  return card.copies[DECK_NAMES.indexOf(deck)] as number;
}

export const DECKS = Object.fromEntries(
  DECK_NAMES.map((deck) => [
    deck,
    [...KINDS.flatMap((card) => Array.from({ length: copiesIn(deck, card) }, () => card))],
  ]),
) as unknown as Readonly<Record<DeckName, readonly Card[]>>;

const BY_CODE = new Map(KINDS.map((card) => [card.code, card]));

/** The card for a code that the program wrote. */
export function cardOf(code: CardCode): Card {
  return BY_CODE.get(code) as Card;
}

/** The card for a code that a person wrote, if there is one. */
export function parseCard(text: string): Card | undefined {
  return BY_CODE.get(normalise(text));
}

export function codesOf(cards: readonly Card[]): CardCode[] {
  return cards.map((card) => card.code);
}

export function sorted(cards: readonly Card[]): Card[] {
  return cards.toSorted((first, second) => first.rank - second.rank);
}

export function colourName(colour: Colour): Message {
  return msg('lastCard.colour', { colour });
}

export function faceName(face: Face): Phrase {
  return KINDS.find((card) => card.face === face)?.name ?? face;
}

/** "red 7", "Draw 4". */
export function cardName({ colour, face, name }: Card): Phrase {
  return colour ? msg('lastCard.colouredCard', { colour, face: name ?? face }) : (name ?? face);
}

/** "red 7, blue 2 and Wild". */
export function cardNames(codes: readonly CardCode[]): List {
  return allOf(codes.map((code) => cardName(cardOf(code))));
}
