import type { GameTypes } from './game.ts';
import type { Message, Phrase } from './message.ts';
import type { Rng } from './rng.ts';

export const BOT_LEVELS = ['random', 'easy', 'medium', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** All that a bot is given: what a person in its seat could know. */
export interface Observation<T extends GameTypes = GameTypes> {
  readonly seat: number;
  /** False where the seat may move out of turn, and may also decline to. */
  readonly onTurn: boolean;
  readonly legal: readonly T['move'][];
  readonly view: T['view'];
  /** The events of this round that the seat has seen, oldest first. */
  readonly events: readonly T['event'][];
}

export interface Bot<T extends GameTypes = GameTypes> {
  /** Whether it reads `observation.events`. The simulator makes no events unless some bot does. */
  readonly usesEvents: boolean;
  /** One of the legal moves. Out of turn, null declines to move. */
  choose(observation: Observation<T>, rng: Rng): T['move'] | null;
  /** The same choice from `Game.choices`, for play-outs. A bot that has this never moves out of turn. */
  pick?(choices: NonNullable<T['choices']>, rng: Rng): T['move'];
}

/** A move that would have been better than the one made, by more than the noise of the estimate. */
export interface Regret<T extends GameTypes = GameTypes> {
  readonly better: T['move'];
  /** In the game's own unit; only compared within one game. */
  readonly cost: number;
  /** The finding as a sentence. `player` is who made the move, where several are reviewed together. */
  describe(names: readonly string[], player: Phrase | null): Message;
}

/** A game's computer players, hints and review. Kept apart from its rules, so that it loads only when needed. */
export interface GameAi<T extends GameTypes = GameTypes> {
  readonly bots: Readonly<Record<BotLevel, Bot<T>>>;
  /** In a game for one: the bots whose best score is its par. */
  parBots?(options: T['options']): readonly Bot<T>[];
  /** A hint: one sentence that names a legal move and gives a true reason for it. */
  explain(observation: Observation<T>, move: T['move'], names: readonly string[]): Message;
  regret(observation: Observation<T>, played: T['move'], rng: Rng): Regret<T> | null;
}
