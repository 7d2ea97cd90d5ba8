import { type Card, COLOURS, type Colour, type Face, KINDS } from '../rules/cards.ts';

export const FACES = [...new Set(KINDS.filter((card) => card.colour).map((card) => card.face))];

/** A trait is an index for a property that can make a card playable: a colour, a face, or being wild. */
export const WILD_TRAIT = COLOURS.length + FACES.length;
export const TRAIT_COUNT = WILD_TRAIT + 1;

export function colourTrait(colour: Colour | null): number {
  return colour === null ? WILD_TRAIT : COLOURS.indexOf(colour);
}

const TRAIT_BY_FACE = new Map(FACES.map((face, index) => [face, COLOURS.length + index]));

export function faceTrait(face: Face | null): number {
  return face === null ? WILD_TRAIT : (TRAIT_BY_FACE.get(face) ?? WILD_TRAIT);
}

const COLOUR_TRAITS = KINDS.map((card) => colourTrait(card.colour));
const FACE_TRAITS = KINDS.map((card) => faceTrait(card.colour && card.face));

export function colourOf(card: Card): number {
  return COLOUR_TRAITS[card.rank] as number;
}

export function faceOf(card: Card): number {
  return FACE_TRAITS[card.rank] as number;
}

export function hasTrait(card: Card, trait: number): boolean {
  return colourOf(card) === trait || faceOf(card) === trait;
}

/** Adds a card to per-trait counts. A `by` of -1 removes it. */
export function addTraits(counts: number[], card: Card, by = 1): void {
  (counts[colourOf(card)] as number) += by;
  if (card.colour) (counts[faceOf(card)] as number) += by;
}

const NONE: readonly number[] = Array.from({ length: TRAIT_COUNT }, () => 0);

export function traitCounts(cards: readonly Card[]): number[] {
  const counts = NONE.slice();
  for (const card of cards) addTraits(counts, card);
  return counts;
}
