import { at } from '../../../core/arrays.ts';
import type { Observation } from '../../../core/bot.ts';
import { type Message, msg } from '../../../core/message.ts';
import { describeJumpIn, describeMove } from '../describe.ts';
import type { LastCard } from '../game.ts';
import { type Card, type Colour, cardName, cardOf, colourName } from '../rules/cards.ts';
import type { Move, Play } from '../rules/moves.ts';
import { behaviourOf } from '../rules/rule-tables.ts';
import { stopsNext } from './afterstate.ts';
import { inferBelief, knowsOfBluff } from './belief.ts';
import { colourTrait } from './traits.ts';

function seatAhead({ view, seat }: Observation<LastCard>, places: number): number {
  const { players } = view.options;
  return (seat + players + places * view.direction) % players;
}

function countOf(cards: readonly Card[], colour: Colour): number {
  return cards.filter((card) => card.colour === colour).length;
}

function probablyLacks(observation: Observation<LastCard>, seat: number, colour: Colour): boolean {
  const { maxHeld, known } = at(inferBelief(observation.view, observation.events).hands, seat);
  return at(maxHeld, colourTrait(colour)) === 0 && countOf(known, colour) === 0;
}

/** Gives the first true reason for a play, in order of importance. */
function explainPlay(observation: Observation<LastCard>, play: Play, names: readonly string[]): Message {
  const { options, pending, counts, hand, turn, phase, colour: before } = observation.view;
  const { card } = play;
  const move = turn === play.seat ? describeMove(play, names) : describeJumpIn(play, names);
  const rest = hand.toSpliced(hand.indexOf(card.code), 1).map(cardOf);
  const next = seatAhead(observation, card.face === 'rev' ? -1 : 1);
  const colour = card.colour ?? play.colour ?? before;
  if (play.swap !== null) return msg('lastCard.hint.swap', { move, given: rest.length, taken: at(counts, play.swap) });
  if (rest.length === 0) return msg('lastCard.hint.lastCard', { move });
  if (pending > 0) return msg('lastCard.hint.passesPenalty', { move });
  if (behaviourOf(options, card).movesHands) {
    return msg('lastCard.hint.rotate', { move, given: rest.length, taken: at(counts, seatAhead(observation, -1)) });
  }
  if (stopsNext(options, card)) {
    const isPenalty = card.face === '+2' || card.face === '+4';
    if (isPenalty) return msg('lastCard.hint.penalty', { move, count: card.face === '+2' ? 2 : 4 });
    return options.players === 2
      ? msg('lastCard.hint.movesAgain', { move })
      : msg('lastCard.hint.skips', { move, count: at(counts, next) });
  }
  if (card.face === 'rev') return msg('lastCard.hint.reverses', { move, count: at(counts, next) });
  if (colour && probablyLacks(observation, next, colour)) {
    return msg('lastCard.hint.nextLacks', { move, colour: colourName(colour) });
  }
  if (colour && countOf(rest, colour) > 0) {
    return msg('lastCard.hint.keepsColour', { move, count: countOf(rest, colour), colour: colourName(colour) });
  }
  if (rest.some((held) => !held.colour)) return msg('lastCard.hint.keepsWild', { move, isWild: !card.colour });
  const isOnlyCard = observation.legal.every((other) => other.kind !== 'play' || other.card === card);
  return isOnlyCard && phase === 'playing' && observation.onTurn
    ? msg('lastCard.hint.onlyCard', { move })
    : msg('lastCard.hint.leaves', { move, count: rest.length });
}

export function explain(observation: Observation<LastCard>, move: Move, names: readonly string[]): Message {
  const { pending, options, counts, challengeable, hand, drawn } = observation.view;
  const canPlay = observation.legal.some((one) => one.kind === 'play');
  switch (move.kind) {
    case 'play':
      return explainPlay(observation, move, names);
    case 'draw':
      return pending > 0
        ? msg('lastCard.hint.takePenalty', { pending, canPlay })
        : msg('lastCard.hint.draw', { canPlay });
    case 'pass':
      return canPlay && drawn
        ? msg('lastCard.hint.keepDrawn', { card: cardName(cardOf(drawn)) })
        : msg('lastCard.hint.pass');
    case 'colour':
      return msg('lastCard.hint.colour', {
        colour: colourName(move.colour),
        count: countOf(hand.map(cardOf), move.colour),
      });
    case 'challenge': {
      const { seat = 0, colourBefore = null } = challengeable ?? {};
      const colour = colourBefore ? colourName(colourBefore) : '';
      return knowsOfBluff(observation.view, inferBelief(observation.view, observation.events))
        ? msg('lastCard.hint.knownBluff', { colour })
        : msg('lastCard.hint.likelyBluff', { count: at(counts, seat), colour });
    }
    case 'call':
      return msg('lastCard.hint.call', { count: options.callPenalty });
    case 'catch':
      return msg('lastCard.hint.catch', { count: options.callPenalty });
    case 'end':
      return msg('lastCard.hint.end');
    case 'deal':
      return msg('lastCard.hint.deal');
  }
}
