import type { Regret, Sight } from '../../engine/bot.ts';
import type { Chance } from '../../engine/chance.ts';
import { at } from '../../engine/lists.ts';
import { addTo, emptySample, marginOf, meanOf } from '../../engine/sample.ts';
import type { LastCard } from '../game.ts';
import { formatMove, type Move } from '../moves.ts';
import { choicesAmong } from './choices.ts';
import { recall } from './memory.ts';
import { search, Trial } from './search.ts';

const EFFORT = 60_000;
/** Further than the bot looks, so that less rests on its reckoning of the odds. */
const TURNS = 5;
const FIRST_LOOK = 100;
/** A smaller loss may come from the guess at how the others play. */
const LEAST_COST = 0.03;

/** The same move with its call: what forgetting costs depends on who is watching, which cannot be judged. */
function withCall(choices: readonly Move[], played: Move): Move | undefined {
  const text = formatMove(played);
  return choices.find((move) => [text, `${text} call`].includes(formatMove(move)));
}

/** Measures a move against the hard bot's, on deals other than those that chose it. */
export function judge(sight: Sight<LastCard>, played: Move, chance: Chance): Regret<LastCard> | null {
  const choices = choicesAmong(sight.legal);
  const made = withCall(choices, played);
  if (!made || choices.length === 1) return null;
  const trial = new Trial(sight, recall(sight.view, sight.events), chance);
  const better = search(trial, choices);
  if (better === made) return null;

  const [gain, withBetter] = [emptySample(), emptySample()];
  while (trial.effort < EFFORT) {
    const wins = trial.wins([better, made], TURNS);
    addTo(gain, at(wins, 0) - at(wins, 1));
    addTo(withBetter, at(wins, 0));
    if (gain.count >= FIRST_LOOK && meanOf(gain) + marginOf(gain) < LEAST_COST) return null;
  }
  const cost = meanOf(gain);
  if (cost < LEAST_COST || cost < 1.5 * marginOf(gain)) return null;
  const [from, to] = [meanOf(withBetter), meanOf(withBetter) - cost].map((share) => Math.round(100 * share));
  const prize = sight.view.options.target > 0 ? 'winning the round' : 'winning';
  return { better, cost, loss: `cut the chance of ${prize} from about ${from}% to ${to}%` };
}
