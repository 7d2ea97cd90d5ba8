// Gives every program and page of a test the same fresh seeds on every run, so that no test meets a random deal.
import { onTestFinished } from 'vitest';
import { freshSeed } from '../../src/platform/system.ts';

/** Runs in the program or the page. It knows a seed by its length: seat tokens are fixed too, and ids stay random. */
function fixSeeds(stream: number, seedLength: number) {
  const getRandomValues = crypto.getRandomValues.bind(crypto);
  // A window's name outlasts a reload, which must not bring the same seeds again.
  const holder = 'window' in globalThis ? window : { name: '' };
  crypto.getRandomValues = (bytes) => {
    if (bytes.length !== seedLength) return getRandomValues(bytes);
    let state = Number(holder.name) || stream * 1_000_003;
    for (const index of bytes.keys()) {
      state = (state * 48_271) % 2_147_483_647;
      bytes[index] = state >> 8;
    }
    holder.name = String(state);
    return bytes;
  };
}

let streams = 0;

/** Each call in a test gives other seeds, whichever tests ran before it. */
export function fixedSeedsScript() {
  onTestFinished(() => {
    streams = 0;
  });
  return `(${fixSeeds})(${++streams}, ${freshSeed().length});`;
}
