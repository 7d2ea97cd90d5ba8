import type { BotLevel } from '../core/bot.ts';
import type { Message, Phrase } from '../core/message.ts';
import type { GameRecord } from '../core/record.ts';
import type { Difficulty, Level } from '../games/colour-match/levels/level.ts';
import type { BotRequest } from './bot-request.ts';

export interface Hint {
  /** Null if the advice is not to move out of turn, or to undo. */
  readonly move: string | null;
  readonly reason: Message;
  /** In a review, the move that was made instead. */
  readonly played?: string;
}

export interface Judgement {
  readonly better: string;
  /** The whole finding as a sentence, without the move's number. */
  readonly text: Message;
  readonly cost: number;
}

/** The slow work that a screen or a server hands to another thread. Each task is plain data. */
interface Tasks {
  move(input: { request: BotRequest; level: BotLevel }): string | null;
  hint(input: { request: BotRequest; level: BotLevel; names: readonly string[] }): Hint;
  /** Null unless `played` was significantly worse than the best move. The text names `player`, if there is one. */
  judge(input: {
    request: BotRequest;
    played: string;
    names: readonly string[];
    player: Phrase | null;
  }): Judgement | null;
  /** The best score of some bots from a record's start. Each is given only what a player would see. */
  par(input: { record: GameRecord }): number;
  levelHint(input: { level: Level; moves: readonly string[] }): Hint;
  freshLevel(input: { difficulty: Difficulty; seed: string }): Level;
}

export type TaskName = keyof Tasks;
export type TaskInput<Name extends TaskName> = Parameters<Tasks[Name]>[0];
export type TaskOutput<Name extends TaskName> = ReturnType<Tasks[Name]>;

export type TaskRunner = <Name extends TaskName>(task: Name, input: TaskInput<Name>) => Promise<TaskOutput<Name>>;

/** Whether a task takes microseconds, so that sending it to another thread would cost more than doing it. */
export function isQuick<Name extends TaskName>(task: Name, input: TaskInput<Name>): boolean {
  return task === 'move' && 'level' in input && input.level !== 'hard';
}
