import type { Bot, Sight } from '../../engine/bot.ts';
import { cardOf, DRAW_FOUR } from '../cards.ts';
import type { LastCard } from '../game.ts';
import type { Move, Play } from '../moves.ts';
import { holdsColour } from '../playable.ts';

function isBluff({ view }: Sight<LastCard>): boolean {
  return view.options.drawFour === 'challenge' && view.pending === 0 && holdsColour(view.hand.map(cardOf), view.colour);
}

/** The fixed yardstick that the other bots are measured against. */
export const randomBot: Bot<LastCard> = {
  remembers: false,
  choose(sight, chance) {
    if (!sight.onTurn) return null;
    const honest = (move: Move): move is Play => move.kind === 'play' && (move.card !== DRAW_FOUR || !isBluff(sight));
    const plays = sight.legal.filter(honest);
    if (plays.length === 0) {
      const others = sight.legal.filter((move) => !['play', 'challenge', 'catch', 'call'].includes(move.kind));
      return chance.pick(others.length > 0 ? others : sight.legal);
    }
    const card = chance.pick([...new Set(plays.map((play) => play.card))]);
    const mayCall = plays.some((play) => play.card === card && play.call);
    return chance.pick(plays.filter((play) => play.card === card && play.call === mayCall));
  },
};
