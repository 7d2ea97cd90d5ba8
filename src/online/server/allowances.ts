import { RateLimiterMemory } from 'rate-limiter-flexible';
import { counted } from '../../engine/text.ts';
import { ROOM_LIMITS } from '../limits.ts';
import { Refusal } from '../protocol.ts';

/** So many of something in so many seconds, for each key. */
class Allowance {
  readonly #limiter: RateLimiterMemory;
  readonly #excess: string;

  constructor(limit: { points: number; duration: number }, excess: string) {
    this.#limiter = new RateLimiterMemory(limit);
    this.#excess = excess;
  }

  async spend(key: string): Promise<void> {
    await this.#limiter.consume(key).catch(({ msBeforeNext }: { msBeforeNext: number }) => {
      const seconds = Math.ceil(msBeforeNext / 1000);
      const wait = seconds > 90 ? counted(Math.ceil(seconds / 60), 'minute') : counted(seconds, 'second');
      throw new Refusal('too-many', `${this.#excess} Try again in ${wait}.`);
    });
  }

  async refund(key: string): Promise<void> {
    await this.#limiter.reward(key);
  }
}

export type Allowances = ReturnType<typeof freshAllowances>;

export function freshAllowances() {
  const { reactions, newRooms, wrongCodes } = ROOM_LIMITS;
  return {
    reactions: new Allowance(reactions, 'That is enough reactions for now.'),
    newRooms: new Allowance(newRooms, 'Too many rooms have been made from your address.'),
    wrongCodes: new Allowance(wrongCodes, 'Too many wrong codes have come from your address.'),
  };
}

/** Counts what one connection sends. It is on the path of every move, so it sets no timer and makes no promise. */
export class Rate {
  #count = 0;
  #endsAt = 0;

  /** How far the connection is into its allowance: above 1, it is past it. */
  add(): number {
    const { points, duration } = ROOM_LIMITS.requests;
    const now = performance.now();
    if (now >= this.#endsAt) [this.#count, this.#endsAt] = [0, now + duration * 1000];
    return ++this.#count / points;
  }
}
