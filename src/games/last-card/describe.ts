// Last Card's moves, events and rules as messages.

import { type Message, msg, type Phrase } from '../../core/message.ts';
import { type Perspective, seatName, subject, subjects, target } from '../../core/perspective.ts';
import type { Card } from './rules/cards.ts';
import { cardName, cardNames, colourName, copiesIn, KINDS } from './rules/cards.ts';
import type { LastCardEvent } from './rules/events.ts';
import type { Move, Play } from './rules/moves.ts';
import type { LastCardOptions } from './rules/options.ts';
import { behaviourOf } from './rules/rule-tables.ts';
import type { Ending } from './rules/state.ts';

/** More drawn cards than this are counted, not named. */
export const MAX_CARDS_NAMED = 4;

/** The parameters of the messages that describe a play. `choice` says which of `colour` and `partner` it names. */
export function playParams(
  { card, colour, swap, call, more }: Play,
  names: readonly string[],
): { card: Phrase; choice: string; colour: Phrase; partner: Phrase; call: boolean } {
  const choice = colour ? (swap === null ? 'colour' : 'both') : swap === null ? (more ? 'more' : 'none') : 'swap';
  const partner = swap === null ? '' : seatName(names, swap);
  return { card: cardName(card), choice, colour: colour ? colourName(colour) : '', partner, call };
}

/** What a card does under these options, as a sentence. Null for an ordinary number. */
export function cardHelp(options: LastCardOptions, card: Card): Message | null {
  const { effect, namesColour } = behaviourOf(options, card);
  if (card.isNumber) return effect && card.help;
  return card.help ?? msg('lastCard.help.penalty', { count: card.penalty, namesColour });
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
      return msg(event.only ? 'lastCard.event.buriedNonNumber' : 'lastCard.event.buried');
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
    case 'received':
      return null;
    case 'again':
      return msg('lastCard.event.again', by);
    case 'discarded':
      return msg('lastCard.event.discarded', { ...by, count: event.cards.length });
    case 'shuffled':
      return msg('lastCard.event.shuffled');
    case 'roulette':
      return msg('lastCard.event.roulette', by);
    case 'turned-up': {
      const params = { ...by, count: event.cards.length };
      return event.cards.length > MAX_CARDS_NAMED || event.cards.length === 0
        ? msg('lastCard.event.turnedUp', params)
        : msg('lastCard.event.turnedUpCards', { ...by, cards: cardNames(event.cards) });
    }
    case 'finished':
      return msg('lastCard.event.finished', { ...by, place: event.place });
    case 'knocked-out':
      return msg('lastCard.event.knockedOut', { ...by, count: event.cards.length });
    case 'stalled':
      return msg('lastCard.event.stalled', by);
    case 'round-ended': {
      const params = { ...subjects(perspective, event.winners), ending: describeEnding(event) };
      if (!event.isMatch) return msg('lastCard.event.gameWon', params);
      return msg('lastCard.event.roundWon', { ...params, points: event.points });
    }
    case 'match-ended':
      return msg('lastCard.event.matchWon', { ...subjects(perspective, event.winners), points: event.score });
  }
}

/** Why a round ended, as a sentence. */
export function describeEnding({ reason, firstOut }: Ending): Message {
  // A released server sends no `firstOut`.
  const byCards = typeof firstOut !== 'number';
  const endings: Record<Ending['reason'], Message> = {
    out: msg('lastCard.ending.out'),
    'empty-pile': msg('lastCard.ending.emptyPile', { byCards }),
    stuck: msg('lastCard.ending.stuck', { byCards }),
    stalled: msg('lastCard.ending.stalled', { byCards }),
    'last-in': msg('lastCard.ending.lastIn'),
  };
  return endings[reason];
}

export function basicRules(options: LastCardOptions): Message[] {
  const { deck, emptyPile } = options;
  const goal = msg('lastCard.rule.goal');
  const stalled = emptyPile === 'reshuffle' ? [msg('lastCard.rule.stalled')] : [];
  if (deck === 'simple') return [goal, msg('lastCard.rule.simpleTurn'), msg('lastCard.rule.simplePenalty'), ...stalled];
  if (deck === 'full') {
    return [goal, msg('lastCard.rule.turn'), msg('lastCard.rule.actions'), msg('lastCard.rule.penalty'), ...stalled];
  }
  // One card of each face stands for the rest.
  const actions = KINDS.filter((card) => card.name && copiesIn(deck, card) > 0 && (card.colour ?? 'red') === 'red');
  const cards = actions.map((card) =>
    msg('lastCard.rule.card', { face: card.name ?? '', help: cardHelp(options, card) ?? '' }),
  );
  return [goal, msg('lastCard.rule.anyDeckTurn'), ...cards, ...stalled];
}
