import { at } from '../../../core/arrays.ts';
import type { Observation, Regret } from '../../../core/bot.ts';
import { msg } from '../../../core/message.ts';
import type { Rng } from '../../../core/rng.ts';
import { addTo, emptySample, marginOf, meanOf } from '../../../core/statistics.ts';
import { describeMove } from '../describe.ts';
import type { ColourMatch } from '../game.ts';
import { formatCell } from '../rules/board.ts';
import type { Move } from '../rules/moves.ts';
import { evaluateMove, rankedCandidates } from './candidates.ts';
import { Sampler, sampleState, search } from './search.ts';

const SAMPLES = 6;
/** A smaller loss of points may be an error of the evaluation function. */
const MIN_COST = 150;

/** Compares a move with the hard bot's, on fresh samples to avoid selection bias. */
export function regret({ view }: Observation<ColourMatch>, played: Move, rng: Rng): Regret<ColourMatch> | null {
  const state = sampleState(view, rng);
  if (at(rankedCandidates(state), 0).value - evaluateMove(state, played).value < MIN_COST / 2) return null;
  const sampler = new Sampler(state, rng);
  const better = search(state, sampler);
  const gain = emptySample();
  while (gain.count < SAMPLES) {
    const points = sampler.sample([better, played]);
    addTo(gain, at(points, 0) - at(points, 1));
  }
  const cost = meanOf(gain);
  if (cost < MIN_COST || cost < 1.5 * marginOf(gain)) return null;
  const loss = { kind: played.kind, cell: formatCell(played), points: 50 * Math.round(cost / 50) };
  return { better, cost, describe: () => msg('colourMatch.review.mistake', { ...loss, better: describeMove(better) }) };
}
