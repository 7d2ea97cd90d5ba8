import type { Regret, Sight } from '../../engine/bot.ts';
import type { Chance } from '../../engine/chance.ts';
import { at } from '../../engine/lists.ts';
import { addTo, emptySample, marginOf, meanOf } from '../../engine/sample.ts';
import { grouped } from '../../engine/text.ts';
import type { ColourMatch } from '../game.ts';
import type { Move } from '../moves.ts';
import { imagine } from './imagine.ts';
import { planFor, plansIn } from './plans.ts';
import { search, Trial } from './search.ts';

const ROUNDS = 6;
/** A smaller loss may be an error in what the rest of the game is reckoned to be worth. */
const LEAST_COST = 150;

/** Measures a move against the hard bot's, on cubes other than those that chose it. */
export function judge({ view }: Sight<ColourMatch>, played: Move, chance: Chance): Regret<ColourMatch> | null {
  const state = imagine(view, chance);
  if (at(plansIn(state), 0).promise - planFor(state, played).promise < LEAST_COST / 2) return null;
  const trial = new Trial(state, chance);
  const better = search(state, trial);
  const gain = emptySample();
  while (gain.count < ROUNDS) {
    const points = trial.points([better, played]);
    addTo(gain, at(points, 0) - at(points, 1));
  }
  const cost = meanOf(gain);
  if (cost < LEAST_COST || cost < 1.5 * marginOf(gain)) return null;
  return { better, cost, loss: `cost about ${grouped(50 * Math.round(cost / 50))} points` };
}
