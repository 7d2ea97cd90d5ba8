import { RateLimiterMemory } from 'rate-limiter-flexible';
import { counted } from '../../engine/text.ts';
import { ROOM_LIMITS } from '../limits.ts';
import { Refusal } from '../protocol.ts';

/** So many of something in so many seconds, for each key. */
export class Allowance {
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
  const { requests, reactions, newRooms, wrongCodes } = ROOM_LIMITS;
  return {
    requests: new Allowance(requests, 'Too many requests.'),
    /** Counts all that a connection sends. One that ignores the refusals above is closed. */
    packets: new Allowance({ ...requests, points: requests.points * 2 }, ''),
    reactions: new Allowance(reactions, 'That is enough reactions for now.'),
    newRooms: new Allowance(newRooms, 'Too many rooms have been made from your address.'),
    wrongCodes: new Allowance(wrongCodes, 'Too many wrong codes have come from your address.'),
  };
}
