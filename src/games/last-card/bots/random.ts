import type { Bot } from '../../../core/bot.ts';
import type { Rng } from '../../../core/rng.ts';
import type { LastCard } from '../game.ts';
import type { Card } from '../rules/cards.ts';
import { type Choices, choicesOf, namesColour } from '../rules/legal.ts';
import { type Move, movesOfSeat, type Play } from '../rules/moves.ts';
import { placeholderState } from './sample.ts';

/** A uniform colour or swap, with the call where there is one. */
function randomPlay(plays: readonly Play[], rng: Rng): Play {
  const index = rng.nextInt(plays.length);
  // Plays with the call have the odd indexes.
  return plays[(plays[1] as Play).call ? index | 1 : index] as Play;
}

function playOf(card: Card, choices: Choices, rng: Rng): Play {
  const plays = choices.plays(card);
  return plays.length === 1 ? (plays[0] as Play) : randomPlay(plays, rng);
}

/** Uniform among the distinct playable cards, less a Draw 4 that would be a bluff; otherwise a draw or a pass. */
export function randomMove(choices: Choices, rng: Rng): Move {
  if (choices.canEnd || choices.cards.isEmpty) return moveWithoutPlay(choices, rng);
  const card = choices.cards.pick(rng);
  return choices.isBluff(card) ? moveWithout(card, choices, rng) : playOf(card, choices, rng);
}

/** A card that was just drawn and must be played is played, bluff or not. */
function moveWithout(bluff: Card, choices: Choices, rng: Rng): Move {
  choices.cards.delete(bluff);
  const isForced = choices.cards.isEmpty && !choices.canDraw && !choices.canPass;
  return isForced ? playOf(bluff, choices, rng) : randomMove(choices, rng);
}

function moveWithoutPlay(choices: Choices, rng: Rng): Move {
  const fixed = movesOfSeat(choices.seat);
  if (choices.canEnd) return fixed.end;
  if (choices.canDraw) return fixed.draw;
  if (choices.canPass) return fixed.pass;
  return namesColour(choices.phase) ? rng.pick(fixed.colours) : fixed.deal;
}

/** The fixed baseline that the other bots are measured against. */
export const randomBot: Bot<LastCard> = {
  usesEvents: false,
  pick: randomMove,
  choose: ({ onTurn, view }, rng) => (onTurn ? randomMove(choicesOf(placeholderState(view, rng)), rng) : null),
};
