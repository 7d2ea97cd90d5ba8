import type { GameRecord } from '../core/record.ts';
import { findGame } from '../games/list.ts';
import type { TaskRunner } from './task-runner.ts';

/** Lowest first, each with the share of par that earns it. */
const MEDALS = [
  { medal: 'bronze', share: 0.45 },
  { medal: 'silver', share: 0.7 },
  { medal: 'gold', share: 1 },
] as const;

/** Far above any game's score. */
const MAX_PAR = 1e9;

export type Medal = (typeof MEDALS)[number]['medal'];

export function medalScores(par: number): { medal: Medal; score: number }[] {
  // Every score is a multiple of ten.
  return MEDALS.map(({ medal, share }) => ({ medal, score: Math.max(10, 10 * Math.round((par * share) / 10)) }));
}

export function medalFor(score: number, par: number | undefined): Medal | null {
  return (par !== undefined && medalScores(par).findLast((step) => score >= step.score)?.medal) || null;
}

/** The par that was stored with a record, if any. */
export function storedPar({ par }: GameRecord): number | undefined {
  return typeof par === 'number' && Number.isInteger(par) && par >= 0 && par <= MAX_PAR ? par : undefined;
}

/** Works par out, whatever the record says of it. Null in a game with opponents. */
export async function findPar(runTask: TaskRunner, record: GameRecord): Promise<number | null> {
  if (findGame(record.game).seatCount(record.options) > 1) return null;
  return runTask('par', { record: { ...record, moves: [] } });
}

/** For a game on this device, whose stored par stands. Null if the task fails: a game can be played without par. */
export async function findParIfPossible(runTask: TaskRunner, record: GameRecord): Promise<number | null> {
  return storedPar(record) ?? findPar(runTask, record).catch(() => null);
}
