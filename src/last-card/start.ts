import { HueboxError } from '../engine/errors.ts';
import { mismatch, readInteger, readList, readOnlyFields } from '../engine/fields.ts';
import type { Options } from '../engine/options.ts';
import { counted } from '../engine/text.ts';
import { type CardCode, cardOf, DECKS, parseCard } from './cards.ts';
import { canOpen } from './deal.ts';
import type { LastCardOptions } from './options.ts';

/** A position to begin from, in place of a deal. */
export interface Start {
  readonly hands: readonly (readonly CardCode[])[];
  /** Top first. */
  readonly draw: readonly CardCode[];
  /** Top last. */
  readonly discard?: readonly CardCode[];
  readonly turn?: number;
  readonly direction?: 1 | -1;
}

const MOST_CARDS = DECKS.full.length;

export function readStart(
  input: unknown,
  resolve: (implied: Options) => LastCardOptions,
): { options: LastCardOptions; start: Start } {
  const fields = readOnlyFields('"start"', input, ['hands', 'draw', 'discard', 'turn', 'direction']);
  const hands = readList('"start.hands"', fields.hands, MOST_CARDS).map((hand, seat) =>
    readCards(`hands[${seat}]`, hand),
  );
  const options = resolve({ players: hands.length });
  const start: Start = {
    hands,
    draw: readCards('draw', fields.draw),
    ...(fields.discard == null ? {} : { discard: readCards('discard', fields.discard) }),
    ...(fields.turn == null ? {} : { turn: readInteger('"start.turn"', fields.turn, 0, options.players - 1) }),
    ...(fields.direction == null ? {} : { direction: readDirection(fields.direction) }),
  };
  const fault = faultInHands(start, options) ?? faultInCopies(start, options) ?? faultInPiles(start, options);
  if (fault) throw new HueboxError(fault);
  return { options, start };
}

function readCards(name: string, input: unknown): CardCode[] {
  return readList(`"start.${name}"`, input, MOST_CARDS).map((code, index) => {
    const card = typeof code === 'string' ? parseCard(code) : undefined;
    if (!card) throw mismatch(`"start.${name}[${index}]"`, 'a card such as r7, gskip, brev, y+2, wild or +4', code);
    return card.code;
  });
}

function readDirection(input: unknown): 1 | -1 {
  const direction = typeof input === 'string' ? Number(input) : input;
  if (direction === 1 || direction === -1) return direction;
  throw mismatch('"start.direction"', '1 or -1', input);
}

function faultInHands({ hands }: Start, { players }: LastCardOptions): string | null {
  if (hands.length !== players) return `"start" has ${counted(hands.length, 'hand')} for ${players} players.`;
  const empty = hands.findIndex((hand) => hand.length === 0);
  return empty < 0 ? null : `"start.hands[${empty}]" is empty; every seat needs a card.`;
}

function faultInCopies({ hands, draw, discard = [] }: Start, { deck }: LastCardOptions): string | null {
  const listed = [...hands.flat(), ...draw, ...discard];
  for (const code of new Set(listed)) {
    const copies = listed.filter((other) => other === code).length;
    const inDeck = DECKS[deck].filter((card) => card.code === code).length;
    if (copies > inDeck) return `"start" lists ${code} ${counted(copies, 'time')}, but the ${deck} deck has ${inDeck}.`;
  }
  return null;
}

function faultInPiles({ draw, discard }: Start, options: LastCardOptions): string | null {
  const top = discard?.at(-1);
  if (discard && !(top && cardOf(top).colour)) return '"start.discard" must end with a coloured card.';
  if (!discard && !draw.some((code) => canOpen(options, cardOf(code)))) {
    return '"start.draw" has no card that can open the round. Add one, or give "start.discard".';
  }
  if (options.emptyPile === 'end' && draw.length < (discard ? 1 : 2)) {
    return 'With emptyPile "end", "start.draw" must still hold a card when play begins.';
  }
  return null;
}
