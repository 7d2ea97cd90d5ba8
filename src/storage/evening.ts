import * as v from 'valibot';
import { humanSeats, type Seat } from '../core/seats.ts';
import { findGame } from '../games/list.ts';
import { type Evening, EveningSchema, NEW_EVENING, turnedByOne, withGame } from '../session/evening.ts';
import type { Save } from './saves.ts';

/** The tally at a shared device, with this game once it is over. A save holds that of the games before it. */
export function eveningOf({ game, options, seats = [], outcome, earlierGames }: Save): Evening | null {
  if (humanSeats(seats).length < 2) return null;
  const before = v.parse(v.fallback(EveningSchema, NEW_EVENING), earlierGames);
  return outcome ? withGame(before, seats, outcome, findGame(game).lowerScoreWins?.(options)) : before;
}

/** What the next game at the same device takes over. */
export function carriedOver(save: Save): { seats?: readonly Seat[]; earlierGames?: Evening } {
  const { seats, outcome } = save;
  const evening = eveningOf(save);
  if (!seats || !evening) return { seats };
  return { seats: outcome ? turnedByOne(seats) : seats, earlierGames: evening };
}
