import type { Bot, Sight } from '../../engine/bot.ts';
import { at, highest } from '../../engine/lists.ts';
import { cardOf } from '../cards.ts';
import type { LastCard } from '../game.ts';
import type { Move } from '../moves.ts';
import { areAllies, choicesAmong, freeMove, moveOfKind } from './choices.ts';

const FORGETS_TO_CALL = 0.2;
const NOTICES_A_RACE = 0.5;
const CHALLENGES = 0.15;

/** A beginner's habits: play if you can, keep wild cards for last, name your longest colour, take the smallest hand. */
function appeal({ view }: Sight<LastCard>, move: Move): number {
  if (move.kind !== 'play' && move.kind !== 'colour') return -Infinity;
  if (move.kind === 'play' && move.card.colour) return move.swap === null ? 0 : -at(view.counts, move.swap) / 100;
  return view.hand.filter((code) => cardOf(code).colour === move.colour).length - view.hand.length - 1;
}

export const easyBot: Bot<LastCard> = {
  remembers: false,
  choose(sight, chance) {
    const notices = chance.fraction() < NOTICES_A_RACE;
    if (!sight.onTurn && !notices) return null;
    const free = notices && freeMove(sight);
    if (free) return free;

    const { options, challengeable } = sight.view;
    const challenge = moveOfKind(sight, 'challenge');
    const isRival = challengeable && !areAllies(options, sight.seat, challengeable.seat);
    if (challenge && isRival && chance.fraction() < CHALLENGES) return challenge;

    const choices = chance.shuffle(choicesAmong(sight.legal));
    if (choices.length === 0) return null;
    const move = highest(choices, (choice) => appeal(sight, choice));
    return move.kind === 'play' && move.call && chance.fraction() < FORGETS_TO_CALL ? { ...move, call: false } : move;
  },
};
