import type { Position } from '../engine/position.ts';
import { briefFor } from './brief.ts';

/** What an outside bot is asked with: all that a person in its seat could know. */
export interface Question<View = object, Event = object> {
  readonly game: string;
  readonly seat: number;
  /** False where the seat only has a chance to move out of turn, which it may let go by answering null. */
  readonly onTurn: boolean;
  readonly legal: readonly string[];
  readonly view: View;
  /** What the seat has seen happen in this round, oldest first. */
  readonly events: readonly Event[];
  /** A number from 0 up to 1 that tells nothing of the game. A bot that needs no other chance repeats with the seed. */
  readonly random: number;
}

export function questionFor(position: Position, seat: number): Question {
  const { chance: _, ...sight } = briefFor(position, seat);
  return { ...sight, random: position.botChance(seat).fraction() };
}
