import type { Sight } from '../../engine/bot.ts';
import { at } from '../../engine/lists.ts';
import { capitalised, counted } from '../../engine/text.ts';
import { type Card, type Colour, cardName, cardOf } from '../cards.ts';
import type { LastCard } from '../game.ts';
import type { Move, Play } from '../moves.ts';
import { movesHands } from '../playable.ts';
import { recall } from './memory.ts';
import { stopsNext } from './prospect.ts';
import { knowsOfBluff } from './skilled.ts';
import { colourTrait } from './traits.ts';

type Seen = Sight<LastCard>;

/** Short enough to leave room for the reason on a line of 78. */
function named({ view }: Seen, move: Play): string {
  const colour = move.colour ? `, naming ${move.colour}` : '';
  const verb = view.turn === move.seat ? 'play' : 'jump in with';
  return `${verb} ${cardName(move.card)}${colour}${move.call ? ', and call' : ''}`;
}

function seatOn({ view, seat }: Seen, places: number): number {
  const { players } = view.options;
  return (seat + players + places * view.direction) % players;
}

function holding(cards: readonly Card[], colour: Colour): string | null {
  const count = cards.filter((card) => card.colour === colour).length;
  return count === 0 ? null : counted(count, `${colour} card`);
}

function seemsToLack(sight: Seen, seat: number, colour: Colour): boolean {
  const { room, known } = at(recall(sight.view, sight.events).hands, seat);
  return at(room, colourTrait(colour)) === 0 && !holding(known, colour);
}

/** The first of the things that are true of a play, the most telling first. */
function reasonToPlay(sight: Seen, { card, colour: called }: Play): string {
  const { options, pending, counts, hand, colour: before } = sight.view;
  const rest = hand.toSpliced(hand.indexOf(card.code), 1).map(cardOf);
  const next = seatOn(sight, card.face === 'rev' ? -1 : 1);
  const colour = card.colour ?? called ?? before;
  if (rest.length === 0) return 'it is your last card';
  if (pending > 0) return 'it passes the penalty on';
  if (movesHands(options, card, hand.length)) {
    return `you get a hand of ${at(counts, seatOn(sight, -1))} for your ${rest.length}`;
  }
  if (stopsNext(options, card)) {
    const isPenalty = card.face === '+2' || card.face === '+4';
    if (isPenalty) return `the next player faces ${card.face === '+2' ? 2 : 4} cards`;
    return options.players === 2 ? 'you move again' : `it skips a player with ${counted(at(counts, next), 'card')}`;
  }
  if (card.face === 'rev') return `the turn goes to a player with ${counted(at(counts, next), 'card')}`;
  if (colour && seemsToLack(sight, next, colour)) return `the next player seems to lack ${colour}`;
  const kept = colour && holding(rest, colour);
  if (kept) return `you still hold ${kept}`;
  if (rest.some((held) => !held.colour)) return `you keep ${card.colour ? 'a' : 'another'} wild card for later`;
  const isAlone = sight.legal.every((move) => move.kind !== 'play' || move.card === card);
  return isAlone && sight.view.phase === 'playing' && sight.onTurn
    ? 'no other card fits'
    : `it leaves you ${counted(rest.length, 'card')}`;
}

function advice(sight: Seen, move: Move, names: readonly string[]): [what: string, why: string] {
  const { pending, options, counts, challengeable, hand, drawn } = sight.view;
  const canPlay = sight.legal.some((one) => one.kind === 'play');
  switch (move.kind) {
    case 'play':
      if (move.swap === null) return [named(sight, move), reasonToPlay(sight, move)];
      return [
        `${named(sight, move)}, swapping with ${names[move.swap]}`,
        `${hand.length - 1} for ${counted(at(counts, move.swap), 'card')}`,
      ];
    case 'draw':
      if (pending > 0) return [`draw ${pending}`, canPlay ? 'it keeps your answer for later' : 'no card answers it'];
      return ['draw', canPlay ? 'it keeps what you could play for a better moment' : 'no card in your hand fits'];
    case 'pass':
      return ['pass', canPlay ? `it keeps the ${cardName(cardOf(`${drawn}`))} for later` : 'that card does not fit'];
    case 'colour': {
      const held = holding(hand.map(cardOf), move.colour);
      return [`name ${move.colour}`, held ? `you hold ${held}` : 'you then take your turn on it'];
    }
    case 'challenge': {
      const { seat = 0, colourBefore = null } = challengeable ?? {};
      const isSure = knowsOfBluff(sight, recall(sight.view, sight.events));
      const doubt = `a hand of ${at(counts, seat)} may well hold ${colourBefore}`;
      return ['challenge the Draw 4', isSure ? `you have seen ${colourBefore} in that hand` : doubt];
    }
    case 'call':
      return ['call "last card"', `being caught would cost you ${counted(options.callPenalty, 'card')}`];
    case 'catch':
      return ['catch the missed call', `it costs that player ${counted(options.callPenalty, 'card')}`];
    case 'deal':
      return ['deal', 'the round is over'];
  }
}

export function explain(sight: Seen, move: Move, names: readonly string[]): string {
  return `${capitalised(advice(sight, move, names).join(': '))}.`;
}
