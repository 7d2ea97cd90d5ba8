import type { Thinker } from '../coach/thinker.ts';
import type { GameRecord } from '../engine/record.ts';
import { grouped } from '../engine/text.ts';
import { findGame } from '../games/catalog.ts';

export interface Finding {
  readonly text: string;
  /** The number of the move that it is about, from 1. */
  readonly move?: number;
  /** What would have been better there, in notation. */
  readonly better?: string;
}

/** The costliest decisions of a game, in words. */
export async function findingsOf(think: Thinker, record: GameRecord, seats: readonly number[]): Promise<Finding[]> {
  const { mistakes } = await think('review', { record, seats });
  const findings = mistakes.map(({ number, text, better }) => ({
    move: number,
    better,
    text: `Move ${number}: ${text}`,
  }));
  return findings.length > 0 ? findings : [{ text: 'No decision stands out as costly.' }];
}

/** Null in a game with opponents. */
export async function parOf(think: Thinker, record: GameRecord): Promise<string | null> {
  if (findGame(record.game).seatCount(record.options) > 1) return null;
  return `Par is ${grouped(await think('par', { record }))}, the hard computer's score.`;
}
