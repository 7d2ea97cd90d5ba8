import { HueboxError } from '../engine/errors.ts';
import { keyword, quote } from '../engine/text.ts';
import { type Card, COLOURS, type Colour, cardName, parseCard } from './cards.ts';

export interface Play {
  readonly kind: 'play';
  readonly seat: number;
  readonly card: Card;
  readonly colour: Colour | null;
  readonly swap: number | null;
  readonly call: boolean;
}

const BARE_KINDS = ['draw', 'pass', 'challenge', 'call', 'catch', 'deal'] as const;
export type BareKind = (typeof BARE_KINDS)[number];

export type Move =
  | Play
  | { readonly kind: 'colour'; readonly seat: number; readonly colour: Colour }
  | { readonly kind: BareKind; readonly seat: number };

const BARE_DESCRIPTIONS: Readonly<Record<BareKind, string>> = {
  draw: 'draw',
  pass: 'pass',
  challenge: 'challenge the Draw 4',
  call: 'call "last card"',
  catch: 'catch the missed call',
  deal: 'deal the next round',
};

export function parseMove(text: string): Move {
  const [, seatText, kind, rest = ''] = /^(\d{1,3}) (\S+)(?: (.+))?$/.exec(keyword(text)) ?? [];
  const seat = Number(seatText);
  if (kind === 'play') return parsePlay(seat, rest);
  if (kind === 'colour') return { kind, seat, colour: parseColour(rest) };
  const bareKind = BARE_KINDS.find((bare) => bare === kind);
  if (bareKind && rest === '') return { kind: bareKind, seat };
  throw new HueboxError('That is not a move. Write a seat and what it does, such as "0 play r7" or "0 draw".');
}

function parsePlay(seat: number, text: string): Play {
  const [, code, colour, swap, call] = /^(\S+)(?: (?!swap|call)(\S+))?(?: swap (\d{1,3}))?( call)?$/.exec(text) ?? [];
  if (code === undefined) {
    throw new HueboxError(
      'A play is a card, then any colour, swap and call: "0 play wild blue call", "0 play r7 swap 2".',
    );
  }
  const card = parseCard(code);
  if (!card)
    throw new HueboxError(`${quote(code)} is not a card. Cards are written like r7, gskip, brev, y+2, wild and +4.`);
  return {
    kind: 'play',
    seat,
    card,
    colour: colour === undefined ? null : parseColour(colour),
    swap: swap === undefined ? null : Number(swap),
    call: call !== undefined,
  };
}

function parseColour(text: string): Colour {
  const colour = COLOURS.find((name) => name === text);
  if (!colour) throw new HueboxError(`The colour must be red, green, blue or yellow, not ${quote(text)}.`);
  return colour;
}

export function formatMove(move: Move): string {
  if (move.kind === 'colour') return `${move.seat} colour ${move.colour}`;
  if (move.kind !== 'play') return `${move.seat} ${move.kind}`;
  const colour = move.colour ? ` ${move.colour}` : '';
  const swap = move.swap === null ? '' : ` swap ${move.swap}`;
  return `${move.seat} play ${move.card.code}${colour}${swap}${move.call ? ' call' : ''}`;
}

export function describeMove(move: Move, names: readonly string[], verb = 'play'): string {
  if (move.kind === 'colour') return `name ${move.colour}`;
  if (move.kind !== 'play') return BARE_DESCRIPTIONS[move.kind];
  const colour = move.colour ? `, naming ${move.colour}` : '';
  const swap = move.swap === null ? '' : `, swapping with ${names[move.swap]}`;
  return `${verb} ${cardName(move.card)}${colour}${swap}${move.call ? ', and call' : ''}`;
}
