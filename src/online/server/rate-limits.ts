import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Message } from '../../core/message.ts';
import { msg } from '../../core/message.ts';
import { ROOM_LIMITS } from '../limits.ts';
import { Refusal } from '../protocol.ts';

/** Allows `points` uses in `duration` seconds for each key. */
class RateLimit {
  readonly #limiter: RateLimiterMemory;
  readonly #refusal: (retry: Message) => Message;

  constructor(limit: { points: number; duration: number }, refusal: (retry: Message) => Message) {
    this.#limiter = new RateLimiterMemory(limit);
    this.#refusal = refusal;
  }

  async consume(key: string): Promise<void> {
    await this.#limiter.consume(key).catch((state) => this.#refuse(state));
  }

  /** Throws if the limit is used up, and uses none of it. */
  async check(key: string): Promise<void> {
    const state = await this.#limiter.get(key);
    if (state?.remainingPoints === 0 && state.msBeforeNext > 0) this.#refuse(state);
  }

  #refuse({ msBeforeNext }: { msBeforeNext: number }): never {
    const seconds = Math.ceil(msBeforeNext / 1000);
    const retry =
      seconds > 90
        ? msg('retry.inMinutes', { count: Math.ceil(seconds / 60) })
        : msg('retry.inSeconds', { count: seconds });
    throw new Refusal('too-many', this.#refusal(retry));
  }
}

export type RateLimits = Readonly<Record<'reactions' | 'hints' | 'returns' | 'newRooms' | 'wrongCodes', RateLimit>>;

export function createRateLimits(): RateLimits {
  const { reactions, hints, returns, newRooms, wrongCodes } = ROOM_LIMITS;
  return {
    reactions: new RateLimit(reactions, (retry) => msg('refusal.tooManyReactions', { retry })),
    hints: new RateLimit(hints, (retry) => msg('refusal.tooManyHints', { retry })),
    returns: new RateLimit(returns, (retry) => msg('refusal.tooManyReturns', { retry })),
    newRooms: new RateLimit(newRooms, (retry) => msg('refusal.tooManyRooms', { retry })),
    wrongCodes: new RateLimit(wrongCodes, (retry) => msg('refusal.tooManyWrongCodes', { retry })),
  };
}

/** Counts what one connection sends. It runs for every move, so it is synchronous and sets no timer. */
export class RequestCounter {
  #count = 0;
  #endsAt = 0;

  /** Returns the share of the limit that is used, which is above 1 once it is exceeded. */
  add(): number {
    const { points, duration } = ROOM_LIMITS.requests;
    const now = performance.now();
    if (now >= this.#endsAt) [this.#count, this.#endsAt] = [0, now + duration * 1000];
    return ++this.#count / points;
  }
}
