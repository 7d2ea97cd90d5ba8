import { range } from '../../../core/arrays.ts';
import { HueboxError } from '../../../core/errors.ts';
import { msg } from '../../../core/message.ts';
import { normalise, quote } from '../../../core/text.ts';
import { type Card, COLOURS, type Colour, parseCard } from './cards.ts';
import { MAX_PLAYERS } from './options.ts';

export interface Play {
  readonly kind: 'play';
  readonly seat: number;
  readonly card: Card;
  readonly colour: Colour | null;
  readonly swap: number | null;
  readonly call: boolean;
  /** Whether another card of its number follows. */
  readonly more: boolean;
}

const SIMPLE_KINDS = ['draw', 'pass', 'challenge', 'call', 'catch', 'deal', 'end'] as const;
export type SimpleMoveKind = (typeof SIMPLE_KINDS)[number];

export type Move =
  | Play
  | { readonly kind: 'colour'; readonly seat: number; readonly colour: Colour }
  | { readonly kind: SimpleMoveKind; readonly seat: number };

type SeatMoves = Readonly<Record<SimpleMoveKind, Move>> & { readonly colours: readonly Move[] };

const SEAT_MOVES = range(MAX_PLAYERS).map(
  (seat): SeatMoves => ({
    draw: { kind: 'draw', seat },
    pass: { kind: 'pass', seat },
    challenge: { kind: 'challenge', seat },
    call: { kind: 'call', seat },
    catch: { kind: 'catch', seat },
    deal: { kind: 'deal', seat },
    end: { kind: 'end', seat },
    colours: COLOURS.map((colour) => ({ kind: 'colour', seat, colour })),
  }),
);

/** A seat's moves other than plays. They are shared, so that listing them allocates nothing. */
export function movesOfSeat(seat: number): SeatMoves {
  return SEAT_MOVES[seat] as SeatMoves;
}

export function parseMove(text: string): Move {
  const [, seatText, kind, rest = ''] = /^(\d{1,3}) (\S+)(?: (.+))?$/.exec(normalise(text)) ?? [];
  const seat = Number(seatText);
  if (kind === 'play') return parsePlay(seat, rest);
  if (kind === 'colour') return { kind, seat, colour: parseColour(rest) };
  const simpleKind = SIMPLE_KINDS.find((simple) => simple === kind);
  if (simpleKind && rest === '') return { kind: simpleKind, seat };
  throw new HueboxError(msg('lastCard.refusal.notAMove'));
}

function parsePlay(seat: number, text: string): Play {
  const [, code, colour, swap, last] =
    /^(\S+)(?: (?!swap|call|more)(\S+))?(?: swap (\d{1,3}))?(?: (call|more))?$/.exec(text) ?? [];
  if (code === undefined) {
    throw new HueboxError(msg('lastCard.refusal.notAPlay'));
  }
  const card = parseCard(code);
  if (!card) throw new HueboxError(msg('lastCard.refusal.notACard', { text: quote(code) }));
  return {
    kind: 'play',
    seat,
    card,
    colour: colour === undefined ? null : parseColour(colour),
    swap: swap === undefined ? null : Number(swap),
    call: last === 'call',
    more: last === 'more',
  };
}

function parseColour(text: string): Colour {
  const colour = COLOURS.find((name) => name === text);
  if (!colour) throw new HueboxError(msg('lastCard.refusal.notAColour', { text: quote(text) }));
  return colour;
}

export function formatMove(move: Move): string {
  if (move.kind === 'colour') return `${move.seat} colour ${move.colour}`;
  if (move.kind !== 'play') return `${move.seat} ${move.kind}`;
  const colour = move.colour ? ` ${move.colour}` : '';
  const swap = move.swap === null ? '' : ` swap ${move.swap}`;
  return `${move.seat} play ${move.card.code}${colour}${swap}${move.call ? ' call' : ''}${move.more ? ' more' : ''}`;
}

/** A card of a run that is not its last. */
export function playWithMore(seat: number, card: Card): Play {
  return { kind: 'play', seat, card, colour: null, swap: null, call: false, more: true };
}
