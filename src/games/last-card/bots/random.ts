import type { Bot } from '../../../core/bot.ts';
import type { Rng } from '../../../core/rng.ts';
import type { LastCard } from '../game.ts';
import { cardOf, DRAW_FOUR } from '../rules/cards.ts';
import type { Move, Play } from '../rules/moves.ts';
import type { LastCardView } from '../rules/view.ts';

/** Whether a Draw 4 played now would lose a challenge. */
function wouldBluff({ options, pending, hand, colour }: LastCardView): boolean {
  return (
    options.drawFour === 'challenge' &&
    pending === 0 &&
    colour !== null &&
    hand.some((code) => cardOf(code).colour === colour)
  );
}

/** Whether a play is the first variant of its card. Plays come first in the list, grouped by card. */
function isFirstOfCard(legal: readonly Move[], index: number): boolean {
  return index === 0 || (legal[index] as Play).card !== (legal[index - 1] as Play).card;
}

/** Uniform among the colours or swaps of the card at `first`, with the call where there is one. */
function randomVariant(legal: readonly Move[], first: number, plays: number, rng: Rng): Move {
  let end = first + 1;
  while (end < plays && !isFirstOfCard(legal, end)) end++;
  if (end === first + 1) return legal[first] as Move;
  const variant = rng.nextInt(end - first);
  // A play with the call is listed straight after the same play without it.
  return legal[first + ((legal[first + 1] as Play).call ? variant | 1 : variant)] as Move;
}

/** A move on turn: uniform among the distinct playable cards, or else a draw or a pass. */
export function randomMove(legal: readonly Move[], rng: Rng): Move {
  let plays = 0;
  while (plays < legal.length && (legal[plays] as Move).kind === 'play') plays++;
  if (plays === 0) return (legal[0] as Move).kind === 'colour' ? rng.pick(legal) : (legal[0] as Move);
  let first = rng.nextInt(plays);
  while (!isFirstOfCard(legal, first)) first = rng.nextInt(plays);
  return randomVariant(legal, first, plays, rng);
}

function isDrawFour(move: Move): boolean {
  return move.kind === 'play' && move.card === DRAW_FOUR;
}

/** As `randomMove`, but not a Draw 4, unless one that was just drawn has to be played. */
export function randomHonestMove(legal: readonly Move[], rng: Rng): Move {
  const honest = legal.filter((move) => !isDrawFour(move));
  return randomMove(honest.length > 0 ? honest : legal, rng);
}

/** The baseline that the other bots are measured against. Its behaviour must never change. */
export const randomBot: Bot<LastCard> = {
  usesEvents: false,
  choose(observation, rng) {
    if (!observation.onTurn) return null;
    const move = randomMove(observation.legal, rng);
    return isDrawFour(move) && wouldBluff(observation.view) ? randomHonestMove(observation.legal, rng) : move;
  },
};
