import { at } from '../../../core/arrays.ts';
import type { Observation } from '../../../core/bot.ts';
import { type Message, msg } from '../../../core/message.ts';
import { Rng } from '../../../core/rng.ts';
import { describeJumpIn, describeMove } from '../describe.ts';
import type { LastCard } from '../game.ts';
import { type Card, type Colour, cardName, cardOf, colourName } from '../rules/cards.ts';
import type { Move, Play } from '../rules/moves.ts';
import { cardsOfFace } from '../rules/playable.ts';
import { Afterstate } from './afterstate.ts';
import { type Belief, handBelief, inferBelief, knowsOfBluff, likeliestColour } from './belief.ts';
import { placeholderState } from './sample.ts';
import { colourTrait } from './traits.ts';

function countOf(cards: readonly Card[], colour: Colour): number {
  return cards.filter((card) => card.colour === colour).length;
}

function probablyLacks(belief: Belief, seat: number, colour: Colour): boolean {
  const { maxHeld, known } = handBelief(belief, seat);
  return at(maxHeld, colourTrait(colour)) === 0 && countOf(known, colour) === 0;
}

/** Gives the first true reason for a play, in order of importance. */
function explainPlay(
  observation: Observation<LastCard>,
  belief: Belief,
  after: Afterstate,
  play: Play,
  names: readonly string[],
): Message {
  const { pending, counts, turn, phase, colour: before } = observation.view;
  const { card } = play;
  const { kept: rest, cardsBefore, newHandSize: taken, victim, next } = after;
  const move = turn === play.seat ? describeMove(play, names) : describeJumpIn(play, names);
  const colour = card.colour ?? play.colour ?? before;
  const shed = cardsBefore.length - rest.length;
  if (play.more) {
    return msg('lastCard.hint.run', { move, count: cardsBefore.filter((held) => cardsOfFace(card).has(held)).length });
  }
  if (rest.length === 0)
    return shed > 1 ? msg('lastCard.hint.emptiesHand', { move }) : msg('lastCard.hint.lastCard', { move });
  if (taken !== null) {
    const params = { move, given: rest.length, taken };
    return play.swap === null ? msg('lastCard.hint.rotate', params) : msg('lastCard.hint.swap', params);
  }
  if (after.hitsSelf) return msg('lastCard.hint.penaltyReturns', { move });
  if (pending > 0) return msg('lastCard.hint.passesPenalty', { move });
  if (shed > 1) return msg('lastCard.hint.sheds', { move, count: shed });
  if (card.penalty > 0) return msg('lastCard.hint.penalty', { move, count: card.penalty });
  if (card.effect === 'roulette') return msg('lastCard.hint.roulette', { move });
  if (after.movesAgain) return msg('lastCard.hint.movesAgain', { move });
  if (victim !== null) return msg('lastCard.hint.skips', { move, count: at(counts, victim) });
  if (card.reverses) return msg('lastCard.hint.reverses', { move, count: at(counts, next) });
  if (colour && probablyLacks(belief, next, colour)) {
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
  const { pending, options, counts, challengeable, hand, drawn, phase } = observation.view;
  const belief = inferBelief(observation.view, observation.events);
  // Nothing is shuffled in this state, so any generator serves.
  const afterstate = (): Afterstate =>
    new Afterstate(placeholderState(observation.view, new Rng(0, 0, 0, 0)), belief).setMove(move);
  const canPlay = observation.legal.some((one) => one.kind === 'play');
  switch (move.kind) {
    case 'play':
      return explainPlay(observation, belief, afterstate(), move, names);
    case 'draw':
      if (canPlay && afterstate().reachesLimit) return msg('lastCard.hint.drawToLimit');
      return pending > 0
        ? msg('lastCard.hint.takePenalty', { pending, canPlay })
        : msg('lastCard.hint.draw', { canPlay });
    case 'pass':
      return canPlay && drawn
        ? msg('lastCard.hint.keepDrawn', { card: cardName(cardOf(drawn)) })
        : msg('lastCard.hint.pass');
    case 'colour':
      if (phase === 'roulette') {
        const isLikeliest = move.colour === likeliestColour(belief, hand.map(cardOf));
        return msg('lastCard.hint.rouletteColour', { colour: colourName(move.colour), isLikeliest });
      }
      return msg('lastCard.hint.colour', {
        colour: colourName(move.colour),
        count: countOf(hand.map(cardOf), move.colour),
      });
    case 'challenge': {
      const { seat = 0, colourBefore = null } = challengeable ?? {};
      const colour = colourBefore ? colourName(colourBefore) : '';
      return knowsOfBluff(observation.view, belief)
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
