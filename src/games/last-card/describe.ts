// Last Card's moves, events and rules as messages.

import { type Message, msg, type Phrase } from '../../core/message.ts';
import { type Perspective, seatName, subject, subjects, target } from '../../core/perspective.ts';
import { cardName, cardNames, colourName } from './rules/cards.ts';
import type { LastCardEvent } from './rules/events.ts';
import type { Move, Play } from './rules/moves.ts';
import type { LastCardOptions } from './rules/options.ts';
import type { Ending } from './rules/state.ts';

/** More drawn cards than this are counted, not named. */
const MAX_CARDS_NAMED = 4;

/** The parameters of the messages that describe a play. `choice` says what `chosen` is. */
export function playParams(
  { card, colour, swap, call }: Play,
  names: readonly string[],
): { card: Phrase; choice: string; chosen: Phrase; call: boolean } {
  if (colour) return { card: cardName(card), choice: 'colour', chosen: colourName(colour), call };
  if (swap !== null) return { card: cardName(card), choice: 'swap', chosen: seatName(names, swap), call };
  return { card: cardName(card), choice: 'none', chosen: '', call };
}

export function describeMove(move: Move, names: readonly string[]): Message {
  if (move.kind === 'play') return msg('lastCard.move.play', playParams(move, names));
  if (move.kind === 'colour') return msg('lastCard.move.colour', { colour: colourName(move.colour) });
  return msg('lastCard.move.other', { kind: move.kind });
}

export function describeJumpIn(play: Play, names: readonly string[]): Message {
  return msg('lastCard.move.jumpIn', playParams(play, names));
}

export function describeEvent(event: LastCardEvent, perspective: Perspective): Message | null {
  const by = subject(perspective, 'seat' in event ? event.seat : 0);
  switch (event.kind) {
    case 'dealt':
      return msg('lastCard.event.dealt', { round: event.round + 1 });
    case 'buried':
      return msg('lastCard.event.buried');
    case 'opened':
      return msg('lastCard.event.opened', { card: cardNames([event.card]) });
    case 'named':
      return msg('lastCard.event.named', { ...by, colour: colourName(event.colour) });
    case 'played': {
      const params = { ...by, card: cardNames([event.card]) };
      if (event.jumped) return msg('lastCard.event.jumpedIn', params);
      if (event.colour) return msg('lastCard.event.playedWild', { ...params, colour: colourName(event.colour) });
      return msg('lastCard.event.played', params);
    }
    case 'drew':
      if (event.count === 0) return msg('lastCard.event.drewNothing', by);
      return event.cards && event.count <= MAX_CARDS_NAMED
        ? msg('lastCard.event.drewCards', { ...by, cards: cardNames(event.cards) })
        : msg('lastCard.event.drew', { ...by, count: event.count });
    case 'passed':
      return msg('lastCard.event.passed', by);
    case 'skipped':
      return msg('lastCard.event.skipped', by);
    case 'called':
      return msg('lastCard.event.called', by);
    case 'reversed':
      return msg('lastCard.event.reversed');
    case 'reshuffled':
      return msg('lastCard.event.reshuffled');
    case 'threatened':
      return msg('lastCard.event.threatened', { ...by, pending: event.pending });
    case 'challenged':
      return msg('lastCard.event.challenged', { ...by, ...target(perspective, event.target), bluff: event.bluff });
    case 'caught':
      return msg('lastCard.event.caught', { ...by, ...target(perspective, event.target) });
    case 'swapped':
      return msg('lastCard.event.swapped', { ...by, ...target(perspective, event.target) });
    case 'rotated':
      return msg('lastCard.event.rotated');
    case 'gave':
      return null;
    case 'round-ended': {
      const params = { ...subjects(perspective, event.winners), ending: ENDINGS[event.reason] };
      return event.isMatch
        ? msg('lastCard.event.roundWon', { ...params, points: event.points })
        : msg('lastCard.event.gameWon', params);
    }
    case 'match-ended':
      return msg('lastCard.event.matchWon', { ...subjects(perspective, event.winners), points: event.score });
  }
}

/** Why a round ended, as a sentence. */
export const ENDINGS: Readonly<Record<Ending['reason'], Message>> = {
  out: msg('lastCard.ending.out'),
  'empty-pile': msg('lastCard.ending.emptyPile'),
  stuck: msg('lastCard.ending.stuck'),
};

export function basicRules({ deck }: LastCardOptions): Message[] {
  const goal = msg('lastCard.rule.goal');
  return deck === 'simple'
    ? [goal, msg('lastCard.rule.simpleTurn'), msg('lastCard.rule.simplePenalty')]
    : [goal, msg('lastCard.rule.turn'), msg('lastCard.rule.actions'), msg('lastCard.rule.penalty')];
}
