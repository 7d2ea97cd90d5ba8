import type { Level } from '../engine/bot.ts';
import type { GameRecord } from '../engine/record.ts';
import type { Brief } from './brief.ts';

export interface Hint {
  /** Null where the advice is to let a chance out of turn go. */
  readonly move: string | null;
  readonly reason: string;
}

export interface Mistake {
  /** The number of the move in the record, from 1. */
  readonly number: number;
  readonly played: string;
  readonly better: string;
  /** The whole finding as a sentence, without the move's number. */
  readonly text: string;
}

export interface Review {
  /** The costliest first; empty where nothing stands out from the noise. */
  readonly mistakes: readonly Mistake[];
}

/** The slow work that a screen or a server hands to another thread. All of it is plain data. */
interface Tasks {
  move(input: { brief: Brief; level: Level }): string | null;
  hint(input: { brief: Brief; level: Level; names: readonly string[] }): Hint;
  review(input: { record: GameRecord; seats: readonly number[] }): Review;
  /** What `hard` scores from the same start, in a game for one. */
  par(input: { record: GameRecord }): number;
}

export type TaskName = keyof Tasks;
export type TaskInput<Name extends TaskName> = Parameters<Tasks[Name]>[0];
export type TaskOutput<Name extends TaskName> = ReturnType<Tasks[Name]>;

export type Thinker = <Name extends TaskName>(task: Name, input: TaskInput<Name>) => Promise<TaskOutput<Name>>;

/** Whether a task is over in microseconds, so that sending it to another thread would cost more than doing it. */
export function isQuick<Name extends TaskName>(task: Name, input: TaskInput<Name>): boolean {
  return task === 'move' && 'level' in input && input.level !== 'hard';
}
