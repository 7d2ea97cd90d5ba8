import { at } from '../../../core/arrays.ts';
import type { LastCard } from '../../../games/last-card/game.ts';
import { cardOf, copiesIn } from '../../../games/last-card/rules/cards.ts';
import type { Play } from '../../../games/last-card/rules/moves.ts';
import { tablesFor } from '../../../games/last-card/rules/rule-tables.ts';
import type { LastCardView } from '../../../games/last-card/rules/view.ts';
import type { Snapshot } from '../../../session/table.ts';

/**
 * People at this device whose hands are hidden, and who might hold the card to jump in with.
 * They are all offered the chance, since offering it only to one who holds the card would show that card.
 */
export function othersWhoMayJumpIn({ view, ownSeats, seat, turn }: Snapshot<LastCard>): number[] {
  const { jumpIn, hand, discard, options, counts } = view;
  if (jumpIn === null) return [];
  const seen = [...hand, ...discard].filter((code) => code === jumpIn).length;
  if (seen >= copiesIn(options.deck, cardOf(jumpIn))) return [];
  return ownSeats.filter((other) => other !== seat && other !== turn && at(counts, other) > 0);
}

/** The ways that a seat would jump in, if it holds the card. */
export function jumpInsFor({ jumpIn, options, counts }: LastCardView, seat: number): Play[] {
  const plays = jumpIn ? tablesFor(options).plays(seat, cardOf(jumpIn), at(counts, seat) - 1) : [];
  return plays.filter(({ call, swap }) => !call && (swap === null || at(counts, swap) > 0));
}
