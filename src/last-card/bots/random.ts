import type { Bot } from '../../engine/bot.ts';
import type { Chance } from '../../engine/chance.ts';
import { cardOf, DRAW_FOUR } from '../cards.ts';
import type { LastCard } from '../game.ts';
import type { Move, Play } from '../moves.ts';
import type { LastCardView } from '../view.ts';

/** Whether a Draw 4 played now would lose a challenge. */
function wouldBluff({ options, pending, hand, colour }: LastCardView): boolean {
  return (
    options.drawFour === 'challenge' &&
    pending === 0 &&
    colour !== null &&
    hand.some((code) => cardOf(code).colour === colour)
  );
}

/** Whether a move is the first way to play its card. Plays come first in the list, and each card's ways together. */
function opensCard(legal: readonly Move[], index: number): boolean {
  return index === 0 || (legal[index] as Play).card !== (legal[index - 1] as Play).card;
}

/** Uniform among the colours or swaps of the card at `first`, with the call where there is one. */
function anyWay(legal: readonly Move[], first: number, plays: number, chance: Chance): Move {
  let end = first + 1;
  while (end < plays && !opensCard(legal, end)) end++;
  if (end === first + 1) return legal[first] as Move;
  const way = chance.below(end - first);
  // A play with the call is listed straight after the same play without it.
  return legal[first + ((legal[first + 1] as Play).call ? way | 1 : way)] as Move;
}

/** A move on turn, made without a thought: uniform among the distinct cards that fit, or else a draw or a pass. */
export function anyMove(legal: readonly Move[], chance: Chance): Move {
  let plays = 0;
  while (plays < legal.length && (legal[plays] as Move).kind === 'play') plays++;
  if (plays === 0) return (legal[0] as Move).kind === 'colour' ? chance.pick(legal) : (legal[0] as Move);
  let first = chance.below(plays);
  while (!opensCard(legal, first)) first = chance.below(plays);
  return anyWay(legal, first, plays, chance);
}

function isDrawFour(move: Move): boolean {
  return move.kind === 'play' && move.card === DRAW_FOUR;
}

/** As `anyMove`, but not a Draw 4, unless one that was just drawn has to be played. */
export function anyHonestMove(legal: readonly Move[], chance: Chance): Move {
  const honest = legal.filter((move) => !isDrawFour(move));
  return anyMove(honest.length > 0 ? honest : legal, chance);
}

/** The fixed yardstick that the other bots are measured against. */
export const randomBot: Bot<LastCard> = {
  remembers: false,
  choose(sight, chance) {
    if (!sight.onTurn) return null;
    const move = anyMove(sight.legal, chance);
    return isDrawFour(move) && wouldBluff(sight.view) ? anyHonestMove(sight.legal, chance) : move;
  },
};
