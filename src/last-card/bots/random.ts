import type { Bot } from '../../engine/bot.ts';
import type { Chance } from '../../engine/chance.ts';
import { type Card, cardOf, DRAW_FOUR } from '../cards.ts';
import type { LastCard } from '../game.ts';
import type { Move, Play } from '../moves.ts';
import { holdsColour } from '../playable.ts';
import type { LastCardView } from '../view.ts';

/** Whether a Draw 4 played now would lose a challenge. */
export function wouldBluff({ options, pending, hand, colour }: LastCardView): boolean {
  return options.drawFour === 'challenge' && pending === 0 && holdsColour(hand.map(cardOf), colour);
}

/** Uniform among the distinct cards that can be played, leaving out `barred`. Null where there is none. */
function anyCard(legal: readonly Move[], chance: Chance, barred: Card | null): Card | null {
  let picked: Card | null = null;
  let previous: Card | null = null;
  let cards = 0;
  for (let index = 0; index < legal.length; index++) {
    const move = legal[index] as Move;
    // The ways to play one card are listed together.
    if (move.kind !== 'play' || move.card === previous || move.card === barred) continue;
    previous = move.card;
    if (++cards === 1 || chance.below(cards) === 0) picked = move.card;
  }
  return picked;
}

/** Uniform among the colours or swaps of a card, with the call where there is one. */
function anyWay(legal: readonly Move[], chance: Chance, card: Card): Play {
  let picked: Play | undefined;
  let ways = 0;
  for (let index = 0; index < legal.length; index++) {
    const move = legal[index] as Move;
    if (move.kind !== 'play' || move.card !== card || (picked?.call && !move.call)) continue;
    ways = move.call === picked?.call ? ways + 1 : 1;
    if (ways === 1 || chance.below(ways) === 0) picked = move;
  }
  return picked as Play;
}

/** A move on turn, made without a thought: any card that fits, leaving out `barred`, or else a draw. */
export function anyMove(legal: readonly Move[], chance: Chance, barred: Card | null = null): Move {
  const card = anyCard(legal, chance, barred);
  if (card) return anyWay(legal, chance, card);
  for (let index = 0; index < legal.length; index++) {
    const move = legal[index] as Move;
    if (move.kind === 'draw' || move.kind === 'pass') return move;
  }
  // A colour to name, a deal, or a drawn Draw 4 that has to be played, honest or not.
  return barred ? anyMove(legal, chance) : chance.pick(legal);
}

/** The fixed yardstick that the other bots are measured against. */
export const randomBot: Bot<LastCard> = {
  remembers: false,
  choose(sight, chance) {
    if (!sight.onTurn) return null;
    const move = anyMove(sight.legal, chance);
    const isBluff = move.kind === 'play' && move.card === DRAW_FOUR && wouldBluff(sight.view);
    return isBluff ? anyMove(sight.legal, chance, DRAW_FOUR) : move;
  },
};
