import type { Chance } from './chance.ts';
import type { GameTypes } from './game.ts';

export const LEVELS = ['random', 'easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** All that a bot is given: what a person in its seat could know. */
export interface Sight<T extends GameTypes = GameTypes> {
  readonly seat: number;
  /** False where the seat only has a chance to move out of turn, which it may let go. */
  readonly onTurn: boolean;
  readonly legal: readonly T['move'][];
  readonly view: T['view'];
  /** What the seat has seen happen in this round, oldest first. */
  readonly events: readonly T['event'][];
}

export interface Bot<T extends GameTypes = GameTypes> {
  /** Whether it reads `sight.events`. The simulator makes none where no bot does. */
  readonly remembers: boolean;
  /** One of the legal moves; out of turn, null lets the chance go. */
  choose(sight: Sight<T>, chance: Chance): T['move'] | null;
}

/** A move that would have been better than the one made, by more than the noise of the estimate. */
export interface Regret<T extends GameTypes = GameTypes> {
  readonly better: T['move'];
  /** In the game's own unit; only compared within one game. */
  readonly cost: number;
  /** What the move made did, in words: "cost about 240 points". */
  readonly loss: string;
}

/** A game's computer players and its coach. Kept apart from its rules, so that they load only when needed. */
export interface Brain<T extends GameTypes = GameTypes> {
  readonly bots: Readonly<Record<Level, Bot<T>>>;
  /** One true sentence that names a legal move and speaks for it. */
  explain(sight: Sight<T>, move: T['move'], names: readonly string[]): string;
  judge(sight: Sight<T>, played: T['move'], chance: Chance): Regret<T> | null;
}
