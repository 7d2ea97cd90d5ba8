import { Library } from '../../storage/library.ts';
import { Shelf } from '../../storage/shelf.ts';
import { systemClock } from '../../system/clock.ts';
import { freshSeed, randomText } from '../../system/random.ts';
import { browserStore } from './browser-store.ts';
import { think } from './thinker.ts';

/** This browser's games, scores and settings. */
export const library = new Library({
  shelf: new Shelf(browserStore),
  clock: systemClock,
  think,
  randomText,
  freshSeed,
});
