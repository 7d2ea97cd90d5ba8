// When computers move: their pace, and the scheduler that local tables and rooms share.
import type { BotLevel } from '../core/bot.ts';
import { type Position, seatsToAsk } from '../core/position.ts';
import { botRequest } from './bot-request.ts';
import type { Cancel, Clock } from './table.ts';
import type { TaskRunner } from './task-runner.ts';

/** The level of the computer that moves for each seat; undefined for a person. */
export type Levels = readonly (BotLevel | undefined)[];

/** The pause before a computer's move, in milliseconds. */
export const PACE = { min: 0, max: 10_000, usual: 700 } as const;
export const PACE_STEPS = [0, 100, 200, 350, 500, 700, 1000, 1500, 2000, 3000, 5000, 10_000];

/** The time that a person gets to call, catch or jump in, at any pace. */
export const REACTION_TIME = 1800;

/** The longest that `hard` thinks. Its pause is never shorter, or a quick move would reveal that it had no choice. */
const THINKING_TIME = 200;

export function stepPace(pace: number, by: 1 | -1): number {
  const next = by > 0 ? PACE_STEPS.find((step) => step > pace) : PACE_STEPS.findLast((step) => step < pace);
  return next ?? pace;
}

/** The pause before the computers move. It depends only on public information, so its length reveals no card. */
export function pauseBeforeComputers(position: Position, levels: Levels, pace: number, reactionTime: number): number {
  const hasPeople = levels.includes(undefined);
  if (!hasPeople) return pace;
  return Math.max(pace, position.raceIsOpen ? reactionTime : 0, levels.includes('hard') ? THINKING_TIME : 0);
}

/** Null if every computer declines. The position is read synchronously, so it may change while they think. */
async function chooseMove(position: Position, levels: Levels, runTask: TaskRunner): Promise<string | null> {
  const inputs = seatsToAsk(position).flatMap((seat) => {
    const level = levels[seat];
    return level ? [{ request: botRequest(position, seat), level }] : [];
  });
  for (const input of inputs) {
    const move = await runTask('move', input);
    if (move !== null) return move;
  }
  return null;
}

/** The computers' choice at one position. A Position is mutable, so `length` and `levels` are part of the key. */
interface Choice {
  readonly position: Position;
  readonly length: number;
  readonly levels: string;
  readonly move: Promise<string | null>;
  isDeclined?: boolean;
}

/** Schedules the computers' next move in one game. */
export class ComputerScheduler {
  readonly #clock: Clock;
  readonly #runTask: TaskRunner;
  readonly #onError: ((error: unknown) => void) | undefined;
  #choice: Choice | undefined;
  #cancel: Cancel | undefined;

  /** Without `onError`, a failure is an unhandled rejection. */
  constructor(clock: Clock, runTask: TaskRunner, onError?: (error: unknown) => void) {
    this.#clock = clock;
    this.#runTask = runTask;
    this.#onError = onError;
  }

  /** Whether a computer could move next, judging by public information, and they have not declined here already. */
  mayMove(position: Position, levels: Levels): boolean {
    const { turn } = position;
    if (turn === null || this.#cachedChoice(position, levels)?.isDeclined) return false;
    return levels[turn] !== undefined || (position.raceIsOpen && levels.some(Boolean));
  }

  /**
   * Calls `onChoice` after `delay` with the computers' move, or with null if they all decline a race.
   * It replaces what was scheduled. Call this or `cancel` whenever the position changes.
   */
  schedule(position: Position, levels: Levels, delay: number, onChoice: (move: string | null) => unknown): void {
    this.cancel();
    // They think during the pause, so that its length does not reveal how hard the choice was.
    let choice = this.#choose(position, levels);
    let isCancelled = false;
    const deliver = async (): Promise<void> => {
      const move = await choice.move.catch(() => {
        if (isCancelled) return null;
        // The cause may have passed during the pause, so a failed task is retried once.
        choice = this.#choose(position, levels);
        return choice.move;
      });
      if (isCancelled) return;
      choice.isDeclined = move === null;
      await onChoice(move);
    };
    const stopTimer = this.#clock.after(delay, () => deliver().catch(this.#onError));
    this.#cancel = () => {
      isCancelled = true;
      stopTimer();
    };
  }

  cancel(): void {
    this.#cancel?.();
    this.#cancel = undefined;
  }

  #cachedChoice(position: Position, levels: Levels): Choice | undefined {
    const choice = this.#choice;
    const isCurrent = choice?.position === position && choice.length === position.length;
    return isCurrent && choice.levels === String(levels) ? choice : undefined;
  }

  #choose(position: Position, levels: Levels): Choice {
    const cached = this.#cachedChoice(position, levels);
    if (cached) return cached;
    const move = chooseMove(position, levels, this.#runTask);
    const choice = { position, length: position.length, levels: String(levels), move };
    this.#choice = choice;
    move.catch(() => {
      if (this.#choice === choice) this.#choice = undefined;
    });
    return choice;
  }
}
