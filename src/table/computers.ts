import { briefFor } from '../coach/brief.ts';
import type { Thinker } from '../coach/thinker.ts';
import type { Level } from '../engine/bot.ts';
import { type Position, seatsToAsk } from '../engine/position.ts';

/** The level of the computer that moves for each seat; undefined for a person. */
export type Levels = readonly (Level | undefined)[];

export const PACE = { min: 0, max: 10_000, usual: 700 } as const;
export const PACE_STEPS = [0, 100, 200, 350, 500, 700, 1000, 1500, 2000, 3000, 5000, 10_000];

/** The longest that `hard` thinks. Its pause is never shorter, or a quick move would show that it had no choice. */
const THINKING_TIME = 200;

export function stepPace(pace: number, by: 1 | -1): number {
  const next = by > 0 ? PACE_STEPS.find((step) => step > pace) : PACE_STEPS.findLast((step) => step < pace);
  return next ?? pace;
}

/** Whether a computer could be the next to move, judged by what everybody can see. */
export function computerMayMove(position: Position, levels: Levels): boolean {
  const { turn } = position;
  return turn !== null && (levels[turn] !== undefined || (position.raceIsOpen && levels.some(Boolean)));
}

/**
 * The pause before the computers act. It rests on public facts alone, so its length gives no card away.
 * `moment` is the time that people get for a call, a catch or a jump-in.
 */
export function pauseBeforeComputers(position: Position, levels: Levels, pace: number, moment: number): number {
  const isWatchedByPlayers = levels.includes(undefined);
  if (!isWatchedByPlayers) return pace;
  return Math.max(pace, position.raceIsOpen ? moment : 0, levels.includes('hard') ? THINKING_TIME : 0);
}

/** The move that the computers make here, if any. The position may change as soon as this has returned. */
export async function askComputers(position: Position, levels: Levels, think: Thinker): Promise<string | null> {
  const questions = seatsToAsk(position).flatMap((seat) => {
    const level = levels[seat];
    return level ? [{ brief: briefFor(position, seat), level }] : [];
  });
  for (const question of questions) {
    const move = await think('move', question);
    if (move !== null) return move;
  }
  return null;
}
