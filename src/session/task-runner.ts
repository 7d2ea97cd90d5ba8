import type { BotLevel } from '../core/bot.ts';
import type { Message } from '../core/message.ts';
import type { GameRecord } from '../core/record.ts';
import type { BotRequest } from './bot-request.ts';

export interface Hint {
  /** Null if the advice is not to move out of turn. */
  readonly move: string | null;
  readonly reason: Message;
}

export interface Mistake {
  /** The number of the move in the record, from 1. */
  readonly number: number;
  readonly played: string;
  readonly better: string;
  /** The whole finding as a sentence, without the move's number. */
  readonly text: Message;
}

export interface Review {
  /** The costliest first; empty if no move was significantly worse than the best. */
  readonly mistakes: readonly Mistake[];
}

/** The slow work that a screen or a server hands to another thread. All of it is plain data. */
interface Tasks {
  move(input: { request: BotRequest; level: BotLevel }): string | null;
  hint(input: { request: BotRequest; level: BotLevel; names: readonly string[] }): Hint;
  review(input: { record: GameRecord; seats: readonly number[] }): Review;
  /** What `hard` scores from the same start, in a game for one. */
  par(input: { record: GameRecord }): number;
}

export type TaskName = keyof Tasks;
export type TaskInput<Name extends TaskName> = Parameters<Tasks[Name]>[0];
export type TaskOutput<Name extends TaskName> = ReturnType<Tasks[Name]>;

export type TaskRunner = <Name extends TaskName>(task: Name, input: TaskInput<Name>) => Promise<TaskOutput<Name>>;

/** Whether a task takes microseconds, so that sending it to another thread would cost more than doing it. */
export function isQuick<Name extends TaskName>(task: Name, input: TaskInput<Name>): boolean {
  return task === 'move' && 'level' in input && input.level !== 'hard';
}
