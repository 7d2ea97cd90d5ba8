// The real clock and entropy, which are the same in Node and in a browser.

import type { Clock } from '../session/table.ts';

export const systemClock: Clock = {
  now: () => Date.now(),
  after(delay, action) {
    const timer = setTimeout(action, delay);
    return () => clearTimeout(timer);
  },
};

/** 32 characters, none of which looks like another. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';

/** Five unguessable bits a character. `getRandomValues` works on plain HTTP too, unlike `randomUUID`. */
export function randomText(length: number): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join('');
}

/** 130 bits, so that nobody can work out a deal from their own hand. */
export function freshSeed(): string {
  return randomText(26);
}
