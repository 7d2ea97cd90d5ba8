// Par is stored with results and carried in links, so the play of these bots must never change.

import { at, maxBy } from '../../../core/arrays.ts';
import type { Bot } from '../../../core/bot.ts';
import type { ColourMatch } from '../game.ts';
import { parseColours } from '../rules/board.ts';
import type { ColourMatchOptions } from '../rules/options.ts';
import { sampleState } from '../rules/view.ts';
import { easy } from './easy.ts';
import { bestPlans } from './plan.ts';
import { WEIGHTS } from './weights.ts';

/** Plans over `depth` colours. Among plans within `spread` points of each other it chooses by chance. */
function planner(depth: number, spread: number): Bot<ColourMatch> {
  return {
    usesEvents: false,
    choose({ view }, rng) {
      const weights = view.options.connect === 'flood' && view.options.refill ? WEIGHTS.flood : null;
      const plans = bestPlans(sampleState(view, rng), parseColours(view.coming.slice(0, depth)), weights);
      return (spread === 0 ? at(plans, 0) : maxBy(plans, ({ value }) => value + spread * rng.nextFloat())).move;
    },
  };
}

const steady = planner(1, 0);
const PAR_BOTS = [steady, planner(3, 50), planner(2, 100), planner(2, 150), planner(1, 200), planner(1, 250)];
/** In cubes times moves. In a longer game luck evens out, and the two quickest bots serve. */
const LONG_GAME = 10_000;

export function parBots({ width, height, moves }: ColourMatchOptions): readonly Bot<ColourMatch>[] {
  return width * height * moves > LONG_GAME ? [easy, steady] : PAR_BOTS;
}
