import { Library } from '../storage/library.ts';
import { Shelf } from '../storage/shelf.ts';
import { systemClock } from '../system/clock.ts';
import { freshSeed, randomText } from '../system/random.ts';
import { dataFolder } from './data-folder.ts';
import { fileStore } from './file-store.ts';
import { threadedThinker } from './thinker.ts';

/** Par and a review can take long, and must not hold up the next game's moves and hints. */
const THINKING_THREADS = 3;

export function openLibrary(): Library {
  const shelf = new Shelf(fileStore(dataFolder()));
  return new Library({ shelf, clock: systemClock, think: threadedThinker(THINKING_THREADS), randomText, freshSeed });
}
