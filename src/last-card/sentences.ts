import type { Voice } from '../engine/game.ts';
import { counted, listed } from '../engine/text.ts';
import { who, whom } from '../engine/voice.ts';
import { type CardCode, cardName, cardOf } from './cards.ts';
import type { LastCardEvent } from './events.ts';
import type { LastCardOptions } from './options.ts';
import type { Ending } from './state.ts';

const MOST_CARDS_NAMED = 4;

export const ENDINGS: Readonly<Record<Ending['reason'], string>> = {
  out: 'The last card is down.',
  'empty-pile': 'The draw pile is used up, so the fewest cards win.',
  stuck: 'Nobody can draw, so the fewest cards win.',
};

export function cardNames(codes: readonly CardCode[]): string {
  return listed(codes.map((code) => cardName(cardOf(code))));
}

export function describeEvent(event: LastCardEvent, voice: Voice): string | null {
  switch (event.kind) {
    case 'dealt':
      return event.round === 0 ? 'The cards are dealt.' : `Round ${event.round + 1} is dealt.`;
    case 'buried':
      return 'A Draw 4 cannot open, and goes under the pile.';
    case 'opened':
      return `The opening card is ${cardNames([event.card])}.`;
    case 'named':
      return `${who(voice, event.seat, 'name')} ${event.colour}.`;
    case 'played': {
      const act = event.jumped ? `${who(voice, event.seat, 'jump')} in with` : who(voice, event.seat, 'play');
      return `${act} ${cardNames([event.card])}${event.colour ? `, naming ${event.colour}` : ''}.`;
    }
    case 'drew':
      return `${who(voice, event.seat, 'draw')} ${cardsTaken(event.count, event.cards)}.`;
    case 'passed':
      return `${who(voice, event.seat, 'pass', 'passes')}.`;
    case 'skipped':
      return `${who(voice, event.seat, 'are', 'is')} skipped.`;
    case 'called':
      return `${who(voice, event.seat, 'call')} "Last card!"`;
    case 'reversed':
      return 'Play changes direction.';
    case 'reshuffled':
      return 'The discards are shuffled into a new pile.';
    case 'threatened':
      return `${who(voice, event.seat, 'face')} a penalty of ${event.pending}.`;
    case 'challenged':
      return `${who(voice, event.seat, 'challenge')} ${whom(voice, event.target)}: ${event.bluff ? 'a bluff!' : 'no bluff.'}`;
    case 'caught':
      return `${who(voice, event.seat, 'catch', 'catches')} ${whom(voice, event.target)} without a call.`;
    case 'swapped':
      return `${who(voice, event.seat, 'swap')} hands with ${whom(voice, event.target)}.`;
    case 'rotated':
      return 'Every hand moves on one seat.';
    case 'gave':
      return null;
    case 'round-ended': {
      const prize = event.isMatch ? ` the round and ${counted(event.points, 'point')}` : '';
      return `${ENDINGS[event.reason]} ${who(voice, event.winners, 'win')}${prize}.`;
    }
    case 'match-ended':
      return `${who(voice, event.winners, 'win')} the game with ${counted(event.score, 'point')}.`;
  }
}

function cardsTaken(count: number, cards: readonly CardCode[] | undefined): string {
  if (count === 0) return 'nothing: no cards are left';
  if (cards && count <= MOST_CARDS_NAMED) return cardNames(cards);
  return count === 1 ? 'a card' : `${count} cards`;
}

export function basics({ deck }: LastCardOptions): string[] {
  const goal = 'Be the first to play all your cards.';
  if (deck === 'simple') {
    return [
      goal,
      'On your turn, play a card of the same colour or number as the last one, or a Draw 4. Otherwise draw.',
      'After a Draw 4 the next player draws four cards and loses the turn.',
    ];
  }
  return [
    goal,
    'On your turn, play a card of the same colour or face as the last one, a Wild or a Draw 4. Otherwise draw.',
    'Skip costs the next player the turn. Reverse changes direction, and with two players skips too. Wild names a colour.',
    'After a Draw 2 or Draw 4 the next player draws that many cards and loses the turn.',
  ];
}
