import { sha256 } from '@noble/hashes/sha2.js';

const WARM_UP_ROUNDS = 8;
const encoder = new TextEncoder();
const digest = new Uint8Array(32);
const digestWords = new DataView(digest.buffer);

/** A generator's whole state: four 32-bit words. */
export type RngState = readonly [number, number, number, number];

/**
 * The sfc32 generator. Every number it gives is part of the record format, which is why it is
 * written out here: no dependency's upgrade can change an old game.
 */
export class Rng {
  #a = 0;
  #b = 0;
  #c = 0;
  #counter = 0;

  constructor(a: number, b: number, c: number, counter: number) {
    this.#a = a | 0;
    this.#b = b | 0;
    this.#c = c | 0;
    this.#counter = counter | 0;
  }

  get state(): RngState {
    return [this.#a, this.#b, this.#c, this.#counter];
  }

  clone(): Rng {
    return new Rng(this.#a, this.#b, this.#c, this.#counter);
  }

  /** An independent generator for each pair of numbers. This one is not advanced. */
  fork(first: number, second = 0): Rng {
    const fork = new Rng(
      this.#a ^ Math.imul(first + 1, 0x9e3779b1),
      this.#b ^ Math.imul(second + 1, 0x85ebca6b),
      this.#c,
      this.#counter,
    );
    for (let round = 0; round < WARM_UP_ROUNDS; round++) fork.#next();
    return fork;
  }

  /** Uniform in [0, 1). */
  nextFloat(): number {
    return (this.#next() >>> 0) / 2 ** 32;
  }

  /** A whole number from 0 up to, but not including, `bound`. */
  nextInt(bound: number): number {
    return (this.nextFloat() * bound) | 0;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.nextInt(items.length)] as Item;
  }

  /** Shuffles in place. */
  shuffle<Item>(items: Item[]): Item[] {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.nextInt(last + 1);
      const item = items[last] as Item;
      items[last] = items[other] as Item;
      items[other] = item;
    }
    return items;
  }

  #next(): number {
    const result = (((this.#a + this.#b) | 0) + this.#counter) | 0;
    this.#counter = (this.#counter + 1) | 0;
    this.#a = this.#b ^ (this.#b >>> 9);
    this.#b = (this.#c + (this.#c << 3)) | 0;
    this.#c = (((this.#c << 21) | (this.#c >>> 11)) + result) | 0;
    return result;
  }
}

export interface Rngs {
  readonly game: Rng;
  readonly bots: Rng;
}

/** In UTF-8. Most seeds are ASCII, for which a loop is several times quicker than the encoder. */
function bytesOf(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code > 0x7f) return encoder.encode(text);
    bytes[index] = code;
  }
  return bytes;
}

/** The game's and the bots' generators use separate halves of the seed's SHA-256, so neither reveals the other. */
export function createRngs(seed: string): Rngs {
  digest.set(sha256(bytesOf(seed)));
  const word = (from: number): number => digestWords.getInt32(from);
  return {
    game: new Rng(word(0), word(4), word(8), word(12)),
    bots: new Rng(word(16), word(20), word(24), word(28)),
  };
}
