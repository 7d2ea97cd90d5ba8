import * as v from 'valibot';
import { HueboxError } from '../../../core/errors.ts';
import { type Message, msg, oneOf } from '../../../core/message.ts';
import type { Options } from '../../../core/options.ts';
import { integer, jsonPath, list, object, optional, parse, parsedBy, type Schema } from '../../../core/schema.ts';
import { type CardCode, cardOf, copiesIn, DECKS, parseCard } from './cards.ts';
import type { LastCardOptions } from './options.ts';
import { behaviourOf } from './rule-tables.ts';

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

const MAX_CARDS = Math.max(...Object.values(DECKS).map(({ length }) => length));

const cardList = (): Schema<CardCode[]> =>
  list(
    parsedBy(msg('lastCard.start.card'), (code) => (typeof code === 'string' ? parseCard(code)?.code : undefined)),
    MAX_CARDS,
  );

const direction = (): Schema<1 | -1> =>
  parsedBy(oneOf(['1', '-1']), (input) => {
    const number = typeof input === 'string' ? Number(input) : input;
    return number === 1 || number === -1 ? number : undefined;
  });

export function readStart(
  input: unknown,
  resolve: (implied: Options) => LastCardOptions,
): { options: LastCardOptions; start: Start } {
  const schema = object({
    hands: list(cardList(), MAX_CARDS),
    draw: cardList(),
    discard: optional(cardList()),
    turn: v.unknown(),
    direction: optional(direction()),
  });
  const given = parse(schema, input, jsonPath('start'));
  const options = resolve({ players: given.hands.length });
  const turn = parse(optional(integer(0, options.players - 1)), given.turn, '"start.turn"');
  const start = { ...given, turn };
  const error = handsError(start, options) ?? copiesError(start, options) ?? pilesError(start, options);
  if (error) throw new HueboxError(error);
  return { options, start };
}

function handsError({ hands }: Start, { players, handLimit }: LastCardOptions): Message | null {
  if (hands.length !== players) return msg('lastCard.start.wrongHandCount', { hands: hands.length, players });
  const full = hands.findIndex((hand) => handLimit > 0 && hand.length >= handLimit);
  if (full >= 0) return msg('lastCard.start.overLimit', { seat: full, handLimit });
  const seat = hands.findIndex((hand) => hand.length === 0);
  return seat < 0 ? null : msg('lastCard.start.emptyHand', { seat });
}

function copiesError({ hands, draw, discard = [] }: Start, { deck }: LastCardOptions): Message | null {
  const listed = [...hands.flat(), ...draw, ...discard];
  for (const code of new Set(listed)) {
    const copies = listed.filter((other) => other === code).length;
    const inDeck = copiesIn(deck, cardOf(code));
    if (copies > inDeck) return msg('lastCard.start.tooManyCopies', { code, copies, deck, inDeck });
  }
  return null;
}

function pilesError({ draw, discard }: Start, options: LastCardOptions): Message | null {
  const top = discard?.at(-1);
  if (discard && !(top && cardOf(top).colour)) return msg('lastCard.start.wildOnTop');
  if (!discard && !draw.some((code) => behaviourOf(options, cardOf(code)).canOpen))
    return msg('lastCard.start.noOpeningCard');
  if (options.emptyPile === 'end' && draw.length < (discard ? 1 : 2)) return msg('lastCard.start.emptyPile');
  return null;
}
