import { at } from '../../../core/arrays.ts';
import type { LastCard } from '../../../games/last-card/game.ts';
import { cardOf } from '../../../games/last-card/rules/cards.ts';
import { addPlays } from '../../../games/last-card/rules/legal.ts';
import type { Move, Play } from '../../../games/last-card/rules/moves.ts';
import type { LastCardView } from '../../../games/last-card/rules/view.ts';
import type { Snapshot } from '../../../session/table.ts';

/**
 * People at this device whose hands are hidden, and who might hold the card to jump in with.
 * They are all offered the chance, since offering it only to one who holds the card would show that card.
 */
export function othersWhoMayJumpIn({ view, ownSeats, seat, turn }: Snapshot<LastCard>): number[] {
  const { jumpIn, hand, discard } = view;
  if (jumpIn === null) return [];
  const otherCopyIsSeen =
    hand.includes(jumpIn) || discard.indexOf(jumpIn) < discard.length - 1 || cardOf(jumpIn).face === '0';
  return otherCopyIsSeen ? [] : ownSeats.filter((other) => other !== seat && other !== turn);
}

/** The ways that a seat would jump in, if it holds the card. */
export function jumpInsFor({ jumpIn, options, counts }: LastCardView, seat: number): Play[] {
  const moves: Move[] = [];
  if (jumpIn) addPlays(moves, options, seat, cardOf(jumpIn), at(counts, seat));
  return moves.filter((move): move is Play => move.kind === 'play' && !move.call);
}
