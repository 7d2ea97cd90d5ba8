// Analyses a game as many short tasks, so that threads can share the work and no move or hint waits long behind it.
import { range } from '../core/arrays.ts';
import { seatName } from '../core/perspective.ts';
import { Position } from '../core/position.ts';
import { type GameRecord, seatsOf } from '../core/record.ts';
import { findGame } from '../games/list.ts';
import { botRequest } from './bot-request.ts';
import type { Judgement, TaskInput, TaskRunner } from './task-runner.ts';

const MAX_MISTAKES = 3;

export interface Mistake extends Omit<Judgement, 'cost'> {
  /** The number of the move in the record, from 1. */
  readonly number: number;
  readonly played: string;
}

/** Counts the moves of the reviewed seats. The first call has `done` 0, and the last has `total`. */
export type ProgressListener = (done: number, total: number) => void;

interface ReviewOptions {
  readonly onProgress?: ProgressListener;
  /** How many decisions are judged at once. */
  readonly concurrency?: number;
}

function* decisionsOf(record: GameRecord, seats: readonly number[]): Generator<[number, TaskInput<'judge'>]> {
  const game = findGame(record.game);
  const position = new Position(game, record);
  const names = seatsOf(game, record).map((seat) => seat.name);
  for (const played of record.moves) {
    const move = position.check(played);
    const seat = game.seatOf(move);
    if (seats.includes(seat)) {
      const player = seats.length > 1 ? seatName(names, seat) : null;
      yield [position.length + 1, { request: botRequest(position, seat), played, names, player }];
    }
    position.advance(move);
  }
}

/** What a review finds in the move with this number, from 1. */
export async function judgeMove(runTask: TaskRunner, record: GameRecord, number: number): Promise<Judgement | null> {
  const game = findGame(record.game);
  const played = record.moves[number - 1];
  if (played === undefined) return null;
  for (const [found, input] of decisionsOf(record, [game.seatOf(game.parseMove(played))])) {
    if (found === number) return runTask('judge', input);
  }
  return null;
}

/** The costliest decisions of the given seats, worst first. Each is judged by what its seat could know at the time. */
export async function findMistakes(
  runTask: TaskRunner,
  record: GameRecord,
  seats: readonly number[],
  { onProgress, concurrency = 2 }: ReviewOptions = {},
): Promise<Mistake[]> {
  const game = findGame(record.game);
  const total = record.moves.filter((move) => seats.includes(game.seatOf(game.parseMove(move)))).length;
  const decisions = decisionsOf(record, seats);
  const found: (Mistake & Judgement)[] = [];
  let done = 0;
  onProgress?.(done, total);
  // The loops share one generator, so each takes the next decision when it is free.
  const judgeRemaining = async (): Promise<void> => {
    for (const [number, input] of decisions) {
      const judgement = input.request.legal.length > 1 && (await runTask('judge', input));
      if (judgement) found.push({ number, played: input.played, ...judgement });
      done++;
      onProgress?.(done, total);
    }
  };
  await Promise.all(range(concurrency).map(judgeRemaining));
  found.sort((first, second) => second.cost - first.cost || first.number - second.number);
  return found.slice(0, MAX_MISTAKES).map(({ cost: _, ...mistake }) => mistake);
}
